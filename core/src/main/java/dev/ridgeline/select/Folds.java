package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Shuffle;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Samples;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A table's rows in a seeded random order in which repeats of one point stay together, so that no split parts them. */
final class Folds {
    private final Samples samples;
    private final int[] order;
    private final int[] starts;

    Folds(Samples samples, long seed) {
        int n = samples.rows();
        long[] hashes = new long[n];
        Arrays.fill(hashes, new SplittableRandom(seed).nextLong());
        for (int i = 0; i < samples.x().length; i++) {
            double[] column = samples.x()[i];
            for (int row = 0; row < n && !samples.box().input(i).isConstant(); row++) {
                long mixed = (hashes[row] ^ Double.doubleToLongBits(column[row] + 0.0)) * 0x9E3779B97F4A7C15L;
                hashes[row] = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L + (mixed >>> 29);
            }
        }
        // A model of categories alone is only ever asked about points that it has seen, so there each row stands alone.
        if (samples.box().inputs().stream().allMatch(input -> input.isCategory() || input.isConstant())) {
            Arrays.setAll(hashes, row -> row);
        }
        // The order comes from each point's first row, not its numbers, so that a change of units changes no split.
        long[] distinct = Arrays.stream(hashes).sorted().toArray();
        int[] ranks = Shuffle.of(n, new SplittableRandom(seed));
        int[] firstRows = new int[n];
        long[] keys = new long[n];
        for (int row = 0; row < n; row++) {
            int point = Arrays.binarySearch(distinct, hashes[row]);
            firstRows[point] = firstRows[point] == 0 ? row + 1 : firstRows[point];
            keys[row] = (long) ranks[firstRows[point] - 1] << 32 | row;
        }
        Arrays.sort(keys);
        this.samples = samples;
        this.order = Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
        this.starts = IntStream.rangeClosed(0, n)
                .filter(i -> i == 0 || i == n || keys[i] >>> 32 != keys[i - 1] >>> 32)
                .toArray();
    }

    /** The number of distinct points. */
    int points() {
        return starts.length - 1;
    }

    /** The rows of the points in a half-open range. */
    Samples between(int from, int to) {
        return samples.pick(Arrays.copyOfRange(order, starts[from], starts[to]));
    }

    /** The rows of all other points. */
    Samples outside(int from, int to) {
        return samples.pick(
                IntStream.concat(Arrays.stream(order, 0, starts[from]), Arrays.stream(order, starts[to], order.length))
                        .toArray());
    }

    /** The deviation of the output among repeats of a point; 0 if no point is repeated. */
    double pureError() {
        DoubleStream.Builder deviations = DoubleStream.builder();
        for (int point = 0; point < points(); point++) {
            int repeats = starts[point + 1] - starts[point];
            if (repeats > 1) {
                double[] values =
                        Vectors.pick(samples.y()[0], Arrays.copyOfRange(order, starts[point], starts[point + 1]));
                deviations.add(Moments.of(values).deviation() * Math.sqrt(repeats / (repeats - 1.0)));
            }
        }
        return Vectors.rms(deviations.build().toArray());
    }

    /** At most this many of the rows, evenly spaced. */
    static Samples thinned(Samples samples, int most) {
        return samples.rows() <= most ? samples : samples.pick(Vectors.evenlySpaced(most, samples.rows()));
    }
}
