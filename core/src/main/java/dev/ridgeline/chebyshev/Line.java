package dev.ridgeline.chebyshev;

import dev.ridgeline.sampling.BudgetSpentException;
import java.util.function.DoubleUnaryOperator;

/** A function of one number that may be called only so often. */
public interface Line {
    /**
     * The values at these points, with one that is not finite where a call failed.
     *
     * @throws BudgetSpentException unless {@code keep} calls would be left afterwards
     */
    double[] values(double[] x, int keep);

    /** The calls that are left. */
    int remaining();

    /** Calls a function directly, from the caller's thread. An exception that it throws is passed on with its point. */
    static Line of(DoubleUnaryOperator function, int budget) {
        return new Line() {
            private int remaining = budget;

            @Override
            public double[] values(double[] x, int keep) {
                if (x.length > remaining - keep) {
                    throw new BudgetSpentException();
                }
                remaining -= x.length;
                double[] y = new double[x.length];
                for (int k = 0; k < x.length; k++) {
                    try {
                        y[k] = function.applyAsDouble(x[k]);
                    } catch (RuntimeException e) {
                        throw new IllegalArgumentException("the function failed at x=" + x[k] + ": " + e, e);
                    }
                }
                return y;
            }

            @Override
            public int remaining() {
                return remaining;
            }
        };
    }
}
