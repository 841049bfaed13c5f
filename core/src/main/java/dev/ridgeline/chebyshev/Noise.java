package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.linalg.Vectors;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The noise near one point, from differences of samples so close together that the function itself is a cubic there,
 * after More and Wild (2011). It tells noise from an oscillation that a grid has not yet resolved.
 *
 * @param stepped whether two of the samples are equal, as results that are rounded to a few digits are
 */
public record Noise(double deviation, boolean stepped) {
    /** Steps under this share of the range come from rounding to a few digits. */
    public static final double STEPPED = 1e-3;
    /** The samples' spacing as a share of the piece: a tenth of a radian for the fastest wave that a series can hold. */
    static final double SPACING = 1e-6;

    /** Uneven, so that rounded values on a straight line cannot climb in equal steps. */
    private static final double[] OFFSETS = {0, 1.13, 1.91, 3.27, 4.05, 5.38, 6.17, 7.44};

    /** Below this, numbers of a few bits come only from cancellation. */
    private static final double RESIDUE = 1e-12;

    private static final int FEW_BITS = 6;
    private static final int STENCIL = 5;

    /** The noise at two places on a line from 0 to 1, for 16 calls. */
    public static Noise at(Line line, double first, double second) {
        Trace trace = new Trace(line, 0);
        return above(trace, first, SPACING).and(above(trace, second, SPACING));
    }

    /** The worse of two places. */
    Noise and(Noise other) {
        return new Noise(Math.max(deviation, other.deviation), stepped || other.stepped);
    }

    /** Samples upward from a point; no noise is found if a call fails or the doubles are too coarse. */
    static Noise above(Trace trace, double start, double spacing) {
        if (spacing < 4 * Math.ulp(start)) {
            return new Noise(0, false);
        }
        double[] x = Arrays.stream(OFFSETS).map(k -> start + k * spacing).toArray();
        double[] y = trace.at(x);
        double[] differences = new double[x.length - STENCIL + 1];
        for (int from = 0; from < differences.length; from++) {
            double sum = 0;
            double squares = 0;
            for (int j = from; j < from + STENCIL; j++) {
                double weight = 1;
                for (int k = from; k < from + STENCIL; k++) {
                    weight /= k == j ? 1 : (x[j] - x[k]) / spacing;
                }
                sum += weight * (y[j] - y[from]);
                squares += weight * weight;
            }
            differences[from] = Double.isNaN(sum) ? 0 : sum / Math.sqrt(squares);
        }
        return new Noise(Vectors.rms(differences), IntStream.range(1, y.length).anyMatch(k -> y[k] == y[k - 1]));
    }

    /** Whether these values are only what rounding leaves of terms that cancel, as in sin(x)^2 + cos(x)^2 - 1. */
    static boolean isResidue(double[] y) {
        int balance = 0;
        for (double value : y) {
            if (Math.abs(value) > RESIDUE) {
                return false;
            }
            if (value != 0) {
                balance += Long.numberOfTrailingZeros(Double.doubleToLongBits(value)) > 52 - FEW_BITS ? 1 : -1;
            }
        }
        return balance > 0 && Arrays.stream(y).anyMatch(value -> value != y[0]);
    }
}
