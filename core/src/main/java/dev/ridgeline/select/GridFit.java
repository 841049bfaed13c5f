package dev.ridgeline.select;

import dev.ridgeline.chebyshev.Barycentric;
import dev.ridgeline.chebyshev.Tensor;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Samples;
import dev.ridgeline.sampling.ChebyshevGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Recognises a table that is a Chebyshev grid, in any row order, and fits it by the DCT. */
final class GridFit {
    /** A shorter axis has no tail from which to judge the error, and may be an ordinary factorial design. */
    private static final int FEWEST = 5;

    /** A saved node may be off by this share of the gap to its neighbour; interpolation is stable well beyond that. */
    private static final double OFF_GAP = 0.2;

    /** And by this share of the range, which allows for three digits but not for another kind of grid. */
    private static final double OFF_RANGE = 3e-3;

    /** Interpolating from rounded nodes takes work that grows as the square of an axis' length. */
    private static final int MOST_RESAMPLED = 8193;

    private GridFit() {}

    /**
     * One input's distinct values, rising.
     *
     * @param span the interval on which they are Chebyshev points
     * @param exact whether they are the points of the second kind to the last few bits
     * @param firstKind whether they are the points of the first kind, which leave out the ends
     */
    private record Axis(double[] nodes, Input span, boolean exact, boolean firstKind) {}

    /** The output for samples of one output; empty unless they are a grid over their box and the settings allow it. */
    static Optional<Output> attempt(Samples samples, Settings settings) {
        if (!SeriesStatement.isAllowed(settings)
                || settings.degree().isPresent()
                || samples.rows() > ChebyshevGrid.MOST_POINTS) {
            return Optional.empty();
        }
        List<Axis> axes = new ArrayList<>();
        int rest = samples.rows();
        for (int i = 0; i < samples.x().length; i++) {
            Optional<Axis> axis = axis(samples.box().input(i), samples.x()[i]);
            if (axis.isEmpty() || rest % axis.get().nodes.length != 0) {
                return Optional.empty();
            }
            rest /= axis.get().nodes.length;
            axes.add(axis.get());
        }
        if (rest != 1 || samples.rows() < FEWEST) {
            return Optional.empty();
        }
        return ordered(samples, axes)
                .map(values -> fit(values, axes, samples.outputNames().get(0), settings));
    }

    private static Optional<Axis> axis(Input input, double[] column) {
        if (input.isConstant() || input.isCategory()) {
            return input.isCategory()
                    ? Optional.empty()
                    : Optional.of(new Axis(new double[] {input.lower() + 0.0}, input, true, false));
        }
        double[] sorted = Arrays.stream(column).map(x -> x + 0.0).sorted().toArray();
        double[] nodes = IntStream.range(0, sorted.length)
                .filter(k -> k == 0 || sorted[k] > sorted[k - 1])
                .mapToDouble(k -> sorted[k])
                .toArray();
        int n = nodes.length;
        if (n < FEWEST) {
            return Optional.empty();
        }
        double rounding = 8 * Math.ulp(Math.max(-nodes[0], nodes[n - 1]));
        for (boolean firstKind : new boolean[] {false, true}) {
            // The n points of the first kind are every other one of 2n + 1 of the second.
            double margin = firstKind ? (nodes[n - 1] - nodes[0]) / 2 * (1 / Math.cos(Math.PI / (2 * n)) - 1) : 0;
            double[] ideal = ChebyshevGrid.nodes(firstKind ? 2 * n + 1 : n, nodes[0] - margin, nodes[n - 1] + margin);
            double[] off = new double[n];
            Arrays.setAll(off, k -> Math.abs(nodes[k] - ideal[firstKind ? 2 * k + 1 : k]));
            boolean exact = !firstKind && Vectors.largest(off) <= rounding;
            boolean near = n <= MOST_RESAMPLED
                    && Vectors.largest(off) <= OFF_RANGE * input.width()
                    && IntStream.range(1, n)
                            .allMatch(k -> Math.max(off[k - 1], off[k]) <= OFF_GAP * (nodes[k] - nodes[k - 1]));
            // A box that reaches further than one gap past the grid would need extrapolation.
            double reach = margin + rounding + OFF_GAP * (nodes[1] - nodes[0]);
            if ((exact || near) && nodes[0] - input.lower() <= reach && input.upper() - nodes[n - 1] <= reach) {
                Input span = firstKind ? input : Input.numeric(input.name(), nodes[0], nodes[n - 1]);
                return Optional.of(new Axis(nodes, span, exact, firstKind));
            }
        }
        return Optional.empty();
    }

    /** The values in the grid's order; empty if a point is there twice, and so another is missing. */
    private static Optional<double[]> ordered(Samples samples, List<Axis> axes) {
        double[] values = Vectors.filled(samples.rows(), Double.NaN);
        for (int row = 0; row < values.length; row++) {
            int index = 0;
            for (int i = 0; i < axes.size(); i++) {
                double[] nodes = axes.get(i).nodes;
                index = index * nodes.length + Arrays.binarySearch(nodes, samples.x()[i][row] + 0.0);
            }
            if (!Double.isNaN(values[index])) {
                return Optional.empty();
            }
            values[index] = samples.y()[0][row];
        }
        return Optional.of(values);
    }

    /** Rounded nodes may have been rounded before the runs or after them. The right reading has the smaller tail. */
    private static Output fit(double[] values, List<Axis> axes, String name, Settings settings) {
        ChebyshevGrid grid = new ChebyshevGrid(
                new Domain(axes.stream().map(Axis::span).toList()),
                axes.stream().mapToInt(axis -> axis.nodes.length).toArray());
        Tensor tensor = Tensor.of(resampled(values, axes, axis -> !axis.exact), grid);
        if (axes.stream().anyMatch(axis -> !axis.exact && !axis.firstKind)) {
            Tensor roundedAfter = Tensor.of(resampled(values, axes, Axis::firstKind), grid);
            tensor = 2 * roundedAfter.tail().rmse() < tensor.tail().rmse() ? roundedAfter : tensor;
        }
        String reason = "The rows are a Chebyshev grid of " + ChebyshevGrid.shape(grid.sizes())
                + " points, so a cosine transform gives the series.";
        Output output = SeriesStatement.ofTail(name, tensor, values, settings, reason);
        return SeriesSlopes.stated(output, output.form(), grid.domain());
    }

    private static double[] resampled(double[] values, List<Axis> axes, Predicate<Axis> chosen) {
        double[] moved = values;
        int stride = values.length;
        for (Axis axis : axes) {
            stride /= axis.nodes.length;
            if (chosen.test(axis)) {
                double[] ideal = ChebyshevGrid.nodes(axis.nodes.length, axis.span.lower(), axis.span.upper());
                moved = Barycentric.resample(moved, stride, axis.nodes, ideal);
            }
        }
        return moved;
    }
}
