package dev.ridgeline.internal.linalg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Groups of points that are near each other: the leaves of a k-d tree. */
public final class Neighbourhoods {
    private Neighbourhoods() {}

    /** The indices of the points, one per row, in groups of at most this size. */
    public static List<int[]> of(double[][] points, int most) {
        List<int[]> groups = new ArrayList<>();
        split(points, IntStream.range(0, points.length).toArray(), (points.length + most - 1) / most, groups);
        return groups;
    }

    private static void split(double[][] points, int[] members, int parts, List<int[]> groups) {
        if (parts == 1) {
            groups.add(members);
            return;
        }
        double[] spreads = IntStream.range(0, points[0].length)
                .mapToDouble(axis -> spread(points, members, axis))
                .toArray();
        int widest = IntStream.range(0, spreads.length)
                .reduce((a, b) -> spreads[b] > spreads[a] ? b : a)
                .orElseThrow();
        int[] sorted = Arrays.stream(members)
                .boxed()
                .sorted(Comparator.comparingDouble(m -> points[m][widest]))
                .mapToInt(m -> m)
                .toArray();
        int cut = (int) ((long) members.length * (parts / 2) / parts);
        split(points, Arrays.copyOfRange(sorted, 0, cut), parts / 2, groups);
        split(points, Arrays.copyOfRange(sorted, cut, sorted.length), parts - parts / 2, groups);
    }

    private static double spread(double[][] points, int[] members, int axis) {
        double mean = Arrays.stream(members)
                .mapToDouble(m -> points[m][axis])
                .average()
                .orElseThrow();
        return Arrays.stream(members)
                .mapToDouble(m -> Math.abs(points[m][axis] - mean))
                .sum();
    }
}
