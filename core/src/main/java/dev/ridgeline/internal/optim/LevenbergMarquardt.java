package dev.ridgeline.internal.optim;

import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Stop;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Minimises |e|^2 + sum lambda w^2 by damped Gauss-Newton steps with geodesic acceleration (Transtrum and Sethna, 2012).
 * Each group's lambda follows MacKay's evidence rule (1992), so it falls to zero on clean data and settles on noisy
 * data, with no validation rows. The residuals should be of order one at the start.
 */
public final class LevenbergMarquardt {
    private static final int EVIDENCE_PERIOD = 5;
    private static final double DAMPING_FACTOR = 3;
    private static final double PROBE = 0.1;
    private static final double MOST_ACCELERATION = 1.5;

    /** A mean squared residual that is all rounding. */
    private static final double ROUNDING = 1e-30;

    /** Two periods that lower the residuals by less than this share have stalled. */
    private static final double LEAST_GAIN = 2e-3;

    /** Early residuals are misfit, not noise, so a penalty that followed them at once would flatten the model. */
    private static final double FASTEST_RISE = 4;

    /** Well-determined parameters' worth of weight that ties a group's prior to the pooled one. */
    private static final double POOLING = 0.3;

    /**
     * Where a descent stands, so that it can go on later, on more rows or with more parameters.
     *
     * @param penalties each group's lambda
     */
    public record State(double[] weights, double[] penalties, double damping) {
        /** A fresh start. */
        public static State at(double[] weights, LeastSquares problem) {
            int groups = Arrays.stream(problem.groups()).max().orElseThrow() + 1;
            return new State(weights, Vectors.filled(groups, 1e-3), 1e-3 * problem.rows());
        }
    }

    private final LeastSquares problem;
    private final int[] groups;
    private final double[][] gram;
    private final Cholesky cholesky;
    private double[] w;
    private double[] penalties;
    private double damping;
    private double[] e;
    private double determined;

    public LevenbergMarquardt(LeastSquares problem, State start) {
        this.problem = problem;
        this.groups = problem.groups();
        this.gram = Matrices.square(problem.parameters());
        this.cholesky = new Cholesky(problem.parameters());
        this.w = start.weights().clone();
        this.penalties = start.penalties().clone();
        this.damping = start.damping();
        this.e = problem.residuals(w);
        this.determined = w.length;
    }

    public State state() {
        return new State(w.clone(), penalties.clone(), damping);
    }

    /** How many parameters the data determine, as last estimated. */
    public double determined() {
        return determined;
    }

    /** Takes up to this many steps. */
    public Descent minimise(int steps, Monitor monitor) {
        double[] losses = new double[steps];
        for (int t = 0; t < steps; t++) {
            losses[t] = squares(e) / e.length;
            Optional<Stop> stop = monitor.stopped() ? Optional.of(Stop.INTERRUPTED) : settled(losses, t);
            boolean due = t % EVIDENCE_PERIOD == EVIDENCE_PERIOD - 1;
            // A descent that is stuck may only be waiting for its penalties to fall.
            if (stop.isEmpty() && !step(due) && (due || !step(true))) {
                stop = Optional.of(Stop.STALLED);
            }
            if (stop.isPresent()) {
                return new Descent(w.clone(), Arrays.copyOf(losses, t + 1), stop.get());
            }
        }
        return new Descent(w.clone(), losses, Stop.STEPS_USED);
    }

    private static Optional<Stop> settled(double[] losses, int t) {
        if (losses[t] < ROUNDING) {
            return Optional.of(Stop.EXACT);
        }
        int span = 2 * EVIDENCE_PERIOD;
        boolean flat = t >= 2 * span
                && Math.abs(losses[t - span] - losses[t]) < LEAST_GAIN * losses[t]
                && Math.abs(losses[t - span / 2] - losses[t]) < LEAST_GAIN * losses[t];
        return flat ? Optional.of(Stop.STALLED) : Optional.empty();
    }

