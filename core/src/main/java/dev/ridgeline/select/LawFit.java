package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.internal.optim.QuasiNewton;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.theory.Estimation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Fits an {@link ErrorLaw} to rungs by least squares on the logarithms of their errors. Some twenty rungs do not settle
 * nine parameters, so each has a wide prior.
 *
 * <p>A rung is two observations. Its held-out error measures the whole law. For a linear smoother, held-out RMSE times
 * training RMSE is the variance that the fit cannot explain, so that product measures the law less its estimation term.
 */
final class LawFit {
    /** The parameters are logarithms: of four terms at the best rung's width and rows, and of p, q, a/c, b/c and c. */
    private static final int FLOOR = 0;

    private static final int WIDTH = 1;
    private static final int DEPTH = 2;
    private static final int ROWS = 3;
    private static final int P = 4;
    private static final int Q = 5;
    private static final int A = 6;
    private static final int B = 7;
    private static final int C = 8;

    /** Caps that keep the law's constants within a double's range. */
    private static final double[] CAP = {50, 50, 50, 50, 3.2, 3.2, 0.7, 0.7, 3.2};

    /** A ladder whose errors span more powers of e than this moves the priors no further. */
    private static final double WIDEST_SPAN = 8;

    /** A rung's log error scatters by this much, and by more for each power of e that the ladder spans. */
    private static final double SCATTER = 0.03;

    private static final double SCATTER_PER_SPAN = 0.04;

    /** On smooth tables one layer converges more slowly than several, which one p cannot describe, so it counts less. */
    private static final double SHALLOW_PER_SPAN = 0.3;

    /** Rungs this many powers of e above the best count half, since the law is needed near the best. */
    private static final double FAR = 1.5;

    /** Where between held-out (0) and training (1) error the unexplained part lies: a half if the fit were linear. */
    private static final double UNEXPLAINED = 0.65;

    /** The doubt about that place. */
    private static final double UNEXPLAINED_SPREAD = 0.25;

    /** The error of a log RMSE from about 100 held-out rows, which all rungs share. */
    private static final double SHARED_SCATTER = 0.08;

    private static final int REFITS = 60;

    /** A log error, the logs of its width, depth and rows, and how many of the four terms it measures. */
    private record Observation(double w, double d, double n, double y, double spread, int terms) {}

    private final Rung best;
    private final List<Observation> observations = new ArrayList<>();
    private final double[] prior;
    private final double[] doubt;
    private final double[] fitted;

    LawFit(List<Rung> rungs) {
        best = Collections.min(rungs, Comparator.comparingDouble(Rung::rmse));
        double span = Math.min(
                WIDEST_SPAN,
                Math.log(rungs.stream().mapToDouble(Rung::rmse).max().orElseThrow() / best.rmse()));
        for (Rung rung : rungs) {
            double w = Math.log((double) rung.width() / best.width());
            double d = Math.log(rung.depth());
            double n = Math.log((double) rung.rows() / best.rows());
            double y = Math.log(rung.rmse() / best.rmse());
            double spread = (SCATTER + SCATTER_PER_SPAN * span)
                    * Math.hypot(1, y / FAR)
                    * (rung.depth() == 1 ? 1 + SHALLOW_PER_SPAN * span : 1);
            double gap = Math.max(0, Math.log(rung.rmse() / rung.trainingRmse()));
            observations.add(new Observation(w, d, n, y, spread, 4));
            observations.add(
                    new Observation(w, d, n, y - UNEXPLAINED * gap, Math.hypot(spread, UNEXPLAINED_SPREAD * gap), 3));
        }
        // Errors that span many digits come from a smooth function: a low floor, and steep powers.
        prior = new double[] {
            -1 - 2.5 * span,
            -1,
            -1,
            -1,
            Math.log(1 + 1.4 * span),
            Math.log(9),
            Math.log(0.5),
            Math.log(0.2),
            Math.log(1 + span / 2)
        };
        doubt = new double[] {2 + 1.5 * span, 3, 3, 1.5, 0.3, 0.5, 0.5, 0.5, 0.3};
        // A floor that starts far below the errors would feel no pull from them.
        double[] start = prior.clone();
        start[FLOOR] = 0;
        fitted = minimise(observations, prior, start);
    }

    ErrorLaw law() {
        return law(fitted, best.rmse());
    }

