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
    static final VectorSpecies<Double> S =
            DoubleVector.SPECIES_PREFERRED.length() > LANES ? DoubleVector.SPECIES_512 : DoubleVector.SPECIES_PREFERRED;
    static final int L = S.length();

    private static final ThreadLocal<double[]> SUMS = ThreadLocal.withInitial(() -> new double[LANES]);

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
            VectorProduct.sweep(a, b, c, null, i0, i1, k0, k1, j0, j1, false);
        }
    }

    @Override
    public void multiplyLower(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1) {
        VectorProduct.sweep(a, b, c, null, i0, i1, k0, k1, 0, Kernel.padded(i1), true);
    }

    @Override
    public void affine(double[][] a, double[] offsets, double[][] b, double[][] c, int depth, int columns) {
        if (a.length < 3 || columns < L) {
            Kernel.super.affine(a, offsets, b, c, depth, columns);
        } else {
            VectorProduct.sweep(a, b, c, offsets, 0, a.length, 0, depth, 0, columns, false);
        }
    }

    /**
     * Where a group of vectors ends. Its vectors may overlap, since all are loaded before any is stored, so there is no
     * scalar tail as long as each group leaves the next a whole vector.
     */
    static int endOfGroup(int from, int to, int width) {
        return to - from <= width ? to : Math.min(from + width, to - L);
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
        double[] sums = SUMS.get();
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
        if (count < L) {
            for (int j = 0; j < count; j++) {
                into[j] = Arithmetic.clenshaw(coefficients, t[j]);
            }
            return;
        }
        for (int j = 0, end; j < count; j = end) {
            end = endOfGroup(j, count, 4 * L);
            clenshawTile(coefficients, t, into, j, end - L);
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
