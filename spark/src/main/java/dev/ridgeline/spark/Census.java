package dev.ridgeline.spark;

import dev.ridgeline.internal.linalg.Vectors;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * What one pass over a table finds: each column's range, and a sample of its rows. The sample is the distinct rows with
 * the lowest seeded hashes, so it does not depend on their order, their partitions or a task's retries.
 */
final class Census implements Serializable {
    /** Rows of each level that the sample holds even if the level is rare. */
    private static final int PER_LEVEL = 8;

    private static final long serialVersionUID = 1;

    final double[] lowest;
    final double[] highest;

    /** Rows that have every input and an output. */
    long usable;

    long incomplete;

    private final boolean[] categories;
    private final int size;
    private final long seed;
    private final TreeMap<Long, double[]> sample = new TreeMap<>();
    private final HashMap<Long, TreeMap<Long, double[]>> byLevel = new HashMap<>();

    /** For rows that hold one number for each flag, which marks a category, and then the outputs. */
    Census(boolean[] categories, int outputs, int size, long seed) {
        this.categories = categories;
        this.size = size;
        this.seed = seed;
        this.lowest = Vectors.filled(categories.length + outputs, Double.POSITIVE_INFINITY);
        this.highest = Vectors.filled(categories.length + outputs, Double.NEGATIVE_INFINITY);
    }

    /** Whether a row has all its inputs, which come first, and an output. */
    static boolean isUsable(double[] row, int inputs) {
        boolean complete = true;
        boolean known = false;
        for (int c = 0; c < row.length; c++) {
            complete &= c >= inputs || !Double.isNaN(row[c]);
            known |= c >= inputs && !Double.isNaN(row[c]);
        }
        return complete && known;
    }

    /** A hash of a row's first few numbers. */
    static long hash(double[] row, int length, long seed) {
        long hash = seed;
        for (int c = 0; c < length; c++) {
            hash = new SplittableRandom(new SplittableRandom(hash).nextLong() ^ Double.doubleToLongBits(row[c] + 0.0))
                    .nextLong();
        }
        return hash;
    }

    Census add(double[] row) {
        if (!isUsable(row, categories.length)) {
            incomplete++;
            return this;
        }
        usable++;
        widen(row, row);
        long key = hash(row, row.length, seed);
        offer(sample, size, key, row);
        for (int i = 0; i < categories.length; i++) {
            if (categories[i]) {
                offer(ofLevel((long) i << Integer.SIZE | (int) row[i]), PER_LEVEL, key, row);
            }
        }
        return this;
    }

    Census merge(Census other) {
        usable += other.usable;
        incomplete += other.incomplete;
        widen(other.lowest, other.highest);
        other.sample.forEach((key, row) -> offer(sample, size, key, row));
        other.byLevel.forEach((level, rows) -> rows.forEach((key, row) -> offer(ofLevel(level), PER_LEVEL, key, row)));
        return this;
    }

    /** The sample, in an order as good as random. */
    List<double[]> sample() {
        return List.copyOf(sample.values());
    }

    /** At most this many rows: a few of each level, up to half of them, and then the start of the sample. */
    List<double[]> training(int rows) {
        TreeMap<Long, double[]> chosen = new TreeMap<>();
        List<List<Map.Entry<Long, double[]>>> levels = new TreeMap<>(byLevel)
                .values().stream().map(kept -> List.copyOf(kept.entrySet())).toList();
        for (int round = 0; round < PER_LEVEL; round++) {
            for (List<Map.Entry<Long, double[]>> level : levels) {
                if (round < level.size() && chosen.size() < rows / 2) {
                    chosen.put(level.get(round).getKey(), level.get(round).getValue());
                }
            }
        }
        sample.forEach((key, row) -> {
            if (chosen.size() < rows) {
                chosen.put(key, row);
            }
        });
        return List.copyOf(chosen.values());
    }

    private NavigableMap<Long, double[]> ofLevel(long level) {
        return byLevel.computeIfAbsent(level, unseen -> new TreeMap<>());
    }

    /** A NaN fails both comparisons. */
    private void widen(double[] low, double[] high) {
        for (int c = 0; c < lowest.length; c++) {
            lowest[c] = low[c] < lowest[c] ? low[c] : lowest[c];
            highest[c] = high[c] > highest[c] ? high[c] : highest[c];
        }
    }

    private static void offer(NavigableMap<Long, double[]> kept, int most, long key, double[] row) {
        if (kept.size() < most || key < kept.lastKey()) {
            kept.put(key, row);
            if (kept.size() > most) {
                kept.pollLastEntry();
            }
        }
    }
}
