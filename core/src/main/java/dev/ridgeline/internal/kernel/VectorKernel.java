package dev.ridgeline.internal.kernel;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernel on the Vector API, at the machine's own width. No vector crosses a call that the JIT might not inline,
 * since it would then be boxed.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Double> S =
            DoubleVector.SPECIES_PREFERRED.length() > LANES ? DoubleVector.SPECIES_512 : DoubleVector.SPECIES_PREFERRED;
    private static final int L = S.length();

    /** A strip of b this deep and one tile wide stays in the first-level cache while the rows of a pass over it. */
    private static final int DEPTH = 128;

    /** This many rows of a, at that depth, stay in the second-level cache while the strips pass. */
    private static final int HEIGHT = 128;

    @Override
    public void multiply(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1, int j0, int j1) {
        for (int k = k0; k < k1; k += DEPTH) {
            for (int i = i0; i < i1; i += HEIGHT) {
                panel(a, b, c, i, Math.min(i1, i + HEIGHT), k, Math.min(k1, k + DEPTH), j0, j1);
            }
        }
    }

    private static void panel(
            double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1, int j0, int j1) {
        int j = j0;
        for (; j + 3 * L <= j1; j += 3 * L) {
            for (int i = i0; i < i1; i += 4) {
                wideTile(a, b, c, i, i1 - 1, k0, k1, j);
            }
        }
        for (; j + L <= j1; j += L) {
            for (int i = i0; i < i1; i += 4) {
                narrowTile(a, b, c, i, i1 - 1, k0, k1, j);
            }
        }
        for (int i = i0; j < j1 && i < i1; i++) {
            ScalarKernel.combineInRegisters(a[i], b, c[i], k0, k1, j, j1);
        }
    }

    /**
     * Four rows by three vectors: twelve sums and four operands fill the sixteen registers of AVX2. Rows past the last
     * repeat it, and store the same result again.
     */
    private static void wideTile(double[][] a, double[][] b, double[][] c, int i, int last, int k0, int k1, int j) {
        int second = Math.min(i + 1, last), third = Math.min(i + 2, last), fourth = Math.min(i + 3, last);
        double[] a0 = a[i], a1 = a[second], a2 = a[third], a3 = a[fourth];
        DoubleVector s00 = load(c[i], j), s01 = load(c[i], j + L), s02 = load(c[i], j + 2 * L);
        DoubleVector s10 = load(c[second], j), s11 = load(c[second], j + L), s12 = load(c[second], j + 2 * L);
        DoubleVector s20 = load(c[third], j), s21 = load(c[third], j + L), s22 = load(c[third], j + 2 * L);
        DoubleVector s30 = load(c[fourth], j), s31 = load(c[fourth], j + L), s32 = load(c[fourth], j + 2 * L);
        for (int k = k0; k < k1; k++) {
            double[] row = b[k];
            DoubleVector b0 = load(row, j), b1 = load(row, j + L), b2 = load(row, j + 2 * L);
            DoubleVector factor = all(a0[k]);
            s00 = factor.fma(b0, s00);
            s01 = factor.fma(b1, s01);
            s02 = factor.fma(b2, s02);
            factor = all(a1[k]);
            s10 = factor.fma(b0, s10);
            s11 = factor.fma(b1, s11);
            s12 = factor.fma(b2, s12);
            factor = all(a2[k]);
            s20 = factor.fma(b0, s20);
            s21 = factor.fma(b1, s21);
            s22 = factor.fma(b2, s22);
            factor = all(a3[k]);
            s30 = factor.fma(b0, s30);
            s31 = factor.fma(b1, s31);
            s32 = factor.fma(b2, s32);
        }
        s00.intoArray(c[i], j);
        s01.intoArray(c[i], j + L);
        s02.intoArray(c[i], j + 2 * L);
        s10.intoArray(c[second], j);
        s11.intoArray(c[second], j + L);
        s12.intoArray(c[second], j + 2 * L);
        s20.intoArray(c[third], j);
        s21.intoArray(c[third], j + L);
        s22.intoArray(c[third], j + 2 * L);
        s30.intoArray(c[fourth], j);
        s31.intoArray(c[fourth], j + L);
        s32.intoArray(c[fourth], j + 2 * L);
    }

    private static void narrowTile(double[][] a, double[][] b, double[][] c, int i, int last, int k0, int k1, int j) {
        int second = Math.min(i + 1, last), third = Math.min(i + 2, last), fourth = Math.min(i + 3, last);
        double[] a0 = a[i], a1 = a[second], a2 = a[third], a3 = a[fourth];
        DoubleVector s0 = load(c[i], j), s1 = load(c[second], j), s2 = load(c[third], j), s3 = load(c[fourth], j);
        for (int k = k0; k < k1; k++) {
            DoubleVector row = load(b[k], j);
            s0 = all(a0[k]).fma(row, s0);
            s1 = all(a1[k]).fma(row, s1);
            s2 = all(a2[k]).fma(row, s2);
            s3 = all(a3[k]).fma(row, s3);
        }
        s0.intoArray(c[i], j);
        s1.intoArray(c[second], j);
        s2.intoArray(c[third], j);
        s3.intoArray(c[fourth], j);
    }

    @Override
    public void combine(double[] a, double[][] b, double[] c, int k0, int k1, int j0, int j1) {
        int whole = j0 + S.loopBound(j1 - j0);
        // Four vectors at a time hide the latency of fma. Those past the last repeat it.
        for (int j = j0; j < whole; j += 4 * L) {
            int second = Math.min(j + L, whole - L);
            int third = Math.min(j + 2 * L, whole - L);
            int fourth = Math.min(j + 3 * L, whole - L);
            DoubleVector s0 = load(c, j), s1 = load(c, second), s2 = load(c, third), s3 = load(c, fourth);
            for (int k = k0; k < k1; k++) {
                double[] row = b[k];
                DoubleVector factor = all(a[k]);
                s0 = factor.fma(load(row, j), s0);
                s1 = factor.fma(load(row, second), s1);
                s2 = factor.fma(load(row, third), s2);
                s3 = factor.fma(load(row, fourth), s3);
            }
            s0.intoArray(c, j);
            s1.intoArray(c, second);
            s2.intoArray(c, third);
            s3.intoArray(c, fourth);
        }
        if (whole < j1) {
            ScalarKernel.combineInRegisters(a, b, c, k0, k1, whole, j1);
        }
    }

    @Override
    public double dot(double[] a, double[] b, int from, int to) {
        int whole = to - (to - from) % LANES;
        double[] sums = new double[LANES];
        for (int lane = 0; lane < LANES; lane += L) {
            DoubleVector sum = all(0);
            for (int j = from + lane; j < whole; j += LANES) {
                sum = load(a, j).fma(load(b, j), sum);
            }
            sum.intoArray(sums, lane);
        }
        return Arithmetic.finishDot(sums, a, b, whole, to);
    }

    @Override
    public void product(double[] a, double[] b, double[] into, int count) {
        int j = 0;
        for (; j < S.loopBound(count); j += L) {
            load(a, j).mul(load(b, j)).intoArray(into, j);
        }
        for (; j < count; j++) {
            into[j] = a[j] * b[j];
        }
    }

    @Override
    public void tanh(double[] x, int count) {
        int whole = S.loopBound(count);
        expm1(x, whole, Arithmetic.SATURATION, 2 * Arithmetic.SHRINK);
        for (int j = 0; j < whole; j += L) {
            DoubleVector e = load(x, j);
            e.div(e.add(all(2))).intoArray(x, j);
        }
        for (int j = whole; j < count; j++) {
            x[j] = Arithmetic.tanh(x[j]);
        }
    }

    @Override
    public void decay(double[] x, int count) {
        int whole = S.loopBound(count);
        expm1(x, whole, 2 * Arithmetic.SATURATION, Arithmetic.SHRINK);
        for (int j = 0; j < whole; j++) {
            x[j] += 1;
        }
        for (int j = whole; j < count; j++) {
            x[j] = Arithmetic.decay(x[j]);
        }
    }

    /** Two loops, since the processor overlaps more turns of a short dependency chain than of a long one. */
    private static void expm1(double[] x, int count, double limit, double scale) {
        for (int j = 0; j < count; j += L) {
            DoubleVector u = load(x, j);
            u = u.blend(all(limit), u.compare(VectorOperators.GT, all(limit)));
            u = u.blend(all(-limit), u.compare(VectorOperators.LT, all(-limit))).mul(all(scale));
            u.fma(all(Arithmetic.C9), all(Arithmetic.C8))
                    .fma(u, all(Arithmetic.C7))
                    .fma(u, all(Arithmetic.C6))
                    .fma(u, all(Arithmetic.C5))
                    .fma(u, all(Arithmetic.C4))
                    .fma(u, all(Arithmetic.C3))
                    .fma(u, all(Arithmetic.C2))
                    .fma(u.mul(u), u)
                    .intoArray(x, j);
        }
        for (int j = 0; j < count; j += L) {
            DoubleVector e = load(x, j);
            e = e.fma(e, e.add(e));
            e = e.fma(e, e.add(e));
            e = e.fma(e, e.add(e));
            e = e.fma(e, e.add(e));
            e = e.fma(e, e.add(e));
            e.fma(e, e.add(e)).intoArray(x, j);
        }
    }

    @Override
    public void tanhSlope(double[] t, double[] delta, int count) {
        int j = 0;
        for (; j < S.loopBound(count); j += L) {
            DoubleVector value = load(t, j);
            load(delta, j).mul(all(1).sub(value.mul(value))).intoArray(delta, j);
        }
        for (; j < count; j++) {
            delta[j] *= 1 - t[j] * t[j];
        }
    }

    @Override
    public void clenshaw(double[] coefficients, double[] t, double[] into, int count) {
        int j = 0;
        for (; j + 4 * L <= count; j += 4 * L) {
            clenshawTile(coefficients, t, into, j);
        }
        for (; j < count; j++) {
            into[j] = Arithmetic.clenshaw(coefficients, t[j]);
        }
    }

    /** Four independent recurrences hide the latency of fma. */
    private static void clenshawTile(double[] coefficients, double[] t, double[] into, int j) {
        DoubleVector two = all(2);
        DoubleVector t0 = load(t, j).mul(two), t1 = load(t, j + L).mul(two);
        DoubleVector t2 = load(t, j + 2 * L).mul(two), t3 = load(t, j + 3 * L).mul(two);
        DoubleVector n0 = all(0), n1 = n0, n2 = n0, n3 = n0, p0 = n0, p1 = n0, p2 = n0, p3 = n0;
        // Two steps a turn let the last two terms swap roles without a move. An odd count starts with a zero.
        for (int k = coefficients.length / 2 * 2; k > 0; k -= 2) {
            DoubleVector c = all(k < coefficients.length ? coefficients[k] : 0);
            p0 = t0.fma(n0, c.sub(p0));
            p1 = t1.fma(n1, c.sub(p1));
            p2 = t2.fma(n2, c.sub(p2));
            p3 = t3.fma(n3, c.sub(p3));
            c = all(coefficients[k - 1]);
            n0 = t0.fma(p0, c.sub(n0));
            n1 = t1.fma(p1, c.sub(n1));
            n2 = t2.fma(p2, c.sub(n2));
            n3 = t3.fma(p3, c.sub(n3));
        }
        DoubleVector c = all(coefficients[0]);
        load(t, j).fma(n0, c.sub(p0)).intoArray(into, j);
        load(t, j + L).fma(n1, c.sub(p1)).intoArray(into, j + L);
        load(t, j + 2 * L).fma(n2, c.sub(p2)).intoArray(into, j + 2 * L);
        load(t, j + 3 * L).fma(n3, c.sub(p3)).intoArray(into, j + 3 * L);
    }

    private static DoubleVector load(double[] array, int at) {
        return DoubleVector.fromArray(S, array, at);
    }

    private static DoubleVector all(double value) {
        return DoubleVector.broadcast(S, value);
    }
}
