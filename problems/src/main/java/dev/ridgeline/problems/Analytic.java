package dev.ridgeline.problems;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/** Test functions whose properties are known from mathematics. */
public final class Analytic {
    /** sin(2 pi x) on [-1, 1]. */
    public static final Problem SINE =
            new Problem("sine", Problem.cube(1, -1, 1), "y", x -> Math.sin(2 * Math.PI * x[0]));

    /** exp(xy - x^2 / 2) on the square. */
    public static final Problem TILTED_BELL =
            new Problem("tilted-bell", Problem.cube(2, -1, 1), "y", x -> Math.exp(x[0] * x[1] - x[0] * x[0] / 2));

    /** Ishigami and Homma's function (1990), with a = 7 and b = 0.1. */
    public static final Problem ISHIGAMI = new Problem(
            "ishigami",
            Problem.cube(3, -Math.PI, Math.PI),
            "y",
            x -> Math.sin(x[0]) * (1 + 0.1 * Math.pow(x[2], 4)) + 7 * Math.pow(Math.sin(x[1]), 2));

    private Analytic() {}

    /** A random sum of tanh ridges on [-1, 1]^d, with unit directions, N(0, 1/4) biases and N(0, 1/ridges) heights. */
    public static Problem ridgeSum(int dimension, int ridges, long seed) {
        SplittableRandom random = new SplittableRandom(seed).split();
        double[][] directions = new double[ridges][];
        double[] biases = new double[ridges];
        double[] heights = new double[ridges];
        for (int k = 0; k < ridges; k++) {
            double[] normal =
                    DoubleStream.generate(random::nextGaussian).limit(dimension).toArray();
            double length = Math.sqrt(dot(normal, normal));
            directions[k] = Arrays.stream(normal).map(w -> w / length).toArray();
            biases[k] = random.nextGaussian() / 2;
            heights[k] = random.nextGaussian() / Math.sqrt(ridges);
        }
        return new Problem("ridges", Problem.cube(dimension, -1, 1), "y", x -> {
            double sum = 0;
            for (int k = 0; k < ridges; k++) {
                sum += heights[k] * Math.tanh(dot(directions[k], x) + biases[k]);
            }
            return sum;
        });
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
