package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Blocks;
import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Neighbourhoods;
import dev.ridgeline.internal.linalg.Qr;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.internal.optim.QuasiNewton;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Transformed;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gaussian process regression on a standardised table that is held by column. */
public final class Kriging {
    /** Up to this many rows, the solve is one Cholesky factorisation, in about 100 MB. */
    public static final int DIRECT = 3000;

    /** How far, as a deviation of its logarithm, one input's stretch is expected to be from the others'. */
    private static final double STRETCH_SPREAD = 1.5;

    /** The same for how far any setting may wander from the first guess. */
    private static final double WANDER = 10;

    /** A gain in log-likelihood per row that is not worth another step. */
    private static final double ENOUGH = 3e-4;

    private static final int EVALUATIONS = 40;

    /** A noise variance, as a share of the process's, from which a finer scale is worth a second start. */
    private static final double NOISY = 5e-3;

    /** Rows in a block of the preconditioner. */
    private static final int PATCH = 1100;

    /** Conjugate gradients have this many steps to bring the residual down to {@link #RESOLVED} of its start. */
    private static final int MOST_STEPS = 30;

    private static final double RESOLVED = 0.03;

    private final double[][] x;
    private final double[] y;
    private final Monitor monitor;

    public Kriging(double[][] x, double[] y, Monitor monitor) {
        this.x = x;
        this.y = y;
        this.monitor = monitor;
    }

    /**
     * The most probable covariance, judged on a few groups of rows that are taken to be independent. Rows from all over
     * the table show its broad structure. Groups of near rows, which depend on that first result, then add the finest.
     */
    public Covariance tune(int groupSize, int groups) {
        Covariance initial = Covariance.initial(x.length);
        int[] spread = Vectors.evenlySpaced(Math.min(groupSize, y.length), y.length);
        Covariance broad = descend(likelihoods(List.of(spread)), initial);
        if (y.length <= groupSize) {
            return broad;
        }
        // What passes for noise may be structure on a finer scale, which is another peak of the likelihood.
        boolean noisy = broad.noise() > NOISY;
        List<int[]> near = Neighbourhoods.of((noisy ? initial : broad).stretched(x), groupSize);
        int count = Math.min(groups - 1, near.size());
        List<Likelihood> parts = likelihoods(Stream.concat(
                        Stream.of(spread),
                        IntStream.range(0, count).mapToObj(g -> near.get((2 * g + 1) * near.size() / (2 * count))))
                .toList());
        return (noisy ? Stream.of(broad, initial.finer()) : Stream.of(broad))
                .map(start -> descend(parts, start))
                .min(Comparator.comparingDouble(
                        found -> posterior(parts, found.logs()).value()))
                .orElseThrow();
    }

    private List<Likelihood> likelihoods(List<int[]> groups) {
        return groups.stream()
                .map(rows -> new Likelihood(Matrices.pick(x, rows), Vectors.pick(y, rows)))
                .toList();
    }

    private Covariance descend(List<Likelihood> parts, Covariance start) {
        double enough = ENOUGH * parts.stream().mapToInt(Likelihood::rows).sum();
        return new Covariance(
                QuasiNewton.minimise(logs -> posterior(parts, logs), start.logs(), EVALUATIONS, enough, monitor));
    }

    /** Minus the logarithm of the whole table's likelihood, up to a constant that depends on its size alone. */
    public double surprise(Covariance covariance) {
        return new Likelihood(x, y).at(covariance).value();
    }

    private QuasiNewton.Slope posterior(List<Likelihood> parts, double[] logs) {
        double value = 0;
        double[] gradient = new double[logs.length];
        for (QuasiNewton.Slope part :
                Parallel.map(parts.size(), g -> parts.get(g).at(new Covariance(logs)))) {
            value += part.value();
            Vectors.addMultiple(1, part.gradient(), gradient, 0, logs.length);
        }
        double[] guess = Covariance.initial(x.length).logs();
        double typical = Arrays.stream(logs, 0, x.length).average().orElseThrow();
        for (int i = 0; i < logs.length; i++) {
            double apart = i < x.length ? (logs[i] - typical) / STRETCH_SPREAD : 0;
            double away = (logs[i] - guess[i]) / WANDER;
            value += (apart * apart + away * away) / 2;
            gradient[i] += apart / STRETCH_SPREAD + away / WANDER;
        }
        return new QuasiNewton.Slope(value, gradient);
    }

