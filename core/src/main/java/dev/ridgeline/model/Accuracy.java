package dev.ridgeline.model;

/**
 * A model's error for one output, in the output's units. It never comes from the rows that a fit has seen.
 *
 * @param maxError the largest error seen
 * @param points how many points the figures rest on
 * @param spread the standard deviation of the output itself
 * @param range the output's largest value less its smallest
 * @param noise the estimated deviation of the noise, or 0 if none was found
 */
public record Accuracy(
        double rmse, double maxError, Band band, Basis basis, int points, double spread, double range, double noise) {
    /** Where the figures come from. */
    public enum Basis {
        /** Rows kept out of the fit and the selection. */
        HELD_OUT,
        /** Each row in turn, with the fit and the selection repeated without it. */
        CROSS_VALIDATED,
        /** New calls of the function. */
        FRESH_POINTS,
        /** The size of a Chebyshev series' last coefficients. */
        TAIL_ESTIMATE
    }

    /** Says where the figures come from, as in "on 200 held-out rows". */
    public String source() {
        return switch (basis) {
            case HELD_OUT -> "on " + Words.count(points, "held-out row");
            case CROSS_VALIDATED -> "by cross-validation over " + Words.count(points, "row");
            case FRESH_POINTS -> "on " + Words.count(points, "fresh point");
            case TAIL_ESTIMATE -> "estimated from the tail of the series";
        };
    }
}
