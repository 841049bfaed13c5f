package dev.ridgeline.model;

import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Blocks;
import dev.ridgeline.internal.linalg.Distances;
import dev.ridgeline.internal.linalg.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a model's data lie, kept as at most {@link #MOST} of its rows. A table with fewer distinct rows keeps them all.
 * Otherwise the first half are a stratified sample, and the rest are spread as widely as they can be. Distances are
 * Euclidean, with each input scaled to run from -1 to 1 over the box.
 */
public final class Coverage {
    /** Enough anchors to show a hole in the data, and few enough that an interval costs about as much as a value. */
    public static final int MOST = 256;

    /** Rows looked at when anchors are chosen. */
    public static final int POOL = 8192;

    private final int inputs;
    private final double[][] anchors;
    private final List<Feature> axes;
    private final Distances distances;

    /** Coverage by these rows; with none, every point is at distance 0. */
    public Coverage(Domain box, double[][] anchors) {
        this.inputs = box.dimension();
        this.anchors = Matrices.copy(anchors);
        this.axes = axes(box);
        this.distances = new Distances(
                Arrays.stream(anchors)
                        .map(row -> scaled(axes, Approximant.requireLength(row, box.dimension())))
                        .toArray(double[][]::new),
                axes.size());
    }

    /** For a model that was checked all over its box. */
    public static Coverage everywhere(Domain box) {
        return new Coverage(box, new double[0][]);
    }

    /** The coverage of a table. */
    public static Coverage of(Samples samples) {
        return new Coverage(samples.box(), Anchors.choose(samples, axes(samples.box())));
    }

    /** The anchors, one per row, in the user's units. */
    public double[][] anchors() {
        return Matrices.copy(anchors);
    }

    /** The anchors that stand for the table in an average, with like rows next to each other. */
    public double[][] sample() {
        return Matrices.copy(anchors.length < MOST ? anchors : Arrays.copyOf(anchors, MOST / 2));
    }

    /** The distance from each row to the nearest anchor, on all threads. */
    public double[] distances(double[][] rows) {
        return Blocks.valuesOfRows(rows, inputs, this::distances);
    }

    /** Writes the distance from each point of a block to the nearest anchor. */
    public void distances(double[][] x, int count, double[] into) {
        Arrays.fill(into, 0, count, anchors.length == 0 ? 0 : Double.POSITIVE_INFINITY);
        try (Scratch scratch = Scratch.open()) {
            double[][] scaled = scratch.block(axes.size());
            for (int a = 0; a < axes.size(); a++) {
                for (int j = 0; j < count; j++) {
                    scaled[a][j] = axes.get(a).of(x[axes.get(a).input()][j]);
                }
            }
            double[][] lifted = distances.lift(scaled, count, scratch);
            double[][] squares = scratch.block(Distances.STRIP);
            for (int first = 0; first < anchors.length; first += Distances.STRIP) {
                int last = Math.min(anchors.length, first + Distances.STRIP);
                distances.fromLifted(lifted, count, first, last, squares);
                for (int c = 0; c < last - first; c++) {
                    keepSmaller(squares[c], into, count);
                }
            }
        }
        for (int j = 0; j < count; j++) {
            into[j] = Math.sqrt(Math.max(0, into[j]));
        }
    }

    /** The distance from a row of the data to the nearest anchor that is not that row. */
    public double distanceFromOthers(double[] row) {
        try (Scratch scratch = Scratch.open()) {
            double[] squares = scratch.vector(anchors.length);
            distances.from(scaled(axes, row), squares, scratch);
            double least = Double.POSITIVE_INFINITY;
            for (int c = 0; c < anchors.length; c++) {
                least = squares[c] < least && !Arrays.equals(anchors[c], row) ? squares[c] : least;
            }
            return Double.isFinite(least) ? Math.sqrt(Math.max(0, least)) : 0;
        }
    }

    private static void keepSmaller(double[] candidates, double[] least, int count) {
        for (int j = 0; j < count; j++) {
            least[j] = Math.min(least[j], candidates[j]);
        }
    }

    private static List<Feature> axes(Domain box) {
        return IntStream.range(0, box.dimension())
                .filter(i -> !box.input(i).isConstant())
                .mapToObj(i -> Feature.spanning(
                        i,
                        Feature.Kind.LINEAR,
                        0,
                        box.input(i).lower(),
                        box.input(i).upper()))
                .toList();
    }

    static double[] scaled(List<Feature> axes, double[] row) {
        return axes.stream().mapToDouble(axis -> axis.of(row[axis.input()])).toArray();
    }
}
