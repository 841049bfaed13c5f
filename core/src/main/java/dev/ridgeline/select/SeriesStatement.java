package dev.ridgeline.select;

import dev.ridgeline.chebyshev.Resolution;
import dev.ridgeline.chebyshev.TailEstimate;
import dev.ridgeline.chebyshev.Tensor;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Verdict;
import java.util.ArrayList;
import java.util.List;

/** The error statement and the verdict of a series that comes from a cosine transform. */
final class SeriesStatement {
    /** Errors under this share of the largest value are its rounding, summed over a long calculation. */
    private static final double ROUNDING = 1e-12;

    /** The half-width of a 95% interval, in deviations. */
    private static final double NORMAL_95 = 1.96;

    /** The share of the tolerance that dropped coefficients may use. */
    private static final double DROPPED = 0.25;

    private SeriesStatement() {}

    static boolean isAllowed(Settings settings) {
        return settings.method() == Method.AUTO || settings.method() == Method.CHEBYSHEV;
    }

    /** The largest error that the tolerance allows; 0 if there is none. */
    static double allowed(Settings settings, double range) {
        return settings.tolerance().map(asked -> asked.allowed(range)).orElse(0.0);
    }

    /** The error that rounding explains in these values. */
    static double rounding(double[] values) {
        return ROUNDING * Vectors.largest(values);
    }

    /** {@code exact} says that the rounding level was reached. */
    static Verdict verdict(Settings settings, Accuracy accuracy, boolean exact) {
        if (settings.tolerance().isPresent()) {
            return exact || accuracy.maxError() <= allowed(settings, accuracy.range())
                    ? Verdict.CONVERGED
                    : Verdict.MISSED;
        }
        return exact ? Verdict.CONVERGED : accuracy.noise() > 0 ? Verdict.NOISE_LIMITED : Verdict.BEST_EFFORT;
    }

    /** An error that was estimated from coefficients, for a function with these values. */
    static Accuracy estimated(double rmse, double maxError, double noise, double[] values) {
        Moments output = Moments.of(values);
        return new Accuracy(
                rmse,
                maxError,
                Band.constant(Band.LEVEL, noise > 0 ? NORMAL_95 * rmse : Math.min(maxError, NORMAL_95 * 2 * rmse)),
                Accuracy.Basis.TAIL_ESTIMATE,
                values.length,
                output.deviation(),
                output.range(),
                noise);
    }

    /** The output for a tensor of these values, less the terms that its noise or the tolerance make negligible. */
    static Output ofTail(String name, Tensor tensor, double[] values, Settings settings, String reason) {
        TailEstimate tail = tensor.tail();
        double allowed = allowed(settings, Moments.of(values).range());
        double dropped =
                settings.degree().isEmpty() && tail.maxError() < (1 - DROPPED) * allowed ? DROPPED * allowed : 0;
        double negligible = settings.degree().isPresent()
                ? Math.ulp(Vectors.largest(values)) / 4
                : Math.max(tail.negligible(), tensor.negligibleWithin(dropped));
        Approximant form = tensor.form(negligible);
        boolean exact = tail.maxError() <= rounding(values);
        double noise = exact ? 0 : tail.noise();
        double lost =
                noise > 0 ? noise * Math.sqrt((double) form.parameters() / values.length) : tensor.rmsUpTo(negligible);
        Accuracy accuracy = estimated(Math.hypot(tail.rmse(), lost), tail.maxError() + dropped, noise, values);
        List<String> notes = new ArrayList<>();
        if (noise > 0) {
            notes.add(Resolution.smoothed(noise));
        }
        if (form.parameters() == 1 && !exact) {
            notes.add("This model is no better than the mean of the output.");
        }
        return output(name, form, verdict(settings, accuracy, exact), accuracy, Evidence.of(reason, notes));
    }

    static Output output(String name, Approximant form, Verdict verdict, Accuracy accuracy, Evidence evidence) {
        return new Output(name, form, Method.CHEBYSHEV.toString(), verdict, accuracy, evidence);
    }
}
