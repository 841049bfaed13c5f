package dev.ridgeline.analysis;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.internal.linalg.Shuffle;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Where a table is hard to predict. A Gaussian process that treats all places alike predicts each run from the others;
 * a run that it misses by more than it expects to lies at a local feature. The model itself cannot show that, because it
 * has seen every run.
 */
final class Difficulty {
    /** Runs in the process, whose cost grows with their cube. */
    private static final int MOST_RUNS = 1024;

    /** Correlation lengths, and shares of noise, among which the likelihood chooses. */
    private static final double[] LENGTHS = {0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 3.2};

    private static final double[] NUGGETS = {1e-10, 1e-6, 1e-4, 1e-2, 0.3};

    /** The share of the mean difficulty that every place has, so that none goes unvisited. */
    private static final double FLOOR = 0.1;

    private Difficulty() {}

    /** The difficulty at each place, near 1 on average, from the runs and one array of values per output. */
    static double[] at(double[][] places, double[][] runs, double[][] outputs) {
        double[] squares = Vectors.filled(places.length, FLOOR * FLOOR * outputs.length);
        for (double[] output : outputs) {
            int[] rows = IntStream.range(0, runs.length)
                    .filter(row -> !Double.isNaN(output[row]))
                    .toArray();
            Shuffle.inPlace(rows, new SplittableRandom(0));
            int[] used = Arrays.copyOf(rows, Math.min(MOST_RUNS, rows.length));
            double[][] known = Arrays.stream(used).mapToObj(row -> runs[row]).toArray(double[][]::new);
            surprises(known, Vectors.pick(output, used))
                    .ifPresent(surprises -> Parallel.forRanges(places.length, 256, (from, to) -> {
                        for (int j = from; j < to; j++) {
                            squares[j] += nearby(places[j], known, surprises);
                        }
                    }));
        }
        return Arrays.stream(squares)
                .map(sum -> Math.sqrt(sum / outputs.length))
                .toArray();
    }

    /** Each run's squared leave-one-out error over its variance; empty if the values do not vary. */
    private static Optional<double[]> surprises(double[][] runs, double[] values) {
        int n = runs.length;
        if (Arrays.stream(values).distinct().count() < 2) {
            return Optional.empty();
        }
        double scale = Vectors.scaleOf(values);
        double mean = Arrays.stream(values).map(value -> value / scale).sum() / n;
        double[] y = Arrays.stream(values).map(value -> value / scale - mean).toArray();
        Cholesky cholesky = new Cholesky(n);
        double least = Double.POSITIVE_INFINITY;
        Optional<double[]> best = Optional.empty();
        for (double length : LENGTHS) {
            double[][] kernel = kernel(runs, length);
            for (double nugget : NUGGETS) {
                if (cholesky.factor(kernel, nugget)) {
                    double[] alpha = cholesky.solve(y);
                    double variance = Kernel.BEST.dot(alpha, y, 0, n) / n;
                    double deviance = n * Math.log(variance) + cholesky.logDeterminant();
                    if (deviance < least) {
                        least = deviance;
                        double[] precisions = cholesky.inverseDiagonal();
                        best = Optional.of(IntStream.range(0, n)
                                .mapToDouble(j -> alpha[j] * alpha[j] / precisions[j] / variance)
                                .toArray());
                    }
                }
            }
        }
        return best;
    }

    /** The lower triangle of the Matérn 5/2 correlation. */
    private static double[][] kernel(double[][] runs, double length) {
        return Parallel.map(
                        runs.length,
                        a -> IntStream.rangeClosed(0, a)
                                .mapToDouble(b -> Math.sqrt(5 * Space.squaredDistance(runs[a], runs[b])) / length)
                                .map(r -> (1 + r + r * r / 3) * Math.exp(-r))
                                .toArray())
                .toArray(double[][]::new);
    }

    /** Shepard's mean of the runs' figures, weighted so steeply that the nearest few decide it. */
    private static double nearby(double[] place, double[][] runs, double[] figures) {
        double sum = 0;
        double weights = 0;
        for (int j = 0; j < runs.length; j++) {
            double inverse = 1 / (Space.squaredDistance(place, runs[j]) + Space.SAME * Space.SAME);
            double weight = inverse * inverse * inverse;
            sum += weight * figures[j];
            weights += weight;
        }
        return sum / weights;
    }
}
