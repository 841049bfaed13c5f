package dev.ridgeline.internal.kernel;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernel on the Vector API, at the machine's own width. No vector crosses a method of ours, however small: once
 * a large caller has used up its inlining budget, the JIT would box it.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Double> S =
            DoubleVector.SPECIES_PREFERRED.length() > LANES ? DoubleVector.SPECIES_512 : DoubleVector.SPECIES_PREFERRED;
    private static final int L = S.length();

    /** A strip of b this deep and one tile wide stays in the first-level cache while the rows of a pass over it. */
    private static final int DEPTH = 96;

    /** This many rows of a, at that depth, stay in the second-level cache while the strips pass. */
    private static final int HEIGHT = 96;

    @Override
    public void multiply(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1, int j0, int j1) {
        for (int k = k0; k < k1; k += DEPTH) {
            for (int i = i0; i < i1; i += HEIGHT) {
                panel(a, b, c, i, Math.min(i1, i + HEIGHT), k, Math.min(k1, k + DEPTH), j0, j1);
            }
        }
    }

    private void panel(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1, int j0, int j1) {
        int j = j0;
        int whole = i1 - (i1 - i0) % 6;
        for (; j + 2 * L <= j1; j += 2 * L) {
            for (int i = i0; i < whole; i += 6) {
                wideTile(a, b, c, i, k0, k1, j);
            }
        }
        for (int i = whole; i < i1; i++) {
            combine(a[i], b, c[i], k0, k1, j0, j);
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
     * Six rows by two vectors. Twelve sums and three operands fit in the sixteen registers of AVX2; with one more, the JIT
     * spills and runs at a third of the speed.
     */
    private static void wideTile(double[][] a, double[][] b, double[][] c, int i, int k0, int k1, int j) {
        double[] a0 = a[i], a1 = a[i + 1], a2 = a[i + 2], a3 = a[i + 3], a4 = a[i + 4], a5 = a[i + 5];
        DoubleVector s00 = fromArray(S, c[i], j), s01 = fromArray(S, c[i], j + L);
        DoubleVector s10 = fromArray(S, c[i + 1], j), s11 = fromArray(S, c[i + 1], j + L);
        DoubleVector s20 = fromArray(S, c[i + 2], j), s21 = fromArray(S, c[i + 2], j + L);
        DoubleVector s30 = fromArray(S, c[i + 3], j), s31 = fromArray(S, c[i + 3], j + L);
        DoubleVector s40 = fromArray(S, c[i + 4], j), s41 = fromArray(S, c[i + 4], j + L);
        DoubleVector s50 = fromArray(S, c[i + 5], j), s51 = fromArray(S, c[i + 5], j + L);
        for (int k = k0; k < k1; k++) {
            double[] row = b[k];
            DoubleVector b1 = fromArray(S, row, j + L), b0 = fromArray(S, row, j);
            DoubleVector factor = broadcast(S, a0[k]);
            s00 = factor.fma(b0, s00);
            s01 = factor.fma(b1, s01);
            factor = broadcast(S, a1[k]);
            s10 = factor.fma(b0, s10);
            s11 = factor.fma(b1, s11);
            factor = broadcast(S, a2[k]);
            s20 = factor.fma(b0, s20);
            s21 = factor.fma(b1, s21);
            factor = broadcast(S, a3[k]);
            s30 = factor.fma(b0, s30);
            s31 = factor.fma(b1, s31);
            factor = broadcast(S, a4[k]);
            s40 = factor.fma(b0, s40);
            s41 = factor.fma(b1, s41);
            factor = broadcast(S, a5[k]);
            s50 = factor.fma(b0, s50);
            s51 = factor.fma(b1, s51);
        }
        s00.intoArray(c[i], j);
        s01.intoArray(c[i], j + L);
        s10.intoArray(c[i + 1], j);
        s11.intoArray(c[i + 1], j + L);
        s20.intoArray(c[i + 2], j);
        s21.intoArray(c[i + 2], j + L);
        s30.intoArray(c[i + 3], j);
        s31.intoArray(c[i + 3], j + L);
        s40.intoArray(c[i + 4], j);
        s41.intoArray(c[i + 4], j + L);
        s50.intoArray(c[i + 5], j);
        s51.intoArray(c[i + 5], j + L);
    }

    /** Four rows by one vector. Rows past the last repeat it, and store the same result again. */
    private static void narrowTile(double[][] a, double[][] b, double[][] c, int i, int last, int k0, int k1, int j) {
        int second = Math.min(i + 1, last), third = Math.min(i + 2, last), fourth = Math.min(i + 3, last);
        double[] a0 = a[i], a1 = a[second], a2 = a[third], a3 = a[fourth];
        DoubleVector s0 = fromArray(S, c[i], j),
                s1 = fromArray(S, c[second], j),
                s2 = fromArray(S, c[third], j),
                s3 = fromArray(S, c[fourth], j);
        for (int k = k0; k < k1; k++) {
            DoubleVector row = fromArray(S, b[k], j);
            s0 = broadcast(S, a0[k]).fma(row, s0);
            s1 = broadcast(S, a1[k]).fma(row, s1);
            s2 = broadcast(S, a2[k]).fma(row, s2);
            s3 = broadcast(S, a3[k]).fma(row, s3);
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
            DoubleVector s0 = fromArray(S, c, j),
                    s1 = fromArray(S, c, second),
                    s2 = fromArray(S, c, third),
                    s3 = fromArray(S, c, fourth);
            for (int k = k0; k < k1; k++) {
                double[] row = b[k];
                DoubleVector factor = broadcast(S, a[k]);
                s0 = factor.fma(fromArray(S, row, j), s0);
                s1 = factor.fma(fromArray(S, row, second), s1);
                s2 = factor.fma(fromArray(S, row, third), s2);
                s3 = factor.fma(fromArray(S, row, fourth), s3);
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
        for (int lane = 0; lane < LANES; lane += 2 * L) {
            DoubleVector first = broadcast(S, 0.0), second = first;
            for (int j = from + lane; j < whole; j += LANES) {
                first = fromArray(S, a, j).fma(fromArray(S, b, j), first);
                if (L < LANES) {
                    second = fromArray(S, a, j + L).fma(fromArray(S, b, j + L), second);
                }
            }
            first.intoArray(sums, lane);
            if (L < LANES) {
                second.intoArray(sums, lane + L);
            }
        }
        return Arithmetic.finishDot(sums, a, b, whole, to);
    }

    @Override
    public void product(double[] a, double[] b, double[] into, int count) {
        int j = 0;
        for (; j < S.loopBound(count); j += L) {
            fromArray(S, a, j).mul(fromArray(S, b, j)).intoArray(into, j);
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
            DoubleVector e = fromArray(S, x, j);
            e.div(e.add(broadcast(S, 2))).intoArray(x, j);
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
            DoubleVector u = fromArray(S, x, j);
            u = u.blend(broadcast(S, limit), u.compare(VectorOperators.GT, broadcast(S, limit)));
            u = u.blend(broadcast(S, -limit), u.compare(VectorOperators.LT, broadcast(S, -limit)))
                    .mul(broadcast(S, scale));
            u.fma(broadcast(S, Arithmetic.C9), broadcast(S, Arithmetic.C8))
                    .fma(u, broadcast(S, Arithmetic.C7))
                    .fma(u, broadcast(S, Arithmetic.C6))
                    .fma(u, broadcast(S, Arithmetic.C5))
                    .fma(u, broadcast(S, Arithmetic.C4))
                    .fma(u, broadcast(S, Arithmetic.C3))
                    .fma(u, broadcast(S, Arithmetic.C2))
                    .fma(u.mul(u), u)
                    .intoArray(x, j);
        }
        for (int j = 0; j < count; j += L) {
            DoubleVector e = fromArray(S, x, j);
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
            DoubleVector value = fromArray(S, t, j);
            fromArray(S, delta, j).mul(broadcast(S, 1).sub(value.mul(value))).intoArray(delta, j);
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
        DoubleVector two = broadcast(S, 2);
        DoubleVector t0 = fromArray(S, t, j).mul(two),
                t1 = fromArray(S, t, j + L).mul(two);
        DoubleVector t2 = fromArray(S, t, j + 2 * L).mul(two),
                t3 = fromArray(S, t, j + 3 * L).mul(two);
        DoubleVector n0 = broadcast(S, 0), n1 = n0, n2 = n0, n3 = n0, p0 = n0, p1 = n0, p2 = n0, p3 = n0;
        // Two steps a turn let the last two terms swap roles without a move. An odd count starts with a zero.
        for (int k = coefficients.length / 2 * 2; k > 0; k -= 2) {
            DoubleVector c = broadcast(S, k < coefficients.length ? coefficients[k] : 0);
            p0 = t0.fma(n0, c.sub(p0));
            p1 = t1.fma(n1, c.sub(p1));
            p2 = t2.fma(n2, c.sub(p2));
            p3 = t3.fma(n3, c.sub(p3));
            c = broadcast(S, coefficients[k - 1]);
            n0 = t0.fma(p0, c.sub(n0));
            n1 = t1.fma(p1, c.sub(n1));
            n2 = t2.fma(p2, c.sub(n2));
            n3 = t3.fma(p3, c.sub(n3));
        }
        DoubleVector c = broadcast(S, coefficients[0]);
        fromArray(S, t, j).fma(n0, c.sub(p0)).intoArray(into, j);
        fromArray(S, t, j + L).fma(n1, c.sub(p1)).intoArray(into, j + L);
        fromArray(S, t, j + 2 * L).fma(n2, c.sub(p2)).intoArray(into, j + 2 * L);
        fromArray(S, t, j + 3 * L).fma(n3, c.sub(p3)).intoArray(into, j + 3 * L);
    }
}
