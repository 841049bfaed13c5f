package dev.ridgeline.analysis;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Domain;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Estimates the share of a box that a table's rows reach.
 *
 * <p>Few rows in many inputs are far apart however well they are spread, so the rows are compared with as many uniform
 * ones: a point is reached if it is no further from the rows than most points are from uniform rows. One dependent pair
 * hides among many free inputs, so the share is the least over several views: all inputs, each input, each pair, and the
 * direction in which the rows are thinnest. Probes take only values that occur in the table, so a grid fills its box.
 */
final class Filling {
    private static final int PROBES = 512;

    /** The share of points that uniform rows are taken to reach. */
    private static final double TYPICAL = 0.95;

    /** A gap this many times the mean gap of an input's values is a hole; chance leaves one in 20,000. */
    private static final double HOLE = 10;

    /** Every pair of ten inputs; with more, the most correlated pairs are viewed. */
    private static final int MOST_PAIRS = 45;

    private final double[][] rows;
    private final double[][] probes;
    private final List<double[][]> references;

    /** The rows, scaled to the unit cube, and the distinct values of each input. */
    private Filling(double[][] rows, double[][] values) {
        this.rows = rows;
        this.probes =
                snapped(Stream.generate(Space.unitPoints(values.length, 0)).limit(PROBES), values);
        SplittableRandom random = new SplittableRandom(0);
        this.references = Stream.generate(() -> snapped(
                        Stream.generate(Space.randomPoints(values.length, random))
                                .limit(rows.length),
                        values))
                .limit(Space.DRAWS)
                .toList();
    }

    /** The share, from 0 to 1. With no rows it is 1: the model was checked all over the box. */
    static double of(Domain box, double[][] kept) {
        Space space = new Space(box);
        int[] varying = space.varying();
        if (kept.length == 0 || varying.length == 0) {
            return 1;
        }
        double[][] rows = space.scaled(kept);
        double[][] values = Arrays.stream(Matrices.transposed(rows, varying.length))
                .map(column -> Arrays.stream(column).sorted().distinct().toArray())
                .toArray(double[][]::new);
        double least =
                Arrays.stream(values).mapToDouble(Filling::alongOneInput).min().orElseThrow();
        return varying.length == 1 ? least : Math.min(least, new Filling(rows, values).jointly());
    }

    private static double alongOneInput(double[] values) {
        int n = values.length;
        // Values that differ by a hundredth of the range are one setting of a sweep, as it was measured.
        long settings = Arrays.stream(values)
                .map(value -> Math.rint(100 * value))
                .distinct()
                .count();
        double holes = IntStream.rangeClosed(0, n)
                .mapToDouble(k -> (k < n ? values[k] : 1) - (k > 0 ? values[k - 1] : 0))
                .filter(gap -> gap * settings > HOLE)
                .sum();
        double span = (values[n - 1] - values[0]) * (n + 1) / Math.max(1, n - 1);
        return Math.min(span, 1 - holes);
    }

    private double jointly() {
        int d = rows[0].length;
        double[][] covariance = Axes.covariance(rows);
        List<int[]> views = Stream.concat(
                        Stream.<int[]>of(IntStream.range(0, d).toArray()),
                        IntStream.range(0, d)
                                .boxed()
                                .flatMap(a -> IntStream.range(0, a).mapToObj(b -> new int[] {a, b}))
                                .sorted(Comparator.comparingDouble(pair -> -Math.abs(covariance[pair[0]][pair[1]])))
                                .limit(MOST_PAIRS))
                .toList();
        double near = Collections.min(Parallel.map(views.size(), v -> nearRows(views.get(v))));
        // With fewer rows, any table is thin in some direction.
        return rows.length < 3 * d ? near : Math.min(near, acrossThinnest(covariance));
    }

    private double nearRows(int[] view) {
        double[] usual = new double[PROBES];
        double[] actual = new double[PROBES];
        for (int p = 0; p < PROBES; p++) {
            // Runs of Sobol points are even, but every eighth one is not.
            usual[p] = nearest(probes[p], references.get(p * references.size() / PROBES), view);
            actual[p] = nearest(probes[p], rows, view);
        }
        Arrays.sort(usual);
        double reach = usual[(int) (TYPICAL * PROBES)] + 1e-12;
        long reached = Arrays.stream(actual).filter(square -> square <= reach).count();
        return Math.min(1, reached / (TYPICAL * PROBES));
    }

    /** The squared distance, in some inputs, to the nearest point. */
    private static double nearest(double[] probe, double[][] points, int[] view) {
        double least = Double.POSITIVE_INFINITY;
        for (double[] point : points) {
            double square = 0;
            for (int a : view) {
                square += (point[a] - probe[a]) * (point[a] - probe[a]);
            }
            least = square < least ? square : least;
        }
        return least;
    }

    private double acrossThinnest(double[][] covariance) {
        double usual = references.stream()
                .mapToDouble(reference -> withinThinnest(reference, Axes.covariance(reference)))
                .average()
                .orElseThrow();
        return usual > 0 ? withinThinnest(rows, covariance) / usual : 1;
    }

    /** The share of the probes that lie within the span of some points along their last principal axis. */
    private double withinThinnest(double[][] points, double[][] covariance) {
        double[] axis = Axes.of(covariance).get(covariance.length - 1);
        DoubleSummaryStatistics span = Arrays.stream(points)
                .mapToDouble(point -> Vectors.dot(point, axis))
                .summaryStatistics();
        return Arrays.stream(probes)
                        .mapToDouble(probe -> Vectors.dot(probe, axis))
                        .filter(at -> at >= span.getMin() - 1e-9 && at <= span.getMax() + 1e-9)
                        .count()
                / (double) PROBES;
    }

    /** Points with each coordinate moved to the nearest of that input's values. */
    private static double[][] snapped(Stream<double[]> points, double[][] values) {
        double[][] snapped = points.toArray(double[][]::new);
        for (double[] point : snapped) {
            for (int a = 0; a < point.length; a++) {
                int found = Arrays.binarySearch(values[a], point[a]);
                int above = Math.min(values[a].length - 1, found < 0 ? -found - 1 : found);
                double high = values[a][above];
                double low = values[a][Math.max(0, above - 1)];
                point[a] = point[a] - low < high - point[a] ? low : high;
            }
        }
        return snapped;
    }
}
