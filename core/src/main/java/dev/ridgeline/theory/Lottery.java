package dev.ridgeline.theory;

import java.util.SplittableRandom;

/** Draws indices in proportion to their weights. */
final class Lottery {
    private final double[] cumulative;

    Lottery(double[] weights) {
        cumulative = weights.clone();
        for (int i = 1; i < cumulative.length; i++) {
            cumulative[i] += cumulative[i - 1];
        }
    }

    /** An index of positive weight; there must be one. */
    int draw(SplittableRandom random) {
        double ticket = random.nextDouble(cumulative[cumulative.length - 1]);
        return (int) Bisection.least(0, cumulative.length - 1L, i -> cumulative[(int) i] > ticket);
    }
}
