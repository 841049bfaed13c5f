package dev.ridgeline.internal.linalg;

import dev.ridgeline.internal.kernel.Arithmetic;
import dev.ridgeline.internal.kernel.Kernel;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Arithmetic on vectors, and their sizes. */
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
        scale(product, factor, 0, v.length);
        return product;
    }

    public static double[] normal(int size, SplittableRandom random) {
        double[] v = new double[size];
        Arrays.setAll(v, i -> random.nextGaussian());
        return v;
    }

    /** A vector that repeats one value. */
    public static double[] filled(int length, double value) {
        double[] vector = new double[length];
        Arrays.fill(vector, value);
        return vector;
    }

    /** Multiplies a half-open range of a vector by a factor. */
    public static void scale(double[] vector, double factor, int from, int to) {
        for (int j = from; j < to; j++) {
            vector[j] *= factor;
        }
    }

    /** Adds a multiple of one vector to another, over a half-open range. */
    public static void addMultiple(double factor, double[] term, double[] sum, int from, int to) {
        for (int j = from; j < to; j++) {
            sum[j] = Arithmetic.fma(factor, term[j], sum[j]);
        }
    }

    /** The number of different values in a vector. */
    public static int distinct(double[] vector) {
        double[] sorted = vector.clone();
        Arrays.sort(sorted);
        int count = 0;
        for (int j = 0; j < sorted.length; j++) {
            count += j == 0 || sorted[j] > sorted[j - 1] ? 1 : 0;
        }
        return count;
    }

    /** This many indices below {@code length}, evenly spaced from 0. */
    public static int[] evenlySpaced(int count, int length) {
        return IntStream.range(0, count)
                .map(i -> (int) ((long) i * length / count))
                .toArray();
    }

    /** The given elements, in that order. */
    public static double[] pick(double[] a, int[] indices) {
        double[] picked = new double[indices.length];
        for (int j = 0; j < indices.length; j++) {
            picked[j] = a[indices[j]];
        }
        return picked;
    }

    public static double[] differences(double[] a, double[] b) {
        double[] differences = a.clone();
        addMultiple(-1, b, differences, 0, a.length);
        return differences;
    }
}
