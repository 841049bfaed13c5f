package dev.ridgeline.internal.kernel;

import static dev.ridgeline.internal.kernel.Arithmetic.fma;

/**
 * The kernel in plain Java. The JIT vectorises a loop only if its body is small and all its arrays share one index, so
 * the work is cut into such loops.
 */
final class ScalarKernel implements Kernel {
    /** Below this many columns, a vectorised loop spends its time in its scalar prologue and epilogue. */
    private static final int SHORT_ROW = 8;

    @Override
    public int lanes() {
        return 4;
    }

    @Override
    public void multiply(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1, int j0, int j1) {
        for (int i = i0; i < i1; i++) {
            combine(a[i], b, c[i], k0, k1, j0, j1);
        }
    }

    @Override
    public void multiplyLower(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1) {
        for (int i = i0; i < i1; i++) {
            combine(a[i], b, c[i], k0, k1, 0, Kernel.padded(i + 1));
        }
    }

    @Override
    public void combine(double[] a, double[][] b, double[] c, int k0, int k1, int j0, int j1) {
        if (j1 - j0 < SHORT_ROW) {
            combineInRegisters(a, b, c, k0, k1, j0, j1);
            return;
        }
        int k = k0;
        for (; k + 4 <= k1; k += 4) {
            addFourRows(a, b, c, k, j0, j1);
        }
        for (; k < k1; k++) {
            double factor = a[k];
            double[] row = b[k];
            for (int j = j0; j < j1; j++) {
                c[j] = fma(factor, row[j], c[j]);
            }
        }
    }

    private static void addFourRows(double[] a, double[][] b, double[] c, int k, int j0, int j1) {
        double a0 = a[k], a1 = a[k + 1], a2 = a[k + 2], a3 = a[k + 3];
        double[] b0 = b[k], b1 = b[k + 1], b2 = b[k + 2], b3 = b[k + 3];
        for (int j = j0; j < j1; j++) {
            c[j] = fma(a3, b3[j], fma(a2, b2[j], fma(a1, b1[j], fma(a0, b0[j], c[j]))));
        }
    }

    /** {@link #combine} for a few columns, four running sums at a time. */
    static void combineInRegisters(double[] a, double[][] b, double[] c, int k0, int k1, int j0, int j1) {
        int j = j0;
        for (; j + 4 <= j1; j += 4) {
            double s0 = c[j], s1 = c[j + 1], s2 = c[j + 2], s3 = c[j + 3];
            for (int k = k0; k < k1; k++) {
                double[] row = b[k];
                s0 = fma(a[k], row[j], s0);
                s1 = fma(a[k], row[j + 1], s1);
                s2 = fma(a[k], row[j + 2], s2);
                s3 = fma(a[k], row[j + 3], s3);
            }
            c[j] = s0;
            c[j + 1] = s1;
            c[j + 2] = s2;
            c[j + 3] = s3;
        }
        for (; j < j1; j++) {
            double sum = c[j];
            for (int k = k0; k < k1; k++) {
                sum = fma(a[k], b[k][j], sum);
            }
            c[j] = sum;
        }
    }

    @Override
    public double dot(double[] a, double[] b, int from, int to) {
        double s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
        int j = from;
        for (; j + LANES <= to; j += LANES) {
            s0 = fma(a[j], b[j], s0);
            s1 = fma(a[j + 1], b[j + 1], s1);
            s2 = fma(a[j + 2], b[j + 2], s2);
            s3 = fma(a[j + 3], b[j + 3], s3);
            s4 = fma(a[j + 4], b[j + 4], s4);
            s5 = fma(a[j + 5], b[j + 5], s5);
            s6 = fma(a[j + 6], b[j + 6], s6);
            s7 = fma(a[j + 7], b[j + 7], s7);
        }
        return Arithmetic.finishDot(new double[] {s0, s1, s2, s3, s4, s5, s6, s7}, a, b, j, to);
    }

    @Override
    public void product(double[] a, double[] b, double[] into, int count) {
        for (int j = 0; j < count; j++) {
            into[j] = a[j] * b[j];
        }
    }

    @Override
    public void tanh(double[] x, int count) {
        expm1(x, count, Arithmetic.SATURATION, 2 * Arithmetic.SHRINK);
        for (int j = 0; j < count; j++) {
            x[j] = Arithmetic.tanhOfExpm1(x[j]);
        }
    }

    @Override
    public void decay(double[] x, int count) {
        expm1(x, count, 2 * Arithmetic.SATURATION, Arithmetic.SHRINK);
        for (int j = 0; j < count; j++) {
            x[j] += 1;
        }
    }

    private static void expm1(double[] x, int count, double limit, double scale) {
        for (int j = 0; j < count; j++) {
            x[j] = Arithmetic.clamp(x[j], limit) * scale;
        }
        for (int j = 0; j < count; j++) {
            x[j] = Arithmetic.taylor(x[j]);
        }
        for (int j = 0; j < count; j++) {
            x[j] = Arithmetic.doubled(x[j]);
        }
    }

    @Override
    public void tanhSlope(double[] t, double factor, double[] delta, double[] into, int count) {
        for (int j = 0; j < count; j++) {
            into[j] = delta[j] * factor * (1 - t[j] * t[j]);
        }
    }

    @Override
    public void clenshaw(double[] coefficients, double[] t, double[] into, int count) {
        try (Scratch scratch = Scratch.open()) {
            double[] next = scratch.zeros(count);
            double[] after = scratch.zeros(count);
            for (int k = coefficients.length - 1; k > 0; k--) {
                double coefficient = coefficients[k];
                for (int j = 0; j < count; j++) {
                    after[j] = fma(t[j] + t[j], next[j], coefficient - after[j]);
                }
                double[] current = after;
                after = next;
                next = current;
            }
            double constant = coefficients[0];
            for (int j = 0; j < count; j++) {
                into[j] = fma(t[j], next[j], constant - after[j]);
            }
        }
    }
}
