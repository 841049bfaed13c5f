package dev.ridgeline.internal.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * The kernels' arithmetic on one number, for tails and single calls that must match a batch bit for bit.
 *
 * <p>exp(x) - 1 is a Taylor polynomial at x/64 followed by six doublings, e to e(e + 2). That needs no table and no
 * integer arithmetic, so the JIT can vectorise it. It loses digits only where tanh has stopped depending on them.
 */
public final class Arithmetic {
    /** Without the instruction, {@link Math#fma} falls back to BigDecimal and is a thousand times slower. */
    static final boolean FUSED = Boolean.parseBoolean(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
            .getVMOption("UseFMA")
            .getValue());

    /** Beyond this, tanh is 1 and exp(-2x) is 0 to rounding. */
    static final double SATURATION = 20;

    private static final int DOUBLINGS = 6;
    static final double SHRINK = 1.0 / (1 << DOUBLINGS);

    static final double C2 = 1.0 / 2;
    static final double C3 = C2 / 3;
    static final double C4 = C3 / 4;
    static final double C5 = C4 / 5;
    static final double C6 = C5 / 6;
    static final double C7 = C6 / 7;
    static final double C8 = C7 / 8;
    static final double C9 = C8 / 9;

    private Arithmetic() {}

    /** Returns a * b + c, rounded once where the hardware can. */
    public static double fma(double a, double b, double c) {
        return FUSED ? Math.fma(a, b, c) : a * b + c;
    }

    /** One element of {@link Kernel#clenshaw}. */
    public static double clenshaw(double[] coefficients, double t) {
        double twice = t + t;
        double next = 0;
        double after = 0;
        for (int k = coefficients.length - 1; k > 0; k--) {
            double current = fma(twice, next, coefficients[k] - after);
            after = next;
            next = current;
        }
        return fma(t, next, coefficients[0] - after);
    }

    static double tanh(double x) {
        return tanhOfExpm1(doubled(taylor(clamp(x, SATURATION) * (2 * SHRINK))));
    }

    static double decay(double x) {
        return doubled(taylor(clamp(x, 2 * SATURATION) * SHRINK)) + 1;
    }

    static double clamp(double x, double limit) {
        return Math.max(-limit, Math.min(limit, x));
    }

    static double taylor(double u) {
        double p = fma(fma(fma(fma(fma(fma(fma(u, C9, C8), u, C7), u, C6), u, C5), u, C4), u, C3), u, C2);
        return fma(p, u * u, u);
    }

    static double doubled(double e) {
        return twice(twice(twice(twice(twice(twice(e))))));
    }

    static double tanhOfExpm1(double e) {
        return e / (e + 2);
    }

    private static double twice(double e) {
        return fma(e, e, e + e);
    }

    /** Finishes a dot product from its {@link Kernel#LANES} running sums and its tail. */
    static double finishDot(double[] sums, double[] a, double[] b, int from, int to) {
        double sum = ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
        for (int j = from; j < to; j++) {
            sum = fma(a[j], b[j], sum);
        }
        return sum;
    }
}
