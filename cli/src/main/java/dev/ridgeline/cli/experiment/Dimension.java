package dev.ridgeline.cli.experiment;

import dev.ridgeline.cli.Console;
import dev.ridgeline.cli.theory.Curves;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Plot;
import dev.ridgeline.model.Words;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.theory.CoefficientCount;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Trained error against the number of inputs, at one width. */
final class Dimension {
    private static final int WIDTH = 64;
    private static final int RIDGES = 8;

    /** The rerun has this many times the rows. */
    private static final int MORE = 4;

    private static final Map<Integer, String> REFERENCE = Map.of(
            1, "0.00237 (0.00017 to 0.0023)",
            10, "0.00521 (0.0035 to 0.0077)",
            30, "0.00760 (0.0093 to 0.017)",
            50, "0.108 (0.045 to 0.086)");

    private Dimension() {}

    static Findings run(Sizes sizes) {
        List<Integer> dimensions = sizes.dimensions(1, 10, 30, 50);
        int width = sizes.widths(WIDTH).get(0);
        int rows = sizes.rows(Width.ROWS);
        int steps = sizes.steps(Width.STEPS);
        boolean usual = width == WIDTH && rows == Width.ROWS && steps == Width.STEPS;
        List<Trial.Task> tasks = dimensions.stream()
                .map(d -> Trial.Task.ridges(d, RIDGES, rows, sizes.seed(d)))
                .toList();
        List<Trial> adam =
                tasks.stream().map(task -> task.adam(width, steps, Width.RATE)).toList();
        List<Trial> lm = tasks.stream()
                .map(task -> task.levenbergMarquardt(Width.TOLERANCE))
                .toList();
        int top = Collections.max(dimensions);
        Trial rerun =
                Trial.Task.ridges(top, RIDGES, MORE * rows, sizes.seed(top)).adam(width, steps, Width.RATE);
        List<List<Object>> table = new ArrayList<>();
        adam.forEach(trial -> table.add(
                trial.row(Measure.reference(usual, REFERENCE, trial.form().inputs()))));
        table.add(rerun.row(Measure.reference(usual, Map.of(50, "0.0095"), top)));
        lm.forEach(trial -> table.add(trial.row("-")));
        double[] d = Curves.column(dimensions, n -> n);
        Findings findings = new Findings("Training against dimension")
                .say(
                        "Each target is a fresh sum of {} tanh ridges. Adam's error is not flat in the dimension: where "
                                + "its test error is far above its training error it has overfitted, and more rows help. Levenberg-Marquardt aims at an error of {}.",
                        RIDGES,
                        Width.TOLERANCE)
                .table(Trial.header("test RMSE"), table)
                .charts(
                        new Plot("Adam's error against dimension", Axis.linear("dimension"), Axis.log("RMSE"))
                                .line("test", d, Curves.column(adam, Trial::error))
                                .line("training", d, Curves.column(adam, Trial::trainingError))
                                .points("test, " + Words.count(rerun.rows(), "row"), new double[] {top}, new double[] {
                                    rerun.error()
                                }),
                        new Plot("Beside Levenberg-Marquardt", Axis.linear("dimension"), Axis.log("test RMSE"))
                                .line("Adam", d, Curves.column(adam, Trial::error))
                                .line("LM", d, Curves.column(lm, Trial::error)))
                .figures(
                        "runs",
                        Stream.concat(adam.stream(), lm.stream())
                                .map(Trial::json)
                                .toList(),
                        "rerun",
                        rerun.json());
        return counts(findings, dimensions, width);
    }

    private static Findings counts(Findings findings, List<Integer> dimensions, int width) {
        List<Map<String, Object>> counts = dimensions.stream()
                .map(d -> Console.object(
                        "dimension", d,
                        "weights", Architecture.of(d, width, 1).parameters(),
                        "totalDegree6", new CoefficientCount(d, 6).totalDegree(),
                        "totalDegree64", new CoefficientCount(d, 64).totalDegree()))
                .toList();
        return findings.table(
                        List.of(
                                "d",
                                "weights at width " + width,
                                "terms of total degree 6",
                                "terms of total degree 64"),
                        counts.stream()
                                .map(count -> List.copyOf(count.values()))
                                .toList())
                .figures("counts", counts);
    }
}
