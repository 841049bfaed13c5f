package dev.ridgeline.cli.experiment;

import dev.ridgeline.cli.theory.Curves;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Chart;
import dev.ridgeline.io.report.HeatMap;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.problems.Problem;
import java.util.Arrays;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Errors of a form against the function that it stands for, and the reference values to show beside them. */
final class Measure {
    /** Cells along each side of a map; more would only make the page slow. */
    private static final int CELLS = 41;

    private Measure() {}

    /** The square's grid with this many points a side, edges included. */
    static double[][] square(int side) {
        double[] axis = Curves.between(-1, 1, side);
        return IntStream.range(0, side * side)
                .mapToObj(i -> new double[] {axis[i / side], axis[i % side]})
                .toArray(double[][]::new);
    }

    static double rmse(Approximant form, ToDoubleFunction<double[]> truth, double[][] rows) {
        return Math.sqrt(errors(form, truth, rows).map(e -> e * e).average().orElseThrow());
    }

    /** The largest error over points of a line. */
    static double largest(Approximant form, DoubleUnaryOperator truth, double[] x) {
        return errors(form, point -> truth.applyAsDouble(point[0]), rows(x))
                .max()
                .orElseThrow();
    }

    /** Points of a line as rows. */
    static double[][] rows(double[] x) {
        return Arrays.stream(x).mapToObj(at -> new double[] {at}).toArray(double[][]::new);
    }

    private static DoubleStream errors(Approximant form, ToDoubleFunction<double[]> truth, double[][] rows) {
        double[] values = form.values(rows);
        return IntStream.range(0, rows.length).mapToDouble(i -> Math.abs(values[i] - truth.applyAsDouble(rows[i])));
    }

    /** A form of two inputs over the square, and beside it the form less the truth. */
    static Chart[] maps(String title, Approximant form, Problem truth) {
        double[] axis = Curves.between(-1, 1, CELLS);
        double[][] values = Curves.grid(axis, axis, (x, y) -> form.value(x, y));
        double[][] errors = Curves.grid(axis, axis, (x, y) -> Math.abs(form.value(x, y) - truth.value(x, y)));
        return new Chart[] {
            new HeatMap(title, "x", axis, "y", axis, Axis.linear("value"), values),
            new HeatMap("Its error", "x", axis, "y", axis, Axis.linear("error"), errors)
        };
    }

    /** The reference value for a size, or a dash if there is none or other sizes differ from the reference's. */
    static String reference(boolean applies, Map<Integer, String> values, int size) {
        return applies ? values.getOrDefault(size, "-") : "-";
    }
}
