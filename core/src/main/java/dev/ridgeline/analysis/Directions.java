package dev.ridgeline.analysis;

import dev.ridgeline.analysis.Findings.Direction;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The active directions of Constantine (2015), along which a function changes most on average. */
final class Directions {
    /** Gradients in one draw. */
    private static final int MOST_POINTS = 1024;

    private Directions() {}

    static List<Direction> overBox(Approximant form, Domain box) {
        Space space = new Space(box);
        int count = Space.affordable(form, 8 * Space.DRAWS, 128, MOST_POINTS);
        return of(form, space, Parallel.map(Space.DRAWS, seed -> space.points(count, seed)));
    }

    static List<Direction> overRows(Approximant form, Domain box, double[][] rows) {
        int draws = Math.min(Space.DRAWS, rows.length);
        return of(
                form,
                new Space(box),
                IntStream.range(0, draws)
                        .mapToObj(first -> IntStream.iterate(first, j -> j < rows.length, j -> j + draws)
                                .mapToObj(j -> rows[j])
                                .toArray(double[][]::new))
                        .toList());
    }

    /** None if the form has no slope, or one that overflows. */
    private static List<Direction> of(Approximant form, Space space, List<double[][]> draws) {
        int[] inputs = space.continuous();
        List<double[][]> slopes = Parallel.map(draws.size(), r -> slopes(form, space.box(), inputs, draws.get(r)));
        double scale = slopes.stream()
                .flatMap(Arrays::stream)
                .flatMapToDouble(Arrays::stream)
                .map(Math::abs)
                .max()
                .orElse(0);
        if (!(scale > 0 && Double.isFinite(1 / scale) && Double.isFinite(scale))) {
            return List.of();
        }
        slopes.stream().flatMap(Arrays::stream).forEach(slope -> Vectors.scale(slope, 1 / scale, 0, inputs.length));
        List<double[][]> moments = Parallel.map(draws.size(), r -> Axes.secondMoment(slopes.get(r)));
        double[][] pooled = new double[inputs.length][];
        Arrays.setAll(
                pooled, a -> Axes.mean(moments.stream().map(moment -> moment[a]).toArray(double[][]::new)));
        double[] traces = moments.stream()
                .mapToDouble(moment -> IntStream.range(0, inputs.length)
                        .mapToDouble(a -> moment[a][a])
                        .sum())
                .toArray();
        return Axes.of(pooled).stream()
                .map(axis -> {
                    double[] parts = moments.stream()
                            .mapToDouble(moment -> along(moment, axis))
                            .toArray();
                    double[] vector = new double[form.inputs()];
                    IntStream.range(0, inputs.length).forEach(a -> vector[inputs[a]] = axis[a]);
                    return new Direction(Estimate.share(parts, traces).within(0, 1), vector);
                })
                .toList();
    }

    private static double[][] slopes(Approximant form, Domain box, int[] inputs, double[][] points) {
        double[][] slopes = Matrices.pick(form.gradients(points), inputs);
        double[] widths =
                Arrays.stream(inputs).mapToDouble(i -> box.input(i).width()).toArray();
        for (double[] slope : slopes) {
            Arrays.setAll(slope, a -> slope[a] * widths[a]);
        }
        return slopes;
    }

    private static double along(double[][] moment, double[] axis) {
        return Vectors.dot(
                axis,
                Arrays.stream(moment).mapToDouble(row -> Vectors.dot(row, axis)).toArray());
    }
}
