package dev.ridgeline.internal.kernel;

import static dev.ridgeline.internal.kernel.VectorKernel.L;
import static dev.ridgeline.internal.kernel.VectorKernel.S;
import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import org.jspecify.annotations.Nullable;

/** The vector kernel's matrix product, blocked for the caches and the registers. */
final class VectorProduct {
    /** Columns in a tile. */
    private static final int WIDTH = 3 * L;

    /** A strip of b this deep and one tile wide stays in the first-level cache while the rows of a pass over it. */
    private static final int DEPTH = 2304 / WIDTH;

    /** This many rows of a, at that depth, stay in the second-level cache while the strips pass. */
    private static final int HEIGHT = 144;

    private static final ThreadLocal<double[]> STRIP = ThreadLocal.withInitial(() -> new double[DEPTH * WIDTH]);

    private VectorProduct() {}

    /**
     * {@link Kernel#multiply} over at least a vector of columns.
     *
     * @param offsets what each row's sums start from, in place of c
     * @param lower whether to skip the tiles above the diagonal
     */
    static void sweep(
            double[][] a,
            double[][] b,
            double[][] c,
            double @Nullable [] offsets,
            int i0,
            int i1,
            int k0,
            int k1,
            int j0,
            int j1,
            boolean lower) {
        double[] strip = STRIP.get();
        for (int top = i0; top < i1; top += HEIGHT) {
            int bottom = Math.min(i1, top + HEIGHT);
            int edge = lower ? Kernel.padded(bottom) : j1;
            for (int k = k0; k < k1; k += DEPTH) {
                int depth = Math.min(DEPTH, k1 - k);
                for (int j = j0, end; j < edge; j = end) {
                    end = VectorKernel.endOfGroup(j, edge, WIDTH);
                    pack(b, strip, k, depth, j, end - L);
                    for (int i = lower ? Math.max(top, j) : top; i < bottom; i += 3) {
                        tile(a, strip, c, k == k0 ? offsets : null, i, bottom - 1, k, depth, j, end - L);
                    }
                }
            }
        }
    }

    /** In one flat array, the JIT checks a strip's bounds once a tile and not once a row. */
    private static void pack(double[][] b, double[] strip, int k0, int depth, int left, int right) {
        int middle = Math.min(left + L, right);
        for (int k = 0; k < depth; k++) {
            double[] row = b[k0 + k];
            fromArray(S, row, left).intoArray(strip, k * WIDTH);
            fromArray(S, row, middle).intoArray(strip, k * WIDTH + L);
            fromArray(S, row, right).intoArray(strip, k * WIDTH + 2 * L);
        }
    }

    /**
     * Three rows by three vectors; rows past the last repeat it. Nine sums keep two fma units busy, and with ten or more
     * the JIT spills registers on AVX2 and runs at half the speed.
     */
    private static void tile(
            double[][] a,
            double[] strip,
            double[][] c,
            double @Nullable [] offsets,
            int i,
            int last,
            int k0,
            int depth,
            int left,
            int right) {
        int second = Math.min(i + 1, last), third = Math.min(i + 2, last), middle = Math.min(left + L, right);
        double[] a0 = a[i], a1 = a[second], a2 = a[third];
        double[] c0 = c[i], c1 = c[second], c2 = c[third];
        DoubleVector s00, s01, s02, s10, s11, s12, s20, s21, s22;
        if (offsets == null) {
            s00 = fromArray(S, c0, left);
            s01 = fromArray(S, c0, middle);
            s02 = fromArray(S, c0, right);
            s10 = fromArray(S, c1, left);
            s11 = fromArray(S, c1, middle);
            s12 = fromArray(S, c1, right);
            s20 = fromArray(S, c2, left);
            s21 = fromArray(S, c2, middle);
            s22 = fromArray(S, c2, right);
        } else {
            s00 = s01 = s02 = broadcast(S, offsets[i]);
            s10 = s11 = s12 = broadcast(S, offsets[second]);
            s20 = s21 = s22 = broadcast(S, offsets[third]);
        }
        for (int k = 0; k < depth; k++) {
            DoubleVector b2 = fromArray(S, strip, k * WIDTH + 2 * L);
            DoubleVector b1 = fromArray(S, strip, k * WIDTH + L);
            DoubleVector b0 = fromArray(S, strip, k * WIDTH);
            DoubleVector factor = broadcast(S, a0[k0 + k]);
            s00 = factor.fma(b0, s00);
            s01 = factor.fma(b1, s01);
            s02 = factor.fma(b2, s02);
            factor = broadcast(S, a1[k0 + k]);
            s10 = factor.fma(b0, s10);
            s11 = factor.fma(b1, s11);
            s12 = factor.fma(b2, s12);
            factor = broadcast(S, a2[k0 + k]);
            s20 = factor.fma(b0, s20);
            s21 = factor.fma(b1, s21);
            s22 = factor.fma(b2, s22);
        }
        s00.intoArray(c0, left);
        s01.intoArray(c0, middle);
        s02.intoArray(c0, right);
        s10.intoArray(c1, left);
        s11.intoArray(c1, middle);
        s12.intoArray(c1, right);
        s20.intoArray(c2, left);
        s21.intoArray(c2, middle);
        s22.intoArray(c2, right);
    }
}
