package dev.ridgeline.theory;

import java.util.OptionalLong;

/**
 * Finds the whole width and depth with the least risk bound; ties go to the smaller width, then the smaller depth. The
 * result is a guarantee only if the bound holds, at once for all sizes, with the constants that were given.
 *
 * @param tolerance how far training may end above the least empirical risk; it moves no optimum
 */
public record Planner(
        RiskBound bound, Estimation.Confidence confidence, double tolerance, int mostWidth, int mostDepth) {
    /** The cap on a size that the caller does not cap. */
    public static final int LARGEST = 1_000_000_000;

    private static final long MOST_SAMPLES = 1L << 62;

    public Planner {
        Checks.notNegative("the optimisation tolerance", tolerance);
        Checks.between("the largest width", mostWidth, 1, LARGEST);
        Checks.between("the largest depth", mostDepth, 1, LARGEST);
    }

    /** A planner with no caps, no confidence term and exact optimisation. */
    public static Planner of(RiskBound bound) {
        return new Planner(bound, Estimation.Confidence.NONE, 0, LARGEST, LARGEST);
    }

    /** This planner with caps on the sizes. */
    public Planner within(int width, int depth) {
        return new Planner(bound, confidence, tolerance, width, depth);
    }

    /** The terms at any size. */
    public Plan at(int width, int depth, long samples) {
        return new Plan(
                width,
                depth,
                bound.widthTerm(width),
                bound.depthTerm(depth),
                bound.estimation().at(width, depth, (double) samples),
                confidence.at(width, depth, (double) samples),
                tolerance);
    }

    /** The exact optimum. */
    public Plan best(long samples) {
        boolean convex = bound.estimation() instanceof Estimation.Power
                && confidence.candidates().isPresent();
        return at(
                convex
                        ? new Balance(bound, samples).integer(mostWidth, mostDepth)
                        : search(samples).rectangle(mostWidth, mostDepth),
                samples);
    }

    /** The exact optimum among networks as deep as they are wide. */
    public Plan bestSquare(long samples) {
        return at(search(samples).diagonal(Math.min(mostWidth, mostDepth)), samples);
    }

    /** What the caps and the tolerance leave of the bound, however many samples there are. */
    public double floor() {
        return bound.widthTerm(mostWidth) + bound.depthTerm(mostDepth) + tolerance;
    }

    /**
     * The fewest samples from which on the best bound is at most this error; empty if 2^62 are too few. A caller's own
     * estimation term must not grow with the samples.
     */
    public OptionalLong samplesFor(double error) {
        if (Checks.positive("the target error", error) <= floor()) {
            return OptionalLong.empty();
        }
        // (ln n)^gamma / n^c rises until ln n = gamma / c.
        long low = bound.estimation() instanceof Estimation.Power power
                ? (long) Math.min((double) MOST_SAMPLES, Math.ceil(Math.exp(power.gamma() / power.c())))
                : 1;
        long high = low;
        while (best(high).bound() > error) {
            if (high >= MOST_SAMPLES) {
                return OptionalLong.empty();
            }
            low = high + 1;
            high = Math.min(MOST_SAMPLES, 2 * high);
        }
        return OptionalLong.of(Bisection.least(low, high, n -> best(n).bound() <= error));
    }

    private SizeSearch search(long samples) {
        Checks.between("the number of samples", samples, 1, Long.MAX_VALUE);
        return new SizeSearch(bound, bound.estimation().plus(confidence), (double) samples);
    }

    private Plan at(Balance.Point size, long samples) {
        return at((int) size.width(), (int) size.depth(), samples);
    }
}
