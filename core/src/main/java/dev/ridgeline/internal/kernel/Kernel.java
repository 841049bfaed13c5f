package dev.ridgeline.internal.kernel;

import java.util.Arrays;

/**
 * The loops in which fitting and prediction spend their time.
 *
 * <p>A matrix is an array of rows. Every result is a fixed sequence of operations on that element alone, so it does not
 * depend on the vector width, the tiling or the element's place in its array, and both kernels give the same bits.
 */
public interface Kernel {
    /** A system property that, if true when the first kernel is used, selects the scalar one. */
    String SCALAR_PROPERTY = "ridgeline.scalar";

    /** The vector kernel if the JVM was started with its module, else the scalar one. */
    Kernel BEST = Kernels.best();

    /** Doubles in the widest vector register. */
    int LANES = 8;

    /** Rounds a length up to whole vectors, so that a loop over it has no scalar tail. */
    static int padded(int length) {
        return (length + BEST.lanes() - 1) & -BEST.lanes();
    }

    /** How many elements this kernel takes at a time: a power of two, up to {@link #LANES}. */
    int lanes();

    /** Adds {@code a[i][k] * b[k][j]} to {@code c[i][j]}, by rising k, over half-open ranges of i, k and j. */
    void multiply(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1, int j0, int j1);

    /** {@link #multiply} for each j up to i. It may spoil later entries, up to column {@code padded(i1)}. */
    void multiplyLower(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1);

    /** Sets {@code c[i][j]} to {@code offsets[i]}, and then does {@link #multiply} for every row of a. */
    default void affine(double[][] a, double[] offsets, double[][] b, double[][] c, int depth, int columns) {
        for (int i = 0; i < a.length; i++) {
            Arrays.fill(c[i], 0, columns, offsets[i]);
            combine(a[i], b, c[i], 0, depth, 0, columns);
        }
    }

    /** One row of {@link #multiply}: adds {@code a[k] * b[k][j]} to {@code c[j]}. */
    void combine(double[] a, double[][] b, double[] c, int k0, int k1, int j0, int j1);

    /** The sum of {@code a[j] * b[j]} over a half-open range. */
    double dot(double[] a, double[] b, int from, int to);

    /** Sets {@code into[j] = a[j] * b[j]}; {@code into} may be either operand. */
    void product(double[] a, double[] b, double[] into, int count);

    /** Replaces each of the first {@code count} values by its hyperbolic tangent, to 6 ulp. */
    void tanh(double[] x, int count);

    /** Replaces each x, which must not be positive, by exp(x), with an absolute error below 3e-16. */
    void decay(double[] x, int count);

    /** Sets {@code into[j] = delta[j] * factor * (1 - t[j]^2)}; the last is the slope of tanh where it gave t[j]. */
    void tanhSlope(double[] t, double factor, double[] delta, double[] into, int count);

    /** Sets {@code into[j]} to the Chebyshev series with these coefficients at {@code t[j]}, by Clenshaw's recurrence. */
    void clenshaw(double[] coefficients, double[] t, double[] into, int count);
}
