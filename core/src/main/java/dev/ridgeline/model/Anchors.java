package dev.ridgeline.model;

import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Distances;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses the rows that a {@link Coverage} keeps. */
final class Anchors {
    /** How much more an output's range counts than an input's when rows are split, since averages are of outputs. */
    private static final double OUTPUT_WEIGHT = 4;

    /** A squared distance this small, per input, is the rounding of a repeated row. */
    private static final double REPEAT = 1e-13;

    private final SplittableRandom random = new SplittableRandom(0);
    private final Samples pool;
    private final double[][] scaled;
    private final Distances toPool;

    private Anchors(Samples samples, List<Feature> axes) {
        long rows = samples.rows();
        int size = (int) Math.min(Coverage.POOL, rows);
        // A fixed stride could fall in step with a table that is a grid.
        this.pool = samples.pick(IntStream.range(0, size)
                .map(i -> (int) random.nextLong(i * rows / size, (i + 1) * rows / size))
                .toArray());
        this.scaled = IntStream.range(0, size)
                .mapToObj(i -> Coverage.scaled(axes, pool.row(i)))
                .toArray(double[][]::new);
        this.toPool = new Distances(scaled, axes.size());
    }

    static double[][] choose(Samples samples, List<Feature> axes) {
        Anchors anchors = new Anchors(samples, axes);
        List<Integer> chosen = anchors.spreadFrom(List.of(0), REPEAT * axes.size());
        if (chosen.size() == Coverage.MOST) {
            chosen = anchors.spreadFrom(anchors.sampleAndExtremes(), Double.NEGATIVE_INFINITY);
        }
        return chosen.stream().map(anchors.pool::row).toArray(double[][]::new);
    }

    /** Farthest-first traversal, until no row is further than this squared distance from those chosen. */
    private List<Integer> spreadFrom(List<Integer> start, double least) {
        List<Integer> chosen = new ArrayList<>(start);
        double[] nearest = Vectors.filled(scaled.length, Double.POSITIVE_INFINITY);
        double[] latest = new double[scaled.length];
        for (int k = 0; k < chosen.size() && chosen.size() < Coverage.MOST; k++) {
            try (Scratch scratch = Scratch.open()) {
                toPool.from(scaled[chosen.get(k)], latest, scratch);
            }
            int next = 0;
            for (int i = 0; i < nearest.length; i++) {
                nearest[i] = Math.min(nearest[i], latest[i]);
                next = nearest[i] > nearest[next] ? i : next;
            }
            if (k == chosen.size() - 1 && nearest[next] > least) {
                chosen.add(next);
            }
        }
        return chosen;
    }

    /** The stratified sample, then the rows at which the outputs are lowest and highest. */
    private List<Integer> sampleAndExtremes() {
        List<double[]> columns = new ArrayList<>(List.of(Matrices.transposed(scaled, scaled[0].length)));
        List<Integer> extremes = new ArrayList<>();
        for (double[] y : pool.y()) {
            DoubleSummaryStatistics range =
                    Arrays.stream(y).filter(Double::isFinite).summaryStatistics();
            if (range.getMin() < range.getMax()) {
                Feature unit = Feature.spanning(0, Feature.Kind.LINEAR, 0, range.getMin(), range.getMax());
                double[] column = Arrays.stream(y)
                        .map(value -> Double.isNaN(value) ? 0 : OUTPUT_WEIGHT * unit.of(value))
                        .toArray();
                columns.add(column);
                extremes.add(Collections.min(everyRow(), by(column)));
                extremes.add(Collections.max(everyRow(), by(column)));
            }
        }
        List<Integer> chosen = new ArrayList<>();
        stratify(everyRow(), columns, Coverage.MOST / 2, chosen);
        extremes.stream()
                .distinct()
                .limit(Coverage.MOST / 8)
                .filter(row -> !chosen.contains(row))
                .forEach(chosen::add);
        return chosen;
    }

    /** Halves the rows by their widest column until there are this many parts, and draws one row from each. */
    private void stratify(List<Integer> rows, List<double[]> columns, int parts, List<Integer> into) {
        if (parts == 1) {
            into.add(rows.get(random.nextInt(rows.size())));
            return;
        }
        rows.sort(by(Collections.max(columns, Comparator.comparingDouble(column -> {
            DoubleSummaryStatistics range =
                    rows.stream().mapToDouble(row -> column[row]).summaryStatistics();
            return range.getMax() - range.getMin();
        }))));
        int half = (rows.size() + random.nextInt(2)) / 2;
        stratify(rows.subList(0, half), columns, parts / 2, into);
        stratify(rows.subList(half, rows.size()), columns, parts / 2, into);
    }

    private List<Integer> everyRow() {
        return IntStream.range(0, scaled.length).boxed().collect(Collectors.toCollection(ArrayList::new));
    }

    private static Comparator<Integer> by(double[] column) {
        return Comparator.comparingDouble(row -> column[row]);
    }
}
