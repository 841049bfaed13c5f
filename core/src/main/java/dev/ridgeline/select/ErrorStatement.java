package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Jet;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Stop;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.model.Words;
import dev.ridgeline.network.Training;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns what a search found into an output with its error, its verdict and its reasons. */
final class ErrorStatement {
    /** Errors within this factor of each other are about equal. */
    private static final double EQUAL = 1.25;

    /** An RMSE above this share of the spread is no better than the mean's. */
    private static final double USELESS = 0.95;

    private static final int CANDIDATES = 5;

    private final Samples all;
    private final Outcome outcome;
    private final Job job;
    private final Moments output;
    private final double[] residuals;
    private final double rmse;
    private final double rounding;
    private final double noise;
    private final List<Outcome.Entry> ranked;

    /** {@code pureError} is the output's deviation among repeated rows. */
    ErrorStatement(Samples all, Outcome outcome, double pureError, Job job) {
        this.all = all;
        this.outcome = outcome;
        this.job = job;
        this.output = Moments.of(all.y()[0]);
        this.residuals = Vectors.differences(outcome.predicted(), outcome.held().y()[0]);
        this.rmse = Vectors.rms(residuals);
        this.rounding = TableFit.rounding(all);
        this.ranked = outcome.field().stream()
                .filter(entry -> Double.isFinite(entry.heldOut()))
                .sorted(Comparator.comparingDouble(Outcome.Entry::heldOut))
                .toList();
        this.noise = rmse <= rounding ? 0 : Math.min(rmse, pureError > rmse / 2 ? pureError : NoiseFloor.of(ranked));
    }

    Output output(Coverage coverage) {
        Approximant form = outcome.winner().form();
        Accuracy accuracy = new Accuracy(
                rmse,
                Vectors.largest(residuals),
                band(coverage),
                outcome.basis(),
                residuals.length,
                output.deviation(),
                output.range(),
                noise);
        int shown = Math.min(residuals.length, Evidence.MOST_POINTS);
        Jet derivatives =
                DerivativeError.estimate(form, outcome.twin(), all, DerivativeError.withoutNoise(rmse, noise));
        Optional<Training> training = outcome.winner().members().get(0).training();
        Evidence evidence = new Evidence(
                reason(),
                notes(training),
                ranked.stream()
                        .limit(CANDIDATES)
                        .map(entry -> new Evidence.Candidate(
                                entry.model().form().summary(),
                                entry.model().form().parameters(),
                                entry.heldOut()))
                        .toList(),
                outcome.history().length > 1 ? outcome.history() : new double[0],
                Arrays.copyOf(outcome.held().y()[0], shown),
                Arrays.copyOf(outcome.predicted(), shown),
                derivatives.gradient(),
                derivatives.hessian());
        return new Output(
                all.outputNames().get(0),
                form,
                outcome.winner().method(),
                verdict(accuracy, training),
                accuracy,
                evidence);
    }

    private Band band(Coverage coverage) {
        Samples held = outcome.held();
        double[] distances = IntStream.range(0, held.rows())
                .mapToDouble(row -> coverage.distanceFromOthers(held.row(row)))
                .toArray();
        boolean logged = outcome.winner().members().stream().allMatch(member -> isLogged(member.form()))
                && Arrays.stream(outcome.predicted()).allMatch(value -> value > 0);
        if (rmse <= rounding) {
            // The final fit rounds in its own way, which the residuals of an earlier one say little about.
            double[] floored = Arrays.stream(residuals)
                    .map(residual -> Math.max(Math.abs(residual), rounding))
                    .toArray();
            return Band.calibrate(floored, distances, false, 2 * output.deviation());
        }
        if (!logged) {
            return Band.calibrate(residuals, distances, false, 2 * output.deviation());
        }
        double[] ratios = IntStream.range(0, held.rows())
                .mapToDouble(row -> Math.log(outcome.predicted()[row] / held.y()[0][row]))
                .toArray();
        return Band.calibrate(
                ratios,
                distances,
                true,
                2
                        * Moments.of(Arrays.stream(all.y()[0]).map(Math::log).toArray())
                                .deviation());
    }

    private static boolean isLogged(Approximant form) {
        return form instanceof Sum sum
                ? sum.members().stream().allMatch(ErrorStatement::isLogged)
                : form instanceof Transformed transformed && transformed.logarithmic();
    }

    private Verdict verdict(Accuracy accuracy, Optional<Training> training) {
        if (training.filter(run -> run.stop() == Stop.DIVERGED).isPresent()) {
            return Verdict.DIVERGED;
        }
        Optional<Tolerance> tolerance = job.settings().tolerance();
        if (rmse <= rounding
                || tolerance
                        .filter(asked -> accuracy.maxError() <= asked.allowed(output.range()))
                        .isPresent()) {
            return Verdict.CONVERGED;
        }
        return tolerance.isPresent() ? Verdict.MISSED : noise > 0 ? Verdict.NOISE_LIMITED : Verdict.BEST_EFFORT;
    }

    private String reason() {
        if (ranked.size() < 2) {
            return job.monitor().stopped() && Contest.given(job).isEmpty()
                    ? "The fit was stopped before it had another model to compare."
                    : "It is the model that was asked for.";
        }
        if (outcome.winner().members().size() > 1) {
            return "A weighted average of the leading models is safer than any one of them, since they err on different rows.";
        }
        if (ranked.get(0).heldOut() <= job.goal()) {
            return "It is the cheapest model that reached "
                    + (job.goal() > rounding ? "the tolerance." : "the rounding level.");
        }
        double lead = ranked.get(1).heldOut() / ranked.get(0).heldOut();
        return lead > EQUAL
                ? "On rows that it had not seen, its error was " + Words.of(lead)
                        + " times lower than the next model's."
                : "The best models were about equal on rows that they had not seen, and the dearer ones added too little.";
    }

    private List<String> notes(Optional<Training> training) {
        List<String> notes = new ArrayList<>();
        training.ifPresent(run -> notes.add(
                run.stop() == Stop.DIVERGED
                        ? "Training diverged: the loss ended far above where it began. Use a lower rate."
                        : "Training ended with status " + run.stop() + "."));
        if (rmse > USELESS * output.deviation() && rmse > 0) {
            notes.add("This model is no better than the mean of the output.");
        }
        if (job.monitor().stopped()) {
            notes.add("The fit was stopped early; this is the best model so far.");
        } else if (noise == 0 && rmse > rounding && rmse < output.deviation() / 10) {
            notes.add(Evidence.FEWER_ROWS);
        }
        return notes;
    }
}
