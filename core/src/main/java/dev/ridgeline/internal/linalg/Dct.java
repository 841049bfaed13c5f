package dev.ridgeline.internal.linalg;

import dev.ridgeline.internal.kernel.Parallel;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jtransforms.fft.DoubleFFT_1D;

/**
 * The DCT-I that takes values at the Chebyshev points of the second kind, in rising order, to the coefficients of their
 * interpolant. It is the real FFT of the even extension.
 */
public final class Dct {
    /** Plans for powers of two, which adaptive fits use again and again, by exponent. */
    private static final Map<Integer, DoubleFFT_1D> PLANS = new ConcurrentHashMap<>();

    /** Lines of a tensor that a thread takes at a time. */
    private static final int SHARE = 256;

    private Dct() {}

    /** The coefficients of the polynomial through these values. */
    public static double[] coefficients(double[] values) {
        int n = values.length;
        double[] coefficients = values.clone();
        if (n > 1) {
            transform(plan(n), coefficients, 0, 1, n, new double[2 * n - 2]);
        }
        return coefficients;
    }

    /** The coefficients of a tensor of values whose last axis runs fastest, in the same layout. */
    public static double[] coefficients(double[] values, int[] sizes) {
        double[] coefficients = values.clone();
        int after = values.length;
        for (int n : sizes) {
            after /= n;
            int stride = after;
            if (n > 1) {
                DoubleFFT_1D plan = plan(n);
                Parallel.forRanges(values.length / n, SHARE, (from, to) -> {
                    double[] even = new double[2 * n - 2];
                    for (int line = from; line < to; line++) {
                        transform(plan, coefficients, line / stride * stride * n + line % stride, stride, n, even);
                    }
                });
            }
        }
        return coefficients;
    }

    private static DoubleFFT_1D plan(int n) {
        int length = 2 * n - 2;
        return Integer.bitCount(length) == 1
                ? PLANS.computeIfAbsent(Integer.numberOfTrailingZeros(length), power -> new DoubleFFT_1D(1L << power))
                : new DoubleFFT_1D(length);
    }

    private static void transform(DoubleFFT_1D plan, double[] data, int start, int stride, int n, double[] even) {
        int m = n - 1;
        // Scaling first keeps sums of values near the largest double finite.
        double scale = 1.0 / m;
        for (int k = 0; k <= m; k++) {
            even[k] = data[start + (m - k) * stride] * scale;
        }
        for (int k = 1; k < m; k++) {
            even[2 * m - k] = even[k];
        }
        plan.realForward(even);
        data[start] = even[0] / 2;
        for (int j = 1; j < m; j++) {
            data[start + j * stride] = even[2 * j];
        }
        data[start + m * stride] = even[1] / 2;
    }
}