    /** The typical factor by which the law misses a rung's held-out error, with more weight on the better rungs. */
    double misfit() {
        double squares = 0;
        double weights = 0;
        for (Observation seen : observations) {
            double weight = seen.terms == 4 ? 1 / (seen.spread * seen.spread) : 0;
            squares += weight * Math.pow(logError(fitted, seen, new double[fitted.length]) - seen.y, 2);
            weights += weight;
        }
        return Math.exp(Math.sqrt(squares / weights));
    }

    /** Laws that are about as plausible: fits to observations and priors that are each moved by their own scatter. */
    List<ErrorLaw> refits(long seed) {
        long[] seeds = new SplittableRandom(seed).longs(REFITS).toArray();
        double scatter = Math.hypot(Math.log(misfit()), SHARED_SCATTER);
        return Parallel.map(REFITS, k -> {
            SplittableRandom random = new SplittableRandom(seeds[k]);
            List<Observation> moved = observations.stream()
                    .map(o -> new Observation(o.w, o.d, o.n, random.nextGaussian(o.y, o.spread), o.spread, o.terms))
                    .toList();
            double[] centre = IntStream.range(0, prior.length)
                    .mapToDouble(i -> random.nextGaussian(prior[i], doubt[i]))
                    .toArray();
            return law(minimise(moved, centre, fitted), best.rmse() * Math.exp(scatter * random.nextGaussian()));
        });
    }

    private double[] minimise(List<Observation> data, double[] centre, double[] start) {
        return QuasiNewton.minimise(t -> misfitAndSlope(t, data, centre), start, 400, 1e-5, Monitor.NONE);
    }

    private QuasiNewton.Slope misfitAndSlope(double[] t, List<Observation> data, double[] centre) {
        double value = 0;
        double[] gradient = new double[t.length];
        double[] slope = new double[t.length];
        for (int i = 0; i < t.length; i++) {
            double z = (t[i] - centre[i]) / doubt[i];
            value += t[i] > CAP[i] ? Double.POSITIVE_INFINITY : z * z / 2;
            gradient[i] = z / doubt[i];
        }
        for (Observation seen : data) {
            double z = (logError(t, seen, slope) - seen.y) / seen.spread;
            value += z * z / 2;
            Vectors.addMultiple(z / seen.spread, slope, gradient, 0, t.length);
        }
        return new QuasiNewton.Slope(value, gradient);
    }

    /** The law's log RMSE for an observation; its slope in each parameter is written too. */
    private static double logError(double[] t, Observation at, double[] slope) {
        double width = -Math.exp(t[P]) * at.w;
        double depth = -Math.exp(t[Q]) * at.d;
        double wider = Math.exp(t[C] + t[A]) * at.w;
        double deeper = Math.exp(t[C] + t[B]) * at.d;
        double rows = wider + deeper - Math.exp(t[C]) * at.n;
        slope[FLOOR] = Math.exp(t[FLOOR]);
        slope[WIDTH] = Math.exp(t[WIDTH] + width);
        slope[DEPTH] = Math.exp(t[DEPTH] + depth);
        slope[ROWS] = at.terms == 4 ? Math.exp(t[ROWS] + rows) : 0;
        double square = slope[FLOOR] + slope[WIDTH] + slope[DEPTH] + slope[ROWS];
        slope[P] = slope[WIDTH] * width;
        slope[Q] = slope[DEPTH] * depth;
        slope[A] = slope[ROWS] * wider;
        slope[B] = slope[ROWS] * deeper;
        slope[C] = slope[ROWS] * rows;
        Vectors.scale(slope, 0.5 / square, 0, slope.length);
        return Math.log(square) / 2;
    }

    private ErrorLaw law(double[] t, double unit) {
        double[] v = Arrays.stream(t).map(Math::exp).toArray();
        double a = v[A] * v[C];
        double a3 = v[ROWS] * Math.pow(best.width(), -a) * Math.pow(best.rows(), v[C]);
        return new ErrorLaw(
                unit * Math.sqrt(v[FLOOR]),
                unit,
                v[WIDTH] * Math.pow(best.width(), v[P]),
                v[P],
                v[DEPTH],
                v[Q],
                new Estimation.Power(a3, a, v[B] * v[C], v[C], 0));
    }
}