    /** The process's mean given the table: a radial unit for each row, beside a linear function. */
    public Approximant solve(Covariance covariance) {
        if (y.length <= DIRECT) {
            double[] weights = factored(x, covariance).solve(y);
            return Network.besideLinear(
                    radial(covariance, weights),
                    Arrays.stream(x)
                            .mapToDouble(column -> covariance.trend() * Kernel.BEST.dot(column, weights, 0, y.length))
                            .toArray(),
                    covariance.trend() * x.length * Arrays.stream(weights).sum());
        }
        // The trend ties all neighbourhoods together and would stall the iteration, so it is taken out first.
        double[] slopes = Qr.solve((from, count, into) -> Blocks.slice(x, from, count, into), x.length, y, 1);
        double[] rest = y.clone();
        IntStream.range(0, x.length).forEach(i -> Vectors.addMultiple(-slopes[i], x[i], rest, 0, y.length));
        // Iteration fails for a very smooth process, which fewer rows describe nearly as well.
        int[] fewer = Vectors.evenlySpaced(DIRECT, y.length);
        return conjugateGradients(covariance.withoutTrend(), rest)
                .<Approximant>map(weights -> Network.besideLinear(radial(covariance, weights), slopes, 0))
                .orElseGet(
                        () -> new Kriging(Matrices.pick(x, fewer), Vectors.pick(y, fewer), monitor).solve(covariance));
    }

    private static Cholesky factored(double[][] x, Covariance covariance) {
        double[][] lower = new double[x[0].length][];
        Arrays.setAll(lower, i -> new double[i + 1]);
        Cholesky cholesky = new Cholesky(lower.length);
        boolean factored = covariance.factor(x, covariance.stretched(x), lower, cholesky);
        for (double noise = 10 * covariance.noise(); !factored && Double.isFinite(noise); noise *= 10) {
            factored = cholesky.factor(lower, noise);
        }
        return cholesky;
    }

    /** The matrix is never held: multiplying by it is evaluating the model at the rows. Each neighbourhood preconditions itself. */
    private Optional<double[]> conjugateGradients(Covariance covariance, double[] target) {
        int n = y.length;
        List<int[]> patches = Neighbourhoods.of(covariance.stretched(x), PATCH);
        List<Cholesky> factors =
                Parallel.map(patches.size(), p -> factored(Matrices.pick(x, patches.get(p)), covariance));
        double[] weights = new double[n];
        double[] residual = target.clone();
        double[] direction = new double[n];
        double before = 1;
        for (int step = 0; step < MOST_STEPS && !monitor.stopped(); step++) {
            double[] guess = new double[n];
            Parallel.forEach(patches.size(), p -> {
                double[] local = factors.get(p).solve(Vectors.pick(residual, patches.get(p)));
                IntStream.range(0, local.length).forEach(i -> guess[patches.get(p)[i]] = local[i]);
            });
            double now = Kernel.BEST.dot(residual, guess, 0, n);
            Vectors.addMultiple(now / before, direction, guess, 0, n);
            direction = guess;
            double[] image = radial(covariance, direction).valuesOfColumns(x);
            Vectors.addMultiple(covariance.noise(), direction, image, 0, n);
            double length = now / Kernel.BEST.dot(direction, image, 0, n);
            Vectors.addMultiple(length, direction, weights, 0, n);
            Vectors.addMultiple(-length, image, residual, 0, n);
            before = now;
            if (Kernel.BEST.dot(residual, residual, 0, n)
                    <= RESOLVED * RESOLVED * Kernel.BEST.dot(target, target, 0, n)) {
                return Optional.of(weights);
            }
        }
        return Optional.empty();
    }

    private Approximant radial(Covariance covariance, double[] weights) {
        List<Feature> stretches = IntStream.range(0, x.length)
                .mapToObj(i -> new Feature(i, Feature.Kind.LINEAR, 0, 0, covariance.stretch(i)))
                .toList();
        Approximant radial = new RadialNetwork(covariance.stretched(x), weights, 0, covariance.roughness());
        return new Transformed(x.length, stretches, radial, 0, 1, false);
    }
}
