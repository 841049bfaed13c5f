package dev.ridgeline.internal.linalg;

import dev.ridgeline.internal.kernel.Arithmetic;
import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Parallel;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Products and copies of matrices held as arrays of rows. */
public final class Matrices {
    /** Rows of a product that one thread takes at a time. */
    private static final int STRIPE = 48;

    /** Multiply-adds below which handing work to another thread costs more than it saves. */
    private static final long WORTH_SHARING = 1_500_000;

    private Matrices() {}

    /** A deep copy. */
    public static double[][] copy(double[][] a) {
        return Arrays.stream(a).map(double[]::clone).toArray(double[][]::new);
    }

    /** A vector that repeats one value. */
    public static double[] filled(int length, double value) {
        double[] vector = new double[length];
        Arrays.fill(vector, value);
        return vector;
    }

    /** Sets the leading {@code rows} by {@code columns} corner to zero. */
    public static void clear(double[][] a, int rows, int columns) {
        for (int i = 0; i < rows; i++) {
            Arrays.fill(a[i], 0, columns, 0);
        }
    }

    /** Multiplies a half-open range of a vector by a factor. */
    public static void scale(double[] vector, double factor, int from, int to) {
        for (int j = from; j < to; j++) {
            vector[j] *= factor;
        }
    }

    /** Adds a multiple of one vector to another, over a half-open range. */
    public static void addMultiple(double factor, double[] term, double[] sum, int from, int to) {
        for (int j = from; j < to; j++) {
            sum[j] = Arithmetic.fma(factor, term[j], sum[j]);
        }
    }

    /** The number of different values in a vector. */
    public static int distinct(double[] vector) {
        double[] sorted = vector.clone();
        Arrays.sort(sorted);
        int count = 0;
        for (int j = 0; j < sorted.length; j++) {
            count += j == 0 || sorted[j] > sorted[j - 1] ? 1 : 0;
        }
        return count;
    }

    /** Adds a times b to c on this thread, where a has the given rows and depth, and b the given columns. */
    public static void addProduct(double[][] a, double[][] b, double[][] c, int rows, int depth, int columns) {
        Kernel.BEST.multiply(a, b, c, 0, rows, 0, depth, 0, columns);
    }

    /** The transpose of a matrix with this many columns. */
    public static double[][] transposed(double[][] a, int columns) {
        double[][] t = new double[columns][a.length];
        transpose(a, a.length, columns, t);
        return t;
    }

    /** Writes the transpose of a's leading {@code rows} by {@code columns} corner into t's. */
    public static void transpose(double[][] a, int rows, int columns, double[][] t) {
        int i = 0;
        for (; i + 4 <= rows; i += 4) {
            double[] a0 = a[i], a1 = a[i + 1], a2 = a[i + 2], a3 = a[i + 3];
            for (int j = 0; j < columns; j++) {
                double[] row = t[j];
                row[i] = a0[j];
                row[i + 1] = a1[j];
                row[i + 2] = a2[j];
                row[i + 3] = a3[j];
            }
        }
        for (; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                t[j][i] = a[i][j];
            }
        }
    }

    /** This many indices below {@code length}, evenly spaced from 0. */
    public static int[] evenlySpaced(int count, int length) {
        return IntStream.range(0, count)
                .map(i -> (int) ((long) i * length / count))
                .toArray();
    }

    /** The given columns of a matrix, in that order. */
    public static double[][] pick(double[][] a, int[] columns) {
        return Arrays.stream(a).map(row -> pick(row, columns)).toArray(double[][]::new);
    }

    /** The given elements, in that order. */
    public static double[] pick(double[] a, int[] indices) {
        double[] picked = new double[indices.length];
        for (int j = 0; j < indices.length; j++) {
            picked[j] = a[indices[j]];
        }
        return picked;
    }

    /** {@link Kernel#multiply} on all threads. */
    public static void multiply(
            double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1, int j0, int j1) {
        long work = (long) (i1 - i0) * (k1 - k0) * (j1 - j0);
        if (i1 - i0 > 2 * STRIPE) {
            share(
                    i1 - i0,
                    STRIPE,
                    work,
                    (from, to) -> Kernel.BEST.multiply(a, b, c, i0 + from, i0 + to, k0, k1, j0, j1));
        } else {
            share(
                    j1 - j0,
                    2 * STRIPE,
                    work,
                    (from, to) -> Kernel.BEST.multiply(a, b, c, i0, i1, k0, k1, j0 + from, j0 + to));
        }
    }

    /**
     * Adds the lower triangle of the Gram matrix of {@code size} vectors to {@code gram}, spoiling some entries above the
     * diagonal.
     *
     * @param vectors the vectors, of this {@code length}
     * @param transpose their transpose; its rows, and the Gram matrix's, have {@link Kernel#padded} length
     */
    public static void addGram(double[][] vectors, double[][] transpose, int size, int length, double[][] gram) {
        int stripe = size > 8 * STRIPE ? 2 * STRIPE : STRIPE;
        // The longest stripes go first, so that the threads finish together.
        share(
                size,
                stripe,
                (long) size * size * length / 2,
                (first, last) ->
                        Kernel.BEST.multiplyLower(vectors, transpose, gram, size - last, size - first, 0, length));
    }

    /** A square matrix of zeros whose rows have {@link Kernel#padded} length. */
    public static double[][] square(int size) {
        return new double[size][Kernel.padded(size)];
    }

    /** Runs a task over {@code 0..length}, in pieces on all threads if it has enough multiply-adds. */
    public static void share(int length, int piece, long work, Parallel.Range task) {
        if (work < WORTH_SHARING) {
            task.run(0, length);
        } else {
            Parallel.forRanges(length, piece, task);
        }
    }
}
