package dev.ridgeline.select;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells noise from misfit. Noise is what unlike models all miss in the same way, at most rows, even when they have seen
 * those rows.
 */
final class NoiseFloor {
    /** Models within this factor of the best have met the same floor. */
    private static final double SAME_FLOOR = 1.3;

    /** The least correlation between two models' residuals at the floor. */
    private static final double SHARED = 0.75;

    /** A model at the floor misses its own rows by at least this share of what it misses new ones by. */
    private static final double UNFITTED = 0.6;

    /** The median residual as a share of the RMSE: 0.67 for normal noise, and far less for a missed kink or peak. */
    private static final double WIDESPREAD = 0.42;

    private NoiseFloor() {}

    /** The deviation of the noise that these models, best first, have met; 0 if they show none. */
    static double of(List<Outcome.Entry> ranked) {
        List<Outcome.Entry> floor = ranked.stream()
                .filter(entry -> entry.heldOut() <= SAME_FLOOR * ranked.get(0).heldOut())
                .toList();
        boolean oneFamily =
                ranked.stream().map(entry -> entry.model().method()).distinct().count() == 1;
        return floor.stream()
                .filter(entry ->
                        entry.trained() >= UNFITTED * entry.heldOut() && median(entry) >= WIDESPREAD * entry.heldOut())
                .filter(entry -> floor.stream()
                        .anyMatch(other -> !other.equals(entry)
                                && (oneFamily
                                        || other.model().method()
                                                != entry.model().method())
                                && correlation(entry, other) >= SHARED))
                // A fit is as far below the noise on its own rows as it is above on new ones.
                .mapToDouble(entry -> Math.sqrt(entry.heldOut()) * Math.sqrt(entry.trained()))
                .findFirst()
                .orElse(0);
    }

    private static double median(Outcome.Entry entry) {
        return Arrays.stream(entry.residuals()).map(Math::abs).sorted().toArray()[entry.residuals().length / 2];
    }

    private static double correlation(Outcome.Entry a, Outcome.Entry b) {
        double first = a.heldOut();
        double second = b.heldOut();
        return IntStream.range(0, a.residuals().length)
                .mapToDouble(i -> a.residuals()[i] / first * (b.residuals()[i] / second))
                .average()
                .orElse(0);
    }
}
