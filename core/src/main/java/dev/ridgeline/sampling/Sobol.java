package dev.ridgeline.sampling;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.hipparchus.random.SobolSequenceGenerator;

/**
 * Sobol's sequence in the unit cube, with a nested scrambling that the seed chooses. Every point is uniform in the cube,
 * and the first 2^k points still put one in each of the 2^k equal slices of any axis.
 */
public final class Sobol {
    /** The most dimensions. */
    public static final int MOST_DIMENSIONS = 1000;

    /** Rounds of hashing; after four, each digit depends on all those before it. */
    private static final int ROUNDS = 4;

    private final SobolSequenceGenerator sequence;
    private final long[][] keys;

    public Sobol(int dimension, long seed) {
        if (dimension < 1 || dimension > MOST_DIMENSIONS) {
            throw new IllegalArgumentException(
                    "Sobol points need 1 to " + MOST_DIMENSIONS + " inputs, but there are " + dimension);
        }
        SplittableRandom random = new SplittableRandom(seed).split();
        sequence = new SobolSequenceGenerator(dimension);
        keys = Stream.generate(() -> random.longs(ROUNDS).toArray())
                .limit(dimension)
                .toArray(long[][]::new);
    }

    /** The next point; each coordinate is at least 0 and below 1. */
    public double[] next() {
        double[] point = sequence.nextVector();
        for (int i = 0; i < point.length; i++) {
            point[i] = scramble(point[i], keys[i]);
        }
        return point;
    }

    /**
     * Owen's scrambling by hashing, after Laine and Karras (2011): with the digits reversed, adding a key and multiplying
     * by an even number carry only from earlier digits to later ones.
     */
    private static double scramble(double u, long[] keys) {
        long digits = Long.reverse((long) (u * 0x1p52) << 12);
        for (long key : keys) {
            digits += key;
            digits ^= digits * (Long.rotateLeft(key, 32) & -2);
        }
        return (double) (Long.reverse(digits) >>> 11) * 0x1p-53;
    }
}
