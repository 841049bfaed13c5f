package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Dct;
import dev.ridgeline.sampling.ChebyshevGrid;
import java.util.Arrays;

/** The calculus of one Chebyshev series on [-1, 1], held as its coefficients. */
final class Coefficients {
    /** The gap between 1 and the next double. */
    static final double EPSILON = Math.ulp(1.0);

    private Coefficients() {}

    /** The derivative, times a factor. */
    static double[] derivative(double[] c, double factor) {
        double[] slope = new double[Math.max(1, c.length - 1)];
        double next = 0;
        double after = 0;
        for (int k = c.length - 1; k > 0; k--) {
            double current = after + 2 * k * c[k];
            slope[k - 1] = (k == 1 ? current / 2 : current) * factor;
            after = next;
            next = current;
        }
        return slope;
    }

    /** The antiderivative, times a factor, that has the value {@code start} at -1. */
    static double[] antiderivative(double[] c, double factor, double start) {
        double[] area = new double[c.length + 1];
        double atLeft = 0;
        for (int k = c.length; k > 0; k--) {
            double below = k == 1 ? 2 * c[0] : c[k - 1];
            double above = k + 1 < c.length ? c[k + 1] : 0;
            area[k] = (below - above) / (2 * k) * factor;
            atLeft += k % 2 == 0 ? area[k] : -area[k];
        }
        area[0] = start - atLeft;
        return area;
    }

    /** The mean over [-1, 1]. */
    static double mean(double[] c) {
        double sum = 0;
        for (int k = (c.length - 1) / 2 * 2; k >= 0; k -= 2) {
            sum += c[k] / (1 - (double) k * k);
        }
        return sum;
    }

    /** The values at these points. */
    static double[] values(double[] c, double[] t) {
        double[] values = new double[t.length];
        Kernel.BEST.clenshaw(c, t, values, t.length);
        return values;
    }

    /** The fewest Chebyshev points that hold a series of this length and suit the FFT. */
    private static int pointsFor(int length) {
        return length <= 2 ? 2 : 2 * Integer.highestOneBit(length - 2) + 1;
    }

    /** The same polynomial from a to b, as a series of its own on [-1, 1]. */
    static double[] restricted(double[] c, double a, double b) {
        return Arrays.copyOf(Dct.coefficients(values(c, ChebyshevGrid.nodes(pointsFor(c.length), a, b))), c.length);
    }

    /** The series without those last coefficients that are no larger than the level; one always stays. */
    static double[] chopped(double[] c, double level) {
        int length = c.length;
        while (length > 1 && Math.abs(c[length - 1]) <= level) {
            length--;
        }
        return Arrays.copyOf(c, length);
    }

    /** The series without as many last coefficients as have magnitudes that sum to the allowance; one always stays. */
    static double[] shortened(double[] c, double allowance) {
        int length = c.length;
        for (double dropped = Math.abs(c[length - 1]); length > 1 && dropped <= allowance; ) {
            dropped += Math.abs(c[--length - 1]);
        }
        return length == c.length ? c : Arrays.copyOf(c, length);
    }

    /** How many deviations of noise mark a coefficient as real; the largest of this many false ones is seldom as big. */
    static double significance(int count) {
        return Math.sqrt(2 * Math.log(count)) + 1;
    }

    /** The sum of the magnitudes, which bounds the series. */
    static double bound(double[] c) {
        double sum = 0;
        for (double coefficient : c) {
            sum += Math.abs(coefficient);
        }
        return sum;
    }

    /** A bound on the slope against the angle whose cosine is the argument. */
    static double steepness(double[] c) {
        double sum = 0;
        for (int k = 1; k < c.length; k++) {
            sum += k * Math.abs(c[k]);
        }
        return sum;
    }

    static double largest(double[] c) {
        return largest(c, 0, c.length);
    }

    /** The largest magnitude, passing over NaN, in a half-open range. */
    static double largest(double[] c, int from, int to) {
        double largest = 0;
        for (int k = from; k < to; k++) {
            double size = Math.abs(c[k]);
            largest = size > largest ? size : largest;
        }
        return largest;
    }
}
