package dev.ridgeline.cli.experiment;

import dev.ridgeline.cli.theory.Curves;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Plot;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Trained error against width, on one ridge sum. */
final class Width {
    static final int ROWS = 2000;
    static final int STEPS = 1500;
    static final double RATE = 0.005;
    static final double TOLERANCE = 1e-9;

    private static final int DIMENSION = 20;
    private static final int RIDGES = 16;

    private static final Map<Integer, String> REFERENCE =
            Map.of(8, "0.0228 (0.021 to 0.036)", 32, "0.0127 (0.0096 to 0.029)", 128, "0.00967 (0.012 to 0.026)");

    private Width() {}

    static Findings run(Sizes sizes) {
        int d = sizes.dimensions(DIMENSION).get(0);
        int rows = sizes.rows(ROWS);
        int steps = sizes.steps(STEPS);
        boolean usual = d == DIMENSION && rows == ROWS && steps == STEPS;
        Trial.Task task = Trial.Task.ridges(d, RIDGES, rows, sizes.seed(0));
        List<Trial> adam = sizes.widths(8, 32, 128).stream()
                .map(width -> task.adam(width, steps, RATE))
                .toList();
        Trial lm = task.levenbergMarquardt(TOLERANCE);
        double[] widths = Curves.column(adam, Trial::width);
        double[] errors = Curves.column(adam, Trial::error);
        double slope = Curves.logSlope(widths, errors);
        return new Findings("Training against width")
                .say(
                        "The target is a sum of {} tanh ridges of {} inputs. Adam takes {} steps at each width, and "
                                + "Levenberg-Marquardt chooses its own, and aims at an error of {}. In brackets is the range of four other reference draws.",
                        RIDGES,
                        d,
                        steps,
                        TOLERANCE)
                .table(
                        Trial.header("test RMSE"),
                        Stream.concat(
                                        adam.stream()
                                                .map(trial ->
                                                        trial.row(Measure.reference(usual, REFERENCE, trial.width()))),
                                        Stream.of(lm.row("-")))
                                .toList())
                .say(
                        "Adam's log-log slope is {} (reference: -0.31), against the guide's -0.5. The guide is drawn "
                                + "through the first point; it is not Barron's bound, which promises only that a network exists.",
                        slope)
                .charts(
                        new Plot("Adam's error against width", Axis.log("width"), Axis.log("test RMSE"))
                                .line("Adam", widths, errors)
                                .guide("1/sqrt(width)", widths, Curves.rootGuide(widths, errors[0])),
                        new Plot("Beside Levenberg-Marquardt", Axis.log("width"), Axis.log("test RMSE"))
                                .line("Adam", widths, errors)
                                .points("LM", new double[] {lm.width()}, new double[] {lm.error()}))
                .figures(
                        "runs",
                        Stream.concat(adam.stream(), Stream.of(lm))
                                .map(Trial::json)
                                .toList(),
                        "slope",
                        slope);
    }
}
