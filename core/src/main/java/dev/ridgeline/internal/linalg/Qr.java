package dev.ridgeline.internal.linalg;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.kernel.Scratch;
import java.util.Arrays;

/**
 * Least squares by blocked Householder QR, fed a few rows at a time so that only the triangle R is ever held whole. R
 * starts as a multiple of the identity, which has the effect of ridge rows.
 */
public final class Qr {
    private static final int PANEL = 24;

    /** Rows reflected together: enough to hide the work on R, and few enough to stay in cache. */
    private static final int ROWS = 4 * Scratch.BLOCK;

    private final int size;
    private final int width;
    private final double[][] r;

    /** The columns of a least-squares problem, a block of rows at a time. */
    public interface Columns {
        /** Writes each column's values for the {@code count} rows from {@code from} on. */
        void fill(int from, int count, double[][] into);
    }

    private Qr(int size, double ridge) {
        this.size = size;
        this.width = Kernel.padded(size + 1);
        this.r = new double[size][width];
        for (int i = 0; i < size; i++) {
            r[i][i] = ridge;
        }
    }

    /** The c that minimises |A c - y|^2 + ridge^2 |c|^2, for a positive ridge. */
    public static double[] solve(Columns a, int size, double[] y, double ridge) {
        Qr qr = new Qr(size, ridge);
        double[][] rows = new double[Math.min(ROWS, y.length)][qr.width];
        for (int first = 0; first < y.length; first += ROWS) {
            int start = first;
            int count = Math.min(ROWS, y.length - first);
            Parallel.forRanges(count, Scratch.BLOCK, (from, to) -> {
                try (Scratch scratch = Scratch.open()) {
                    double[][] block = scratch.block(size + 1);
                    a.fill(start + from, to - from, block);
                    System.arraycopy(y, start + from, block[size], 0, to - from);
                    Matrices.transpose(block, size + 1, to - from, Arrays.copyOfRange(rows, from, to));
                }
            });
            qr.absorb(rows, count);
        }
        double[] c = new double[size];
        for (int i = size - 1; i >= 0; i--) {
            c[i] = (qr.r[i][size] - Kernel.BEST.dot(qr.r[i], c, i + 1, size)) / qr.r[i][i];
        }
        return c;
    }

    /** Reflects rows into R, a panel of columns at a time. Reflector k is row k of R joined to a vector v_k over the rows. */
    private void absorb(double[][] rows, int count) {
        double[][] v = new double[PANEL][count];
        double[][] byRow = new double[count][PANEL];
        double[][] w = new double[PANEL][width];
        for (int panel = 0; panel < size; panel += PANEL) {
            int first = panel;
            int columns = Math.min(PANEL, size - panel);
            for (int i = 0; i < count; i++) {
                System.arraycopy(rows[i], panel, byRow[i], 0, columns);
            }
            Matrices.transpose(byRow, count, columns, v);
            double[] tau = reflectPanel(v, panel, columns, count);
            Matrices.transpose(v, columns, count, byRow);
            double[][] overlaps = new double[columns][PANEL];
            Matrices.addProduct(v, byRow, overlaps, columns, count, PANEL);
            int rest = panel + columns;
            Matrices.share(width - rest, 4 * PANEL, 2L * count * columns * (width - rest), (from, to) -> {
                for (int k = 0; k < columns; k++) {
                    System.arraycopy(r[first + k], rest + from, w[k], rest + from, to - from);
                }
                Kernel.BEST.multiply(v, rows, w, 0, columns, 0, count, rest + from, rest + to);
                for (int k = 0; k < columns; k++) {
                    Kernel.BEST.combine(overlaps[k], w, w[k], 0, k, rest + from, rest + to);
                    Vectors.scale(w[k], -tau[k], rest + from, rest + to);
                    Vectors.addMultiple(1, w[k], r[first + k], rest + from, rest + to);
                }
                Kernel.BEST.multiply(byRow, w, rows, 0, count, 0, columns, rest + from, rest + to);
            });
        }
    }

    /** Turns a panel's columns into its reflectors, and returns their factors. */
    private double[] reflectPanel(double[][] v, int panel, int columns, int count) {
        double[] tau = new double[columns];
        for (int k = 0; k < columns; k++) {
            double[] top = r[panel + k];
            double pivot = top[panel + k];
            double length = -Math.copySign(Math.sqrt(pivot * pivot + Kernel.BEST.dot(v[k], v[k], 0, count)), pivot);
            tau[k] = (length - pivot) / length;
            Vectors.scale(v[k], 1 / (pivot - length), 0, count);
            top[panel + k] = length;
            for (int j = k + 1; j < columns; j++) {
                double share = tau[k] * (top[panel + j] + Kernel.BEST.dot(v[k], v[j], 0, count));
                top[panel + j] -= share;
                Vectors.addMultiple(-share, v[k], v[j], 0, count);
            }
        }
        return tau;
    }
}
