package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.internal.linalg.Dct;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Fills in the values that failed calls left out of a row of Chebyshev points. */
final class Gaps {
    /** The most gaps in a row, which bounds the work. */
    private static final int MOST = 512;

    /** Gaps side by side are filled less and less accurately. */
    private static final int LONGEST_RUN = 3;

    private Gaps() {}

    /**
     * Replaces each NaN so that the last coefficients, three per gap, are as small as they can be, which gives a resolved
     * function its own value, as sin(x)/x has 1 at 0. Returns false, and changes nothing, if the gaps are too many.
     */
    static boolean fill(double[] y) {
        int count = 0;
        for (int k = 0, run = 0; k < y.length; k++) {
            run = Double.isNaN(y[k]) ? run + 1 : 0;
            count += Math.min(1, run);
            if (run > LONGEST_RUN || count > Math.min(MOST, y.length / 5)) {
                return false;
            }
        }
        if (count > 0) {
            solve(
                    y,
                    IntStream.range(0, y.length).filter(k -> Double.isNaN(y[k])).toArray());
        }
        return true;
    }

    private static void solve(double[] y, int[] gaps) {
        double[][] tails = new double[gaps.length][];
        for (int g = 0; g < gaps.length; g++) {
            double[] unit = new double[y.length];
            unit[gaps[g]] = 1;
            tails[g] = tail(unit, gaps.length);
            y[gaps[g]] = 0;
        }
        int length = tails[0].length;
        double[][] gram = new double[gaps.length][gaps.length];
        for (int g = 0; g < gaps.length; g++) {
            for (int h = 0; h <= g; h++) {
                gram[g][h] = Kernel.BEST.dot(tails[g], tails[h], 0, length);
            }
        }
        Cholesky normal = new Cholesky(gaps.length);
        // A second pass takes back what the normal equations lose to rounding.
        for (int pass = 0; pass < 2 && normal.factor(gram, 1e-13 * gram[0][0]); pass++) {
            double[] left = tail(y, gaps.length);
            double[] steps = normal.solve(Arrays.stream(tails)
                    .mapToDouble(tail -> Kernel.BEST.dot(tail, left, 0, length))
                    .toArray());
            for (int g = 0; g < gaps.length; g++) {
                y[gaps[g]] -= steps[g];
            }
        }
    }

    private static double[] tail(double[] y, int gaps) {
        return Arrays.copyOfRange(
                Dct.coefficients(y), y.length - Math.min(3 * gaps, Math.max(2, y.length / 4)), y.length);
    }
}
