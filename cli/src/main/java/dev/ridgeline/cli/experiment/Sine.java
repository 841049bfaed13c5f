package dev.ridgeline.cli.experiment;

import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.cli.Console;
import dev.ridgeline.cli.theory.Curves;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Plot;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.problems.Analytic;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/** One sine, by Adam, by Levenberg-Marquardt and by an adaptive Chebyshev series. */
final class Sine {
    private static final int ROWS = 200;
    private static final int STEPS = 2000;
    private static final double RATE = 0.01;
    private static final double TOLERANCE = 1e-7;

    private Sine() {}

    static Findings run(Sizes sizes) {
        DoubleUnaryOperator sine = at -> Analytic.SINE.value(at);
        double[] x = Curves.between(-1, 1, 400);
        int rows = sizes.rows(ROWS);
        int steps = sizes.steps(STEPS);
        Trial.Task task = new Trial.Task(
                Analytic.SINE,
                Measure.rows(Curves.between(-1, 1, rows)),
                form -> Measure.largest(form, sine, x),
                sizes.seed(0));
        Trial adam = task.adam(sizes.widths(20).get(0), steps, RATE);
        Trial lm = task.levenbergMarquardt(TOLERANCE);
        Chebyshev series = Chebyshev.of(sine, -1, 1);
        double seriesError = task.error().applyAsDouble(series);
        Function<Approximant, double[]> errors =
                form -> Curves.map(x, at -> Math.abs(form.value(at) - sine.applyAsDouble(at)));
        double[] at = Arrays.stream(Curves.between(0, adam.losses().length - 1, 500))
                .map(Math::rint)
                .distinct()
                .toArray();
        return new Findings("Training on a sine")
                .say(
                        "A tanh layer learns sin(2 pi x) on [-1, 1]: by {} steps of Adam, and by Levenberg-Marquardt at a "
                                + "width of its own choice, aiming at an error of {}. The largest error is over 400 points.",
                        steps,
                        TOLERANCE)
                .table(
                        Trial.header("largest error"),
                        List.of(
                                adam.row(Measure.reference(
                                        rows == ROWS && steps == STEPS,
                                        Map.of(20, "0.0339 (0.017 to 0.070)"),
                                        adam.width())),
                                lm.row("-")))
                .say(
                        "An adaptive Chebyshev series takes {} coefficients and errs by {} (reference: 26 and 4.2e-15, at "
                                + "a tolerance of 1e-14).",
                        series.parameters(),
                        seriesError)
                .charts(
                        new Plot("Adam's fit", Axis.linear("x"), Axis.linear("value"))
                                .line("network", x, adam.form().values(Measure.rows(x)))
                                .guide("sin(2 pi x)", x, Curves.map(x, sine)),
                        new Plot("Adam's loss", Axis.linear("step"), Axis.log("mean squared error"))
                                .line("training loss", at, Curves.map(at, step -> adam.losses()[(int) step])),
                        new Plot("Three errors", Axis.linear("x"), Axis.log("error"))
                                .line("Adam", x, errors.apply(adam.form()))
                                .line("LM", x, errors.apply(lm.form()))
                                .line("Chebyshev", x, errors.apply(series)))
                .figures(
                        "runs",
                        List.of(adam.json(), lm.json()),
                        "chebyshev",
                        Console.object("length", series.parameters(), "error", seriesError));
    }
}
