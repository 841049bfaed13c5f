package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.sampling.Evaluation;
import java.util.Arrays;
import java.util.List;

/** Calls at points that are uniform in the domain and that no fit has used. */
record Check(List<Evaluation> calls) {
    static final Check NONE = new Check(List.of());

    /** Fewer points say less than the estimate that they would replace, and can only raise it. */
    private static final int FEWEST = 8;

    /**
     * An output with its error measured on these points. The largest error stays at least {@code seen}, which is what
     * the fit saw in the corners and at the singular places that random points miss.
     */
    Output restate(Output fitted, int output, double seen, double range) {
        if (calls.isEmpty()) {
            return fitted;
        }
        Accuracy before = fitted.accuracy();
        double[] actual = Probe.column(calls, output);
        double[] predicted =
                fitted.form().values(calls.stream().map(Evaluation::point).toArray(double[][]::new));
        double[] residuals = Vectors.differences(predicted, actual);
        double rmse = Vectors.rms(residuals);
        if (calls.size() < FEWEST && rmse <= before.rmse()) {
            return fitted;
        }
        boolean logged = before.band().logarithmic() && Arrays.stream(actual).allMatch(value -> value > 0);
        double[] scores = residuals.clone();
        Arrays.setAll(scores, k -> logged ? Math.log(predicted[k] / actual[k]) : residuals[k]);
        Accuracy accuracy = new Accuracy(
                rmse,
                Math.max(seen, Vectors.largest(residuals)),
                Band.calibrate(
                        scores, new double[scores.length], logged, before.band().ceiling()),
                Accuracy.Basis.FRESH_POINTS,
                calls.size(),
                calls.size() < FEWEST ? before.spread() : Moments.of(actual).deviation(),
                range,
                Math.min(rmse, before.noise()));
        Evidence evidence = fitted.evidence().remeasured(actual, predicted);
        return new Output(fitted.name(), fitted.form(), fitted.method(), fitted.verdict(), accuracy, evidence);
    }

    /** An output with another verdict. */
    static Output judged(Output output, Verdict verdict) {
        return new Output(output.name(), output.form(), output.method(), verdict, output.accuracy(), output.evidence());
    }

    /** An output with more notes. */
    static Output noted(Output output, List<String> notes) {
        return withEvidence(output, output.evidence().noting(notes));
    }

    static Output withEvidence(Output output, Evidence evidence) {
        return new Output(output.name(), output.form(), output.method(), output.verdict(), output.accuracy(), evidence);
    }

    /** An output with another estimate of its noise. */
    static Output withNoise(Output output, double noise) {
        Accuracy a = output.accuracy();
        Accuracy accuracy =
                new Accuracy(a.rmse(), a.maxError(), a.band(), a.basis(), a.points(), a.spread(), a.range(), noise);
        return new Output(output.name(), output.form(), output.method(), output.verdict(), accuracy, output.evidence());
    }
}
