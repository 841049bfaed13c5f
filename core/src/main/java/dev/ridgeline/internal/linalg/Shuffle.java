package dev.ridgeline.internal.linalg;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded permutations. */
public final class Shuffle {
    private Shuffle() {}

    /** The numbers below {@code count}, in random order. */
    public static int[] of(int count, SplittableRandom random) {
        int[] order = IntStream.range(0, count).toArray();
        inPlace(order, random);
        return order;
    }

    /** Puts the values in random order. */
    public static void inPlace(int[] values, SplittableRandom random) {
        for (int i = values.length - 1; i > 0; i--) {
            int j = random.nextInt(i + 1);
            int moved = values[i];
            values[i] = values[j];
            values[j] = moved;
        }
    }
}
