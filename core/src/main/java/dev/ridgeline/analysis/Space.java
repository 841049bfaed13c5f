package dev.ridgeline.analysis;

import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Domain;
import dev.ridgeline.sampling.Design;
import dev.ridgeline.sampling.Sobol;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A box as a place to sample and to measure distances in. */
record Space(Domain box) {
    /** Independent draws behind a standard error. More would know the error better, and make it larger. */
    static final int DRAWS = 8;

    /** Points of the unit cube that are nearer than this are the same, to the rounding of {@link #nearest}. */
    static final double SAME = 1e-6;

    /** Multiply-adds that one figure may take: under a second for a large model. */
    private static final double WORK = 1e9;

    /** The most points, a power of two within the limits, at which the form can be called this often. */
    static int affordable(Approximant form, int callsPerPoint, int least, int most) {
        double points = WORK / callsPerPoint / (form.parameters() + 10.0 * form.inputs());
        return Integer.highestOneBit((int) Math.max(least, Math.min(most, points)));
    }

    /** Endless points of the unit cube: Sobol's, or random ones in more dimensions than he has. */
    static Supplier<double[]> unitPoints(int dimension, long seed) {
        if (dimension <= Sobol.MOST_DIMENSIONS) {
            return new Sobol(dimension, seed)::next;
        }
        return randomPoints(dimension, new SplittableRandom(seed).split());
    }

    static Supplier<double[]> randomPoints(int dimension, SplittableRandom random) {
        return () -> {
            double[] point = new double[dimension];
            Arrays.setAll(point, i -> random.nextDouble());
            return point;
        };
    }

    static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - b[i]) * (a[i] - b[i]);
        }
        return sum;
    }

    /** The distance from each point to the nearest target, where both are of order one. */
    static double[] nearest(double[][] points, double[][] targets) {
        return new Coverage(Domain.cube(points[0].length, -1, 1), targets).distances(points);
    }

    /** Points of which half are spread evenly, and half stretched so that they reach the faces, edges and corners. */
    double[][] pointsAndFaces(int count, long seed) {
        Supplier<double[]> units = unitPoints(box.dimension(), seed);
        double[][] points = new double[count][];
        for (int j = 0; j < count; j++) {
            double[] unit = units.get();
            if (j >= count / 2) {
                Arrays.setAll(unit, i -> Math.max(0, Math.min(1, 1.5 * unit[i] - 0.25)));
            }
            points[j] = Design.place(box, unit);
        }
        return points;
    }

    /** Points spread evenly over the box. */
    double[][] points(int count, long seed) {
        return Stream.generate(unitPoints(box.dimension(), seed))
                .limit(count)
                .map(unit -> Design.place(box, unit))
                .toArray(double[][]::new);
    }

    double[] middle() {
        return Design.place(box, Vectors.filled(box.dimension(), 0.5));
    }

    /** The inputs that are not constant. */
    int[] varying() {
        return IntStream.range(0, box.dimension())
                .filter(i -> !box.input(i).isConstant())
                .toArray();
    }

    /** The inputs that are neither constants nor categories. */
    int[] continuous() {
        return Arrays.stream(varying()).filter(i -> !box.input(i).isCategory()).toArray();
    }

    double volume() {
        return Arrays.stream(continuous())
                .mapToDouble(i -> box.input(i).width())
                .reduce(1, (a, b) -> a * b);
    }

    /** A value of an input, moved into its bounds. */
    double clamp(int input, double value) {
        return Math.max(box.input(input).lower(), Math.min(box.input(input).upper(), value));
    }

    /** A point's varying inputs, each scaled to run from 0 to 1. */
    double[][] scaled(double[][] points) {
        int[] varying = varying();
        double[][] scaled = Matrices.pick(points, varying);
        for (double[] point : scaled) {
            Arrays.setAll(
                    point,
                    a -> (point[a] - box.input(varying[a]).lower())
                            / box.input(varying[a]).width());
        }
        return scaled;
    }
}