    /** Raises the damping until a step lowers the objective; false if none does. */
    private boolean step(boolean reweigh) {
        problem.gram(w, gram);
        if (reweigh) {
            reweigh();
        }
        double[] gradient = problem.pullBack(w, e);
        for (int p = 0; p < w.length; p++) {
            gradient[p] += penalties[groups[p]] * w[p];
        }
        double before = objective(w, e);
        double first = damping;
        double hopeless = 1e3 * curvature();
        for (int failures = 0; damping < hopeless; damping *= Math.pow(DAMPING_FACTOR, Math.max(1, failures++ - 1))) {
            Optional<double[]> trial = trial(gradient);
            if (trial.isPresent()) {
                double[] residuals = problem.residuals(trial.get());
                if (objective(trial.get(), residuals) < before) {
                    w = trial.get();
                    e = residuals;
                    damping = Math.max(damping / DAMPING_FACTOR, jitter() / 100);
                    return true;
                }
            }
        }
        damping = first;
        return false;
    }

    /** The weights after one step at the present damping; empty if the step bends too much to be trusted. */
    private Optional<double[]> trial(double[] gradient) {
        if (!cholesky.factor(gram, p -> penalties[groups[p]] + damping)) {
            return Optional.empty();
        }
        double[] velocity = cholesky.solve(gradient);
        double[] bend = problem.residuals(moved(w, -PROBE, velocity));
        double[] behind = problem.residuals(moved(w, PROBE, velocity));
        for (int i = 0; i < bend.length; i++) {
            bend[i] = (bend[i] - 2 * e[i] + behind[i]) / (PROBE * PROBE);
        }
        double[] acceleration = cholesky.solve(problem.pullBack(w, bend));
        return squares(acceleration) <= MOST_ACCELERATION * MOST_ACCELERATION * squares(velocity)
                ? Optional.of(moved(moved(w, -1, velocity), -0.5, acceleration))
                : Optional.empty();
    }

    /** With gamma well-determined parameters, lambda = gamma / |w|^2 times the noise variance |e|^2 / (N - gamma). */
    private void reweigh() {
        double jitter = jitter();
        if (!cholesky.factor(gram, p -> penalties[groups[p]] + jitter)) {
            return;
        }
        double[] inverse = cholesky.inverseDiagonal();
        double[] gamma = new double[penalties.length];
        double[] size = new double[penalties.length];
        for (int p = 0; p < w.length; p++) {
            gamma[groups[p]] += Math.max(0, 1 - (penalties[groups[p]] + jitter) * inverse[p]);
            size[groups[p]] += w[p] * w[p];
        }
        determined = Arrays.stream(gamma).sum();
        double variance = squares(e) / Math.max(1, e.length - determined);
        double pooled = squares(w) / Math.max(1, determined);
        for (int g = 0; g < penalties.length; g++) {
            double lambda = variance * (gamma[g] + POOLING) / (size[g] + POOLING * pooled * 1e-2 + Double.MIN_NORMAL);
            penalties[g] = Math.min(lambda, FASTEST_RISE * (penalties[g] + jitter));
        }
    }

    /** The least shift that keeps the rounded Gram matrix positive definite. */
    private double jitter() {
        return 1e-15 * curvature();
    }

    private double curvature() {
        return IntStream.range(0, w.length).mapToDouble(p -> gram[p][p]).max().orElseThrow();
    }

    private double objective(double[] weights, double[] residuals) {
        double sum = squares(residuals);
        for (int p = 0; p < weights.length; p++) {
            sum += penalties[groups[p]] * weights[p] * weights[p];
        }
        return sum;
    }

    private static double[] moved(double[] from, double distance, double[] direction) {
        double[] to = from.clone();
        for (int p = 0; p < to.length; p++) {
            to[p] += distance * direction[p];
        }
        return to;
    }

    private static double squares(double[] v) {
        return Vectors.dot(v, v);
    }
}
