package dev.ridgeline.theory;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Matrices;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The few vector operations that the formulas use. */
final class Vectors {
    private Vectors() {}

    static double dot(double[] a, double[] b) {
        return Kernel.BEST.dot(a, b, 0, a.length);
    }

    static double length(double[] v) {
        return Math.sqrt(dot(v, v));
    }

    static double absoluteSum(double[] v) {
        return Arrays.stream(v).map(Math::abs).sum();
    }

    static double[] times(double factor, double[] v) {
        double[] product = v.clone();
        Matrices.scale(product, factor, 0, v.length);
        return product;
    }

    static double[] normal(int size, SplittableRandom random) {
        double[] v = new double[size];
        Arrays.setAll(v, i -> random.nextGaussian());
        return v;
    }
}
