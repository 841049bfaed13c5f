package dev.ridgeline.internal.kernel;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/**
 * The kernel on the Vector API, at the machine's own width. No vector crosses a method of ours, however small: once
 * a large caller has used up its inlining budget, the JIT would box it.
 */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Double> S =
            DoubleVector.SPECIES_PREFERRED.length() > LANES ? DoubleVector.SPECIES_512 : DoubleVector.SPECIES_PREFERRED;
    private static final int L = S.length();

    /** Columns in a tile. */
    private static final int WIDTH = 3 * L;

    /** A strip of b this deep and one tile wide stays in the first-level cache while the rows of a pass over it. */
    private static final int DEPTH = 2304 / WIDTH;

    /** This many rows of a, at that depth, stay in the second-level cache while the strips pass. */
    private static final int HEIGHT = 144;

    private static final ThreadLocal<double[]> BUFFER = ThreadLocal.withInitial(() -> new double[DEPTH * WIDTH]);

    @Override
    public int lanes() {
        return L;
    }

    @Override
    public void multiply(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1, int j0, int j1) {
        if (i1 - i0 < 3 || j1 - j0 < L) {
            for (int i = i0; i < i1; i++) {
                combine(a[i], b, c[i], k0, k1, j0, j1);
            }
        } else {
            sweep(a, b, c, null, i0, i1, k0, k1, j0, j1, false);
        }
    }

    @Override
    public void multiplyLower(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1) {
        sweep(a, b, c, null, i0, i1, k0, k1, 0, Kernel.padded(i1), true);
    }

    @Override
    public void affine(double[][] a, double[] offsets, double[][] b, double[][] c, int depth, int columns) {
        if (a.length < 3 || columns < L) {
            Kernel.super.affine(a, offsets, b, c, depth, columns);
        } else {
            sweep(a, b, c, offsets, 0, a.length, 0, depth, 0, columns, false);
        }
    }

    private static void sweep(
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
        double[] strip = BUFFER.get();
        for (int top = i0; top < i1; top += HEIGHT) {
            int bottom = Math.min(i1, top + HEIGHT);
            int edge = lower ? Kernel.padded(bottom) : j1;
            for (int k = k0; k < k1; k += DEPTH) {
                int depth = Math.min(DEPTH, k1 - k);
                for (int j = j0, end; j < edge; j = end) {
                    end = endOfGroup(j, edge, WIDTH);
                    pack(b, strip, k, depth, j, end - L);
                    for (int i = lower ? Math.max(top, j) : top; i < bottom; i += 3) {
                        tile(a, strip, c, k == k0 ? offsets : null, i, bottom - 1, k, depth, j, end - L);
                    }
                }
            }
        }
    }

    /**
     * Where a group of vectors ends. Its vectors may overlap, since all are loaded before any is stored, so there is no
     * scalar tail as long as each group leaves the next a whole vector.
     */
    private static int endOfGroup(int from, int to, int width) {
        return to - from <= width ? to : Math.min(from + width, to - L);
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

    @Override
    public void combine(double[] a, double[][] b, double[] c, int k0, int k1, int j0, int j1) {
        if (j1 - j0 < L) {
            ScalarKernel.combineInRegisters(a, b, c, k0, k1, j0, j1);
            return;
        }
        // Four vectors at a time hide the latency of fma.
        for (int j = j0, end; j < j1; j = end) {
            end = endOfGroup(j, j1, 4 * L);
            int fourth = end - L, second = Math.min(j + L, fourth), third = Math.min(j + 2 * L, fourth);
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
    }

    @Override
    public double dot(double[] a, double[] b, int from, int to) {
        int whole = to - (to - from) % LANES;
        double[] sums = BUFFER.get();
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
        startExpm1(x, whole, Arithmetic.SATURATION, 2 * Arithmetic.SHRINK);
        for (int j = 0; j < whole; j += L) {
            DoubleVector e = fromArray(S, x, j);
            e = e.fma(e, e.add(e));
            e = e.fma(e, e.add(e));
            e.div(e.add(broadcast(S, 2))).intoArray(x, j);
        }
        for (int j = whole; j < count; j++) {
            x[j] = Arithmetic.tanh(x[j]);
        }
    }

    @Override
    public void decay(double[] x, int count) {
        int whole = S.loopBound(count);
        startExpm1(x, whole, 2 * Arithmetic.SATURATION, Arithmetic.SHRINK);
        for (int j = 0; j < whole; j += L) {
            DoubleVector e = fromArray(S, x, j);
            e = e.fma(e, e.add(e));
            e.fma(e, e.add(e)).add(broadcast(S, 1)).intoArray(x, j);
        }
        for (int j = whole; j < count; j++) {
            x[j] = Arithmetic.decay(x[j]);
        }
    }

    /**
     * All but the last two doublings, which hide behind tanh's division. The processor overlaps more turns of a short
     * dependency chain than of a long one, so there are several loops.
     */
    private static void startExpm1(double[] x, int count, double limit, double scale) {
        for (int j = 0; j < count; j += L) {
            DoubleVector u = fromArray(S, x, j);
            u = u.blend(broadcast(S, limit), u.compare(VectorOperators.GT, broadcast(S, limit)));
            u.blend(broadcast(S, -limit), u.compare(VectorOperators.LT, broadcast(S, -limit)))
                    .mul(broadcast(S, scale))
                    .intoArray(x, j);
        }
        for (int j = 0; j < count; j += L) {
            DoubleVector u = fromArray(S, x, j);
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
            e.fma(e, e.add(e)).intoArray(x, j);
        }
    }

    @Override
    public void tanhSlope(double[] t, double factor, double[] delta, double[] into, int count) {
        int j = 0;
        for (; j < S.loopBound(count); j += L) {
            DoubleVector value = fromArray(S, t, j);
            fromArray(S, delta, j)
                    .mul(broadcast(S, factor))
                    .mul(broadcast(S, 1).sub(value.mul(value)))
                    .intoArray(into, j);
        }
        for (; j < count; j++) {
            into[j] = delta[j] * factor * (1 - t[j] * t[j]);
        }
    }

    @Override
    public void clenshaw(double[] coefficients, double[] t, double[] into, int count) {
        for (int j = 0, end; j < count; j = end) {
            end = count < L ? j + 1 : endOfGroup(j, count, 4 * L);
            if (count < L) {
                into[j] = Arithmetic.clenshaw(coefficients, t[j]);
            } else {
                clenshawTile(coefficients, t, into, j, end - L);
            }
        }
    }

    /** Four independent recurrences hide the latency of fma. */
    private static void clenshawTile(double[] coefficients, double[] t, double[] into, int first, int fourth) {
        int second = Math.min(first + L, fourth), third = Math.min(first + 2 * L, fourth);
        DoubleVector two = broadcast(S, 2);
        DoubleVector t0 = fromArray(S, t, first).mul(two),
                t1 = fromArray(S, t, second).mul(two);
        DoubleVector t2 = fromArray(S, t, third).mul(two),
                t3 = fromArray(S, t, fourth).mul(two);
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
        n0 = fromArray(S, t, first).fma(n0, c.sub(p0));
        n1 = fromArray(S, t, second).fma(n1, c.sub(p1));
        n2 = fromArray(S, t, third).fma(n2, c.sub(p2));
        fromArray(S, t, fourth).fma(n3, c.sub(p3)).intoArray(into, fourth);
        n0.intoArray(into, first);
        n1.intoArray(into, second);
        n2.intoArray(into, third);
    }
}
