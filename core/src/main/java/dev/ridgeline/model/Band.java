package dev.ridgeline.model;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A conformal prediction interval whose width grows with the distance from the data.
 *
 * <p>Up to the distance {@code reach}, over which it was calibrated, the half-width is {@code halfWidth} times {@link
 * #shape}. Beyond that it rises geometrically, and meets {@code ceiling} at four times the reach.
 *
 * @param level the share of new points that the interval is meant to cover
 * @param logarithmic whether widths apply to the logarithm of the output
 * @param reach a distance in the sense of {@link Coverage}, or 0 for one width everywhere
 */
public record Band(double level, double halfWidth, boolean logarithmic, double reach, double ceiling) {
    /** The level of an interval that has enough points behind it. */
    public static final double LEVEL = 0.95;

    /** Reaches beyond the first over which the width climbs to the ceiling. */
    private static final double CLIMB = 3;

    /** The band that conformal prediction gives for residuals at these distances from the data. */
    public static Band calibrate(double[] residuals, double[] distances, boolean logarithmic, double ceiling) {
        int n = residuals.length;
        double reach = Arrays.stream(distances).max().orElse(0);
        double[] scores = IntStream.range(0, n)
                .mapToDouble(i -> Math.abs(residuals[i]) / shape(distances[i], reach))
                .sorted()
                .toArray();
        int rank = Math.min(n, (int) Math.ceil(LEVEL * (n + 1) - 1e-9));
        return new Band(Math.min(LEVEL, n / (n + 1.0)), scores[rank - 1], logarithmic, reach, ceiling);
    }

    /** A band of one width everywhere. */
    public static Band constant(double level, double halfWidth) {
        return new Band(level, halfWidth, false, 0, halfWidth);
    }

    /** The interval around a value predicted at this distance from the data. */
    public Prediction around(double value, double distance) {
        double half = halfWidth * shape(Math.min(distance, reach), reach);
        if (reach > 0 && distance > reach && half > 0) {
            double climbed = (distance / reach - 1) / CLIMB;
            half *= Math.pow(Math.max(2, ceiling / half), Math.min(1, climbed));
        }
        if (logarithmic) {
            double factor = Math.exp(half);
            return new Prediction(value, value / factor, value * factor);
        }
        return new Prediction(value, value - half, value + half);
    }

    private static double shape(double distance, double reach) {
        return reach > 0 ? 1 + (distance / reach) * (distance / reach) : 1;
    }
}
