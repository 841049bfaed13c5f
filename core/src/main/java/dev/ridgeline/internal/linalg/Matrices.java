package dev.ridgeline.internal.linalg;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.kernel.Scratch;
import java.util.Arrays;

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

    /** Sets the leading {@code rows} by {@code columns} corner to zero. */
    public static void clear(double[][] a, int rows, int columns) {
        for (int i = 0; i < rows; i++) {
            Arrays.fill(a[i], 0, columns, 0);
        }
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
        transpose(a, rows, 0, columns, t);
    }

    private static void transpose(double[][] a, int rows, int from, int to, double[][] t) {
        int i = 0;
        for (; i + 4 <= rows; i += 4) {
            double[] a0 = a[i], a1 = a[i + 1], a2 = a[i + 2], a3 = a[i + 3];
            for (int j = from; j < to; j++) {
                double[] row = t[j];
                row[i] = a0[j];
                row[i + 1] = a1[j];
                row[i + 2] = a2[j];
                row[i + 3] = a3[j];
            }
        }
        for (; i < rows; i++) {
            for (int j = from; j < to; j++) {
                t[j][i] = a[i][j];
            }
        }
    }

    /** The given columns of a matrix, in that order. */
    public static double[][] pick(double[][] a, int[] columns) {
        return Arrays.stream(a).map(row -> Vectors.pick(row, columns)).toArray(double[][]::new);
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
     * Adds the lower triangle of the Gram matrix of {@code size} vectors, of this length, to a {@link #square}. It spoils
     * some entries above the diagonal.
     */
    public static void addGram(double[][] vectors, int size, int length, double[][] gram) {
        try (Scratch scratch = Scratch.open()) {
            double[][] room = scratch.matrix(Scratch.BLOCK, Kernel.padded(size));
            double[][] byRow = new double[length][];
            Arrays.setAll(byRow, k -> room[k % Scratch.BLOCK]);
            for (int k = 0; k < length; k += Scratch.BLOCK) {
                int start = k;
                int end = Math.min(length, k + Scratch.BLOCK);
                long work = (long) size * size * (end - start) / 2;
                share(
                        end - start,
                        STRIPE,
                        work,
                        (from, to) -> transpose(vectors, size, start + from, start + to, byRow));
                // The longest stripes go first, so that the threads finish together.
                share(
                        size,
                        STRIPE,
                        work,
                        (first, last) ->
                                Kernel.BEST.multiplyLower(vectors, byRow, gram, size - last, size - first, start, end));
            }
        }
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
