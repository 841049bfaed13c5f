package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.internal.linalg.Distances;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The covariance of a Gaussian process: a {@link RadialNetwork}'s unit on stretched inputs, plus a linear trend, plus
 * noise. It is held as logarithms: each input's stretch, then the noise's and the trend's variance, then the roughness.
 */
public record Covariance(double[] logs) {
    /** Noise that keeps the rounded matrix positive definite, and the weights small enough to export. */
    private static final double LEAST_NOISE = 1e-10;

    /** A guess for this many standardised inputs. */
    public static Covariance initial(int inputs) {
        double[] logs = Vectors.filled(inputs + 3, -0.5 * Math.log(inputs));
        logs[inputs] = -5;
        logs[inputs + 1] = -2;
        logs[inputs + 2] = -1;
        return new Covariance(logs);
    }

    int inputs() {
        return logs.length - 3;
    }

    double stretch(int input) {
        return Math.exp(logs[input]);
    }

    double noise() {
        return LEAST_NOISE + Math.exp(logs[inputs()]);
    }

    double trend() {
        return Math.exp(logs[inputs() + 1]) / inputs();
    }

    double roughness() {
        return Math.exp(logs[inputs() + 2]);
    }

    /** This guess made steeper and far rougher, so that it explains by structure what would be noise. */
    Covariance finer() {
        double[] finer = logs.clone();
        Arrays.setAll(finer, i -> logs[i] + (i < inputs() ? 2 : i == inputs() + 2 ? 6 : 0));
        return new Covariance(finer);
    }

    Covariance withoutTrend() {
        double[] rest = logs.clone();
        rest[inputs() + 1] = Double.NEGATIVE_INFINITY;
        return new Covariance(rest);
    }

    /** The rows of a table that is held by column, with each input stretched. */
    double[][] stretched(double[][] x) {
        double[][] rows = Matrices.transposed(x, x[0].length);
        double[] stretches =
                IntStream.range(0, x.length).mapToDouble(this::stretch).toArray();
        for (double[] row : rows) {
            Kernel.BEST.product(row, stretches, row, row.length);
        }
        return rows;
    }

    /** Work on one row of the lower triangle, given its squared distances q, its units k, and their roots. */
    interface RowTask {
        void run(int row, double[] q, double[] k, double[] roots);
    }

    /** Runs a task on each row of the units' lower triangle, diagonal included. */
    void forRows(double[][] centres, RowTask task) {
        int n = centres.length;
        Distances distances = new Distances(centres, inputs());
        double roughness = roughness();
        Matrices.share(n, 32, 40L * n * n, (from, to) -> {
            for (int i = from; i < to; i++) {
                try (Scratch scratch = Scratch.open()) {
                    int length = Kernel.padded(i + 1);
                    double[] q = scratch.vector(Kernel.padded(n));
                    double[] k = scratch.vector(Kernel.padded(n));
                    double[] roots = scratch.vector(Kernel.padded(n));
                    distances.from(centres[i], length, q, scratch);
                    System.arraycopy(q, 0, k, 0, length);
                    RadialNetwork.units(k, roots, length, roughness);
                    task.run(i, q, k, roots);
                }
            }
        });
    }

    /** Factors the covariance of a table's rows, by way of {@code lower}; false if rounding has spoiled it. */
    boolean factor(double[][] x, double[][] centres, double[][] lower, Cholesky cholesky) {
        double trend = trend();
        forRows(centres, (i, q, k, roots) -> {
            double[] point = new double[x.length];
            for (int a = 0; a < x.length; a++) {
                point[a] = trend * x[a][i];
            }
            double[] row = lower[i];
            for (int j = 0; j <= i; j++) {
                row[j] = k[j] + trend * x.length;
            }
            Kernel.BEST.combine(point, x, row, 0, x.length, 0, i + 1);
        });
        return cholesky.factor(lower, noise());
    }
}
