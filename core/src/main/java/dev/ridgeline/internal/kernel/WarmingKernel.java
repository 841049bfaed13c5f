package dev.ridgeline.internal.kernel;

/**
 * Starts on the scalar kernel, and moves to the vector kernel for good once there has been enough work. Until the JIT has
 * compiled it, vector code runs a hundred times slower, which costs a short job about a second. Both kernels give the same
 * bits, so the moment of the move changes no result.
 */
final class WarmingKernel implements Kernel {
    /** Multiply-adds after which a job has shown that it is not short. */
    private static final long WORTH_WARMING = Long.getLong("warm", 1_500_000_000L);

    /** Calls smaller than this gain little from vectors, and are not counted. */
    private static final long LEAST_COUNTED = Long.getLong("least", 100_000);

    /** About how many multiply-adds an exponential costs. */
    private static final int EXPONENTIAL = 30;

    private final ScalarKernel scalar = new ScalarKernel();

    // Threads race on these, and do no harm: a lost update only delays the move, and a kernel has no state.
    private Kernel current = scalar;
    private long work;

    private Kernel after(long multiplyAdds) {
        if (work < WORTH_WARMING && multiplyAdds >= LEAST_COUNTED) {
            work += multiplyAdds;
            if (work >= WORTH_WARMING) {
                current = Kernels.vector();
            }
        }
        return current;
    }

    @Override
    public void multiply(double[][] a, double[][] b, double[][] c, int i0, int i1, int k0, int k1, int j0, int j1) {
        after((long) (i1 - i0) * (k1 - k0) * (j1 - j0)).multiply(a, b, c, i0, i1, k0, k1, j0, j1);
    }

    @Override
    public void combine(double[] a, double[][] b, double[] c, int k0, int k1, int j0, int j1) {
        after((long) (k1 - k0) * (j1 - j0)).combine(a, b, c, k0, k1, j0, j1);
    }

    @Override
    public double dot(double[] a, double[] b, int from, int to) {
        return current.dot(a, b, from, to);
    }

    @Override
    public void product(double[] a, double[] b, double[] into, int count) {
        current.product(a, b, into, count);
    }

    @Override
    public void tanh(double[] x, int count) {
        after((long) EXPONENTIAL * count).tanh(x, count);
    }

    @Override
    public void decay(double[] x, int count) {
        after((long) EXPONENTIAL * count).decay(x, count);
    }

    @Override
    public void tanhSlope(double[] t, double[] delta, int count) {
        current.tanhSlope(t, delta, count);
    }

    @Override
    public void clenshaw(double[] coefficients, double[] t, double[] into, int count) {
        after((long) coefficients.length * count).clenshaw(coefficients, t, into, count);
    }
}
