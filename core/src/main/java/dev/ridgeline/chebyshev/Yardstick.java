package dev.ridgeline.chebyshev;

import java.util.function.DoubleUnaryOperator;

/** What counts as negligible in an adaptive fit. It learns the function's size and noise from the pieces that are accepted. */
final class Yardstick {
    /** Errors under this share of the values are their rounding, summed over a long calculation. */
    private static final double ROUNDING = 1e-12;

    /** A sample may stray from its series by this many roundings, or a third as many deviations of noise. */
    static final double STRAY = 48;

    /** In values with noise of deviation 1, n coefficients stay under this divided by the root of n. */
    private static final double NOISE_PEAK = 5.7;

    private final DoubleUnaryOperator tolerance;
    private double low = Double.POSITIVE_INFINITY;
    private double high = Double.NEGATIVE_INFINITY;
    private double noise;

    /** For a tolerance that is a function of the range. */
    Yardstick(DoubleUnaryOperator tolerance) {
        this.tolerance = tolerance;
    }

    void include(Piece piece) {
        low = Math.min(low, piece.low);
        high = Math.max(high, piece.high);
    }

    /** Keeps the least noise found, so that a quiet piece is not held to the standard of a loud one. */
    void includeNoise(double deviation) {
        noise = noise > 0 ? Math.min(noise, deviation) : deviation;
    }

    double noise() {
        return noise;
    }

    double range(Piece piece) {
        return Math.max(high, piece.high) - Math.min(low, piece.low);
    }

    /** The largest error that was asked for, or 0. */
    double tolerance(Piece piece) {
        return tolerance.applyAsDouble(range(piece));
    }

    /** How uncertain one value is. */
    double floor(Piece piece) {
        return Math.max(rounding(piece) + piece.drift, noise);
    }

    /** The size up to which a coefficient is rounding or noise. */
    double level(Piece piece) {
        return Math.max(rounding(piece) / 2, Math.max(floor(piece), NOISE_PEAK * noise) / Math.sqrt(piece.size()));
    }

    /** How far a sample may lie from the series. */
    double allowed(Piece piece) {
        return Math.max(tolerance(piece) / 2, STRAY * Math.max(rounding(piece) + piece.drift, noise / 3));
    }

    /** Whether the rounding of the values explains an error. */
    boolean isRounding(double error, Piece piece) {
        return error <= ROUNDING * scale(piece);
    }

    private double rounding(Piece piece) {
        return Coefficients.EPSILON * scale(piece);
    }

    private double scale(Piece piece) {
        return Math.max(piece.magnitude(), Math.max(-low, high));
    }
}
