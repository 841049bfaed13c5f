package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.Arrays;

/** Polynomial interpolation from points that are nearly Chebyshev points, by the barycentric formula. */
public final class Barycentric {
    private Barycentric() {}

    /**
     * Moves a tensor of values, whose last axis runs fastest, from some points along one axis to as many others.
     *
     * @param stride the distance in the array between neighbours along that axis
     */
    public static double[] resample(double[] values, int stride, double[] from, double[] to) {
        int n = from.length;
        double[] weights = weights(from);
        double[] moved = new double[values.length];
        Parallel.forEach(n, target -> {
            double[] shares = shares(from, weights, to[target]);
            for (int start = 0; start < values.length; start += n * stride) {
                for (int k = 0; k < n; k++) {
                    for (int j = 0; j < stride; j++) {
                        moved[start + target * stride + j] += shares[k] * values[start + k * stride + j];
                    }
                }
            }
        });
        return moved;
    }

    /** The products would overflow, so their exponents are kept apart. */
    private static double[] weights(double[] x) {
        double[] weights = new double[x.length];
        int[] exponents = new int[x.length];
        Parallel.forEach(x.length, j -> {
            double product = 1;
            for (int k = 0; k < x.length; k++) {
                product *= k == j ? 1 : x[j] - x[k];
                exponents[j] += Math.getExponent(product);
                product = Math.scalb(product, -Math.getExponent(product));
            }
            weights[j] = 1 / product;
        });
        Arrays.setAll(weights, j -> Math.scalb(weights[j], exponents[0] - exponents[j]));
        return weights;
    }

    private static double[] shares(double[] x, double[] weights, double at) {
        double[] shares = new double[x.length];
        int same = Arrays.binarySearch(x, at);
        if (same >= 0) {
            shares[same] = 1;
            return shares;
        }
        Arrays.setAll(shares, k -> weights[k] * ((x[x.length - 1] - x[0]) / (at - x[k])));
        Vectors.scale(shares, 1 / Arrays.stream(shares).sum(), 0, shares.length);
        return shares;
    }
}
