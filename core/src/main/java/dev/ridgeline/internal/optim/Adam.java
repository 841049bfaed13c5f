package dev.ridgeline.internal.optim;

import dev.ridgeline.internal.linalg.Shuffle;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Stop;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Adam (Kingma and Ba, 2015) on the mean squared residual.
 *
 * @param batch rows per step; with 0, or as many as there are, every step uses all rows
 * @param anneal whether the rate warms up and then falls to zero
 * @param decay the share of each weight that is removed per step and unit of rate
 */
public record Adam(int steps, double rate, int batch, boolean anneal, double decay) {
    private static final double MOMENTUM = 0.9;
    private static final double MEMORY = 0.999;
    private static final double EPSILON = 1e-8;

    /** A run that ends with its loss this many times where it began has diverged. */
    private static final double RUNAWAY = 2;

    /** The share of an annealed run over which the rate rises. */
    private static final double WARM_UP = 0.05;

    /** Full batch, at a fixed rate and with no decay. */
    public static Adam plain(int steps, double rate) {
        return new Adam(steps, rate, 0, false, 0);
    }

    /** Descends from the given weights; the generator shuffles the rows for mini-batches. */
    public Descent minimise(LeastSquares problem, double[] start, SplittableRandom random, Monitor monitor) {
        double[] w = start.clone();
        double[] g = new double[w.length];
        double[] m = new double[w.length];
        double[] v = new double[w.length];
        double[] losses = new double[steps];
        boolean whole = batch == 0 || batch >= problem.rows();
        int[] order = IntStream.range(0, whole ? 0 : problem.rows()).toArray();
        for (int t = 1, next = order.length; t <= steps; t++, next += batch) {
            if (monitor.stopped()) {
                return new Descent(w, Arrays.copyOf(losses, t - 1), Stop.INTERRUPTED);
            }
            if (!whole && next + batch > order.length) {
                Shuffle.inPlace(order, random);
                next = 0;
            }
            losses[t - 1] = whole
                    ? problem.gradient(w, g)
                    : problem.gradient(w, Arrays.copyOfRange(order, next, next + batch), g);
            if (!Double.isFinite(losses[t - 1])) {
                return new Descent(start.clone(), Arrays.copyOf(losses, t - 1), Stop.DIVERGED);
            }
            step(t, w, g, m, v);
        }
        double lately =
                Arrays.stream(losses, steps - (steps + 9) / 10, steps).average().orElse(0);
        return new Descent(w, losses, steps > 0 && lately > RUNAWAY * losses[0] ? Stop.DIVERGED : Stop.STEPS_USED);
    }

    private void step(int t, double[] w, double[] g, double[] m, double[] v) {
        double done = (t - 0.5) / steps;
        double now = anneal ? rate * Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP)) : rate;
        double size = now / (1 - Math.pow(MOMENTUM, t));
        double unbias = 1 / (1 - Math.pow(MEMORY, t));
        double kept = 1 - now * decay;
        for (int p = 0; p < w.length; p++) {
            m[p] = MOMENTUM * m[p] + 2 * (1 - MOMENTUM) * g[p];
        }
        for (int p = 0; p < w.length; p++) {
            v[p] = MEMORY * v[p] + 4 * (1 - MEMORY) * g[p] * g[p];
        }
        for (int p = 0; p < w.length; p++) {
            w[p] = kept * w[p] - size * m[p] / (Math.sqrt(v[p] * unbias) + EPSILON);
        }
    }
}
