package dev.ridgeline.internal.linalg;

import dev.ridgeline.internal.kernel.Kernel;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A reusable factorisation A + shift I = U'U.
 *
 * <p>U fills the upper triangle of one array and -U' the lower, so that every update is the kernel's one product.
 */
public final class Cholesky {
    private static final int PANEL = 48;
    private static final int STRIP = 8;

    private final int size;
    private final int width;
    private final double[][] u;
    private final double[] pivots;
    private double @Nullable [][] inverse;

    /** Makes room for matrices of this size. */
    public Cholesky(int size) {
        this.size = size;
        this.width = Kernel.padded(size);
        this.u = Matrices.square(size);
        this.pivots = new double[size];
    }

    /** Factors the symmetric matrix with this lower triangle, plus a shift; false if that is not positive definite. */
    public boolean factor(double[][] lower, double shift) {
        return factor(lower, i -> shift);
    }

    /** As {@link #factor(double[][], double)}, with a shift for each diagonal entry. */
    public boolean factor(double[][] lower, IntToDoubleFunction shift) {
        for (int i = 0; i < size; i++) {
            double[] row = lower[i];
            for (int j = 0; j < i; j++) {
                u[j][i] = row[j];
            }
            Arrays.fill(u[i], size, width, 0);
            u[i][i] = row[i] + shift.applyAsDouble(i);
        }
        for (int panel = 0; panel < size; panel += PANEL) {
            int panelEnd = Math.min(size, panel + PANEL);
            Matrices.multiply(u, u, u, panel, panelEnd, 0, panel, panel, width);
            for (int strip = panel; strip < panelEnd; strip += STRIP) {
                int stripEnd = Math.min(panelEnd, strip + STRIP);
                Kernel.BEST.multiply(u, u, u, strip, stripEnd, panel, strip, strip, width);
                if (!finishRows(strip, stripEnd)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean finishRows(int from, int to) {
        double[] factors = new double[to];
        for (int i = from; i < to; i++) {
            double[] row = u[i];
            for (int k = from; k < i; k++) {
                factors[k] = -u[k][i];
            }
            Kernel.BEST.combine(factors, u, row, from, i, from, width);
            if (!(row[i] > 0)) {
                return false;
            }
            pivots[i] = Math.sqrt(row[i]);
            Vectors.scale(row, 1 / pivots[i], from, width);
        }
        for (int j = from + 1; j < size; j++) {
            double[] row = u[j];
            for (int k = from; k < Math.min(j, to); k++) {
                row[k] = -u[k][j];
            }
        }
        return true;
    }

    /** The x for which (A + shift I) x = b. */
    public double[] solve(double[] b) {
        double[] x = Arrays.copyOf(b, size);
        for (int i = 0; i < size; i++) {
            x[i] = (x[i] + Kernel.BEST.dot(u[i], x, 0, i)) / pivots[i];
        }
        for (int i = size - 1; i >= 0; i--) {
            x[i] = (x[i] - Kernel.BEST.dot(u[i], x, i + 1, size)) / pivots[i];
        }
        return x;
    }

    /** The logarithm of the determinant. */
    public double logDeterminant() {
        double sum = 0;
        for (double pivot : pivots) {
            sum += 2 * Math.log(pivot);
        }
        return sum;
    }

    /** The diagonal of the inverse. */
    public double[] inverseDiagonal() {
        double[] diagonal = new double[size];
        double[][] v = invertFactor();
        for (int k = 0; k < size; k++) {
            double[] row = v[k];
            for (int j = 0; j <= k; j++) {
                diagonal[j] += row[j] * row[j];
            }
        }
        return diagonal;
    }

    /** Writes the inverse's lower triangle into a {@link Matrices#square}. This uses up the factorisation. */
    public void invertInto(double[][] lower) {
        double[][] v = invertFactor();
        Matrices.transpose(v, size, size, u);
        Matrices.share(size, PANEL / 2, (long) size * size * size / 6, (first, last) -> {
            for (int from = first; from < last; from += PANEL / 2) {
                int to = Math.min(last, from + PANEL / 2);
                for (int i = from; i < to; i++) {
                    Arrays.fill(lower[i], 0, Kernel.padded(to), 0);
                }
                Kernel.BEST.multiplyLower(u, v, lower, from, to, from, size);
            }
        });
    }

    /** The lower triangular inverse of U', by forward substitution on independent bands of columns. */
    private double[][] invertFactor() {
        double[][] v = inverse == null ? Matrices.square(size) : inverse;
        inverse = v;
        Matrices.share(width, PANEL, (long) size * size * size / 6, (first, last) -> {
            for (int from = first; from < last; from += PANEL) {
                invertBand(v, from, Math.min(last, from + PANEL));
            }
        });
        return v;
    }

    private void invertBand(double[][] v, int from, int to) {
        for (int i = from; i < size; i++) {
            Arrays.fill(v[i], from, to, 0);
            if (i < to) {
                v[i][i] = 1;
            }
        }
        for (int strip = from; strip < size; strip += STRIP) {
            int stripEnd = Math.min(size, strip + STRIP);
            Kernel.BEST.multiply(u, v, v, strip, stripEnd, from, strip, from, to);
            for (int i = strip; i < stripEnd; i++) {
                Kernel.BEST.combine(u[i], v, v[i], strip, i, from, to);
                Vectors.scale(v[i], 1 / pivots[i], from, to);
            }
        }
    }
}
