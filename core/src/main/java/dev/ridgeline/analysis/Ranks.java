package dev.ridgeline.analysis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Picks from arrays of figures. Ties go to the lower index, and NaN comes last. */
final class Ranks {
    private Ranks() {}

    /** The indices of at most this many of the lowest values, lowest first. */
    static int[] lowest(double[] values, int count) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        double limit = sorted[Math.min(count, sorted.length) - 1];
        return IntStream.range(0, values.length)
                .filter(j -> Double.compare(values[j], limit) <= 0)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> values[j]))
                .limit(count)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The index of the lowest value. */
    static int lowest(double[] values) {
        int best = 0;
        for (int j = 1; j < values.length; j++) {
            best = Double.compare(values[j], values[best]) < 0 ? j : best;
        }
        return best;
    }
}
