package dev.ridgeline.internal.linalg;

import dev.ridgeline.internal.kernel.Kernel;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Products and sizes of whole vectors. */
public final class Vectors {
    private Vectors() {}

    public static double dot(double[] a, double[] b) {
        return Kernel.BEST.dot(a, b, 0, a.length);
    }

    public static double length(double[] v) {
        return Math.sqrt(dot(v, v));
    }

    public static double absoluteSum(double[] v) {
        return Arrays.stream(v).map(Math::abs).sum();
    }

    /** The root mean square, which neither overflows nor underflows; infinite if a value is not finite. */
    public static double rms(double[] values) {
        double largest = largest(values);
        if (largest == 0 || !Double.isFinite(largest)) {
            return largest == 0 ? 0 : Double.POSITIVE_INFINITY;
        }
        double sum = 0;
        for (double value : values) {
            sum += (value / largest) * (value / largest);
        }
        return largest * Math.sqrt(sum / values.length);
    }

    /** The largest magnitude. */
    public static double largest(double[] values) {
        double largest = 0;
        for (double value : values) {
            largest = Math.max(largest, Math.abs(value));
        }
        return largest;
    }

    /** The largest magnitude, or 1 if all are zero. Dividing by it keeps squares in range. */
    public static double scaleOf(double[] values) {
        double largest = largest(values);
        return largest > 0 ? largest : 1;
    }

    public static double[] times(double factor, double[] v) {
        double[] product = v.clone();
        Matrices.scale(product, factor, 0, v.length);
        return product;
    }

    public static double[] normal(int size, SplittableRandom random) {
        double[] v = new double[size];
        Arrays.setAll(v, i -> random.nextGaussian());
        return v;
    }
}
