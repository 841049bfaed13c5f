package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.optim.QuasiNewton;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Transformed;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Gaussian process regression on a standardised table that is held by column. */
public final class Kriging {
    /** How far, as a deviation of its logarithm, one input's stretch is expected to be from the others'. */
    private static final double STRETCH_SPREAD = Double.parseDouble(System.getProperty("spread", "1.5"));

    /** The same for how far any setting may wander from the first guess. */
    private static final double WANDER = 10;

    /** A gain in log-likelihood per row that is not worth another step. */
    private static final double ENOUGH = 3e-4;

    private Kriging() {}

    /** The most probable covariance, treating the given groups of rows as independent of each other. */
    public static Covariance tune(
            double[][] x, double[] y, List<int[]> groups, Covariance start, int evaluations, Monitor monitor) {
        List<Likelihood> parts = groups.stream()
                .map(rows -> new Likelihood(Matrices.pick(x, rows), Matrices.pick(y, rows)))
                .toList();
        double[] guess = Covariance.initial(x.length).logs();
        Function<double[], QuasiNewton.Slope> objective = logs -> {
            double value = 0;
            double[] gradient = new double[logs.length];
            for (QuasiNewton.Slope part :
                    Parallel.map(parts.size(), g -> parts.get(g).at(new Covariance(logs)))) {
                value += part.value();
                Matrices.addMultiple(1, part.gradient(), gradient, 0, logs.length);
            }
            double typical = Arrays.stream(logs, 0, x.length).average().orElseThrow();
            for (int i = 0; i < logs.length; i++) {
                double apart = i < x.length ? (logs[i] - typical) / STRETCH_SPREAD : 0;
                double away = (logs[i] - guess[i]) / WANDER;
                value += (apart * apart + away * away) / 2;
                gradient[i] += apart / STRETCH_SPREAD + away / WANDER;
            }
            return new QuasiNewton.Slope(value, gradient);
        };
        int rows = groups.stream().mapToInt(group -> group.length).sum();
        return new Covariance(QuasiNewton.minimise(objective, start.logs(), evaluations, ENOUGH * rows, monitor));
    }

    /** The process's mean given the table: a radial unit for each row, beside a linear function. */
    public static Approximant solve(double[][] x, double[] y, Covariance covariance) {
        int n = y.length;
        double[][] centres = covariance.stretched(x);
        double[][] lower = new double[n][];
        Arrays.setAll(lower, i -> new double[i + 1]);
        Cholesky cholesky = new Cholesky(n);
        boolean factored = covariance.factor(x, centres, lower, cholesky);
        for (double noise = 10 * covariance.noise(); !factored && Double.isFinite(noise); noise *= 10) {
            factored = cholesky.factor(lower, noise);
        }
        double[] weights = cholesky.solve(y);
        List<Feature> stretches = IntStream.range(0, x.length)
                .mapToObj(i -> new Feature(i, Feature.Kind.LINEAR, 0, 0, covariance.stretch(i)))
                .toList();
        Approximant radial = new RadialNetwork(centres, weights, 0, covariance.roughness());
        return Network.besideLinear(
                new Transformed(x.length, stretches, radial, 0, 1, false),
                Arrays.stream(x)
                        .mapToDouble(column -> covariance.trend() * Kernel.BEST.dot(column, weights, 0, n))
                        .toArray(),
                Arrays.stream(weights).sum());
    }
}
