package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Fits a table: each output gets its own search, its own form and its own error statement. */
public final class TableFit {
    /** With fewer distinct rows than this, every row takes its turn at being held out. */
    private static final int CROSS_VALIDATE_BELOW = 500;

    /** A fit, a choice and a check each need a row. */
    private static final int FEWEST = 3;

    /** The search's cost grows as the cube of the inputs. */
    private static final int MOST_INPUTS = 1000;

    /** The RMSE, in units of the largest value's last place, that rounding explains. */
    private static final double ROUNDING_ULPS = 100;

    /** The largest error is seldom more than this many times the RMSE. */
    private static final double PEAK = 10;

    private TableFit() {}

    /** The model whose domain is the samples' box. */
    public static Model fit(Samples samples, Settings settings, Monitor monitor) {
        Coverage coverage = Coverage.of(samples);
        List<Output> outputs = IntStream.range(0, samples.y().length)
                .mapToObj(k -> output(samples.output(k), coverage, settings, monitor))
                .toList();
        Provenance provenance = new Provenance(
                Provenance.VERSION, settings.options(), settings.seed(), samples.rows(), samples.digest());
        return new Model(samples.box(), samples.box(), outputs, coverage, provenance);
    }

    /** The model whose domain is a little wider than the samples' box, which is taken to be the rows' own range. */
    public static Model fitPadded(Samples samples, Settings settings, Monitor monitor) {
        Model model = fit(samples, settings, monitor);
        if (model.outputs().stream().anyMatch(output -> output.accuracy().basis() == Accuracy.Basis.TAIL_ESTIMATE)) {
            return model; // A grid states its own box, and a series of high degree blows up beyond it.
        }
        return new Model(
                Padding.around(samples, model.outputs()),
                model.box(),
                model.outputs(),
                model.coverage(),
                model.provenance());
    }

    /** The RMSE that rounding of an output explains. */
    static double rounding(Samples samples) {
        return ROUNDING_ULPS * Math.ulp(Vectors.largest(samples.y()[0]));
    }

    private static Output output(Samples samples, Coverage coverage, Settings settings, Monitor monitor) {
        Optional<Output> grid = GridFit.attempt(samples, settings);
        if (grid.isPresent()) {
            return grid.get();
        }
        Folds folds = new Folds(samples, settings.seed());
        if (folds.points() < FEWEST) {
            throw new IllegalArgumentException(
                    "output '" + samples.outputNames().get(0) + "' has " + Words.count(folds.points(), "distinct row")
                            + "; a fit needs at least " + FEWEST);
        }
        double range = Moments.of(samples.y()[0]).range();
        double goal = Math.max(
                rounding(samples),
                settings.tolerance().map(asked -> asked.allowed(range) / PEAK).orElse(0.0));
        Job job = new Job(settings, monitor, Arrays.stream(samples.y()[0]).allMatch(value -> value > 0), goal, 1);
        int inputs =
                Coding.of(Folds.thinned(samples, FEWEST), Logs.NONE).features().size();
        if (inputs > MOST_INPUTS && !FixedNetwork.isAsked(settings)) {
            throw new IllegalArgumentException("the search takes at most " + Words.count(MOST_INPUTS, "input")
                    + ", counting each level of a category, and this table has " + inputs
                    + "; leave some out, or give a width");
        }
        Outcome outcome = search(samples, folds, job);
        if (monitor.stopped()
                && outcome.winner().form().parameters() == 1
                && job.allows(Method.CHEBYSHEV)
                && Contest.given(job).isEmpty()) {
            // A fit that was stopped with nothing but the mean still owes a model, and gets the cheapest kind.
            Settings cheapest = new Settings(
                    Method.CHEBYSHEV,
                    Effort.QUICK,
                    settings.seed(),
                    settings.tolerance(),
                    settings.network(),
                    settings.degree());
            outcome = search(samples, folds, new Job(cheapest, Monitor.NONE, job.positive(), goal, 1));
        }
        return new ErrorStatement(samples, outcome, folds.pureError(), job).output(coverage);
    }

    private static Outcome search(Samples samples, Folds folds, Job job) {
        return folds.points() < CROSS_VALIDATE_BELOW
                ? CrossValidation.search(samples, folds, job)
                : HoldOut.search(samples, folds, job);
    }
}
