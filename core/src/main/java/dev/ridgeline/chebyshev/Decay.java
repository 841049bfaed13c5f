package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.linalg.Vectors;
import java.util.Arrays;

/**
 * What the last two quarters of a series' coefficients say about those that were never computed. Nothing here depends
 * on the series' scale.
 */
record Decay(double[] c) {
    /** A kink or a jump, even with the worst aliasing, shrinks less than this from one quarter to the next. */
    private static final double GEOMETRIC = 0.1;

    /** Noise seldom shrinks more than this from one quarter to the next. */
    private static final double FLAT = 1.0 / 3;

    /** Two at least, since an even or odd function has every other coefficient zero. */
    private int quarter() {
        return Math.max(2, c.length / 4);
    }

    private int fourth() {
        return Math.max(Math.min(1, c.length), c.length - quarter());
    }

    private int third() {
        return Math.max(Math.min(1, c.length), c.length - 2 * quarter());
    }

    /** The largest of the last eight coefficients; of more in a long series, and of fewer in a short one. */
    double tail() {
        return Coefficients.largest(c, Math.max(fourth(), c.length - Math.max(8, c.length / 8)), c.length);
    }

    /** Whether the coefficients shrink faster than those of a function with a kink can. */
    boolean geometric() {
        return sum(fourth(), c.length) < GEOMETRIC * sum(third(), fourth());
    }

    /** An estimate of the interpolant's largest error. */
    double error() {
        double before = sum(third(), fourth());
        double last = sum(fourth(), c.length);
        if (!geometric()) {
            return 4 * (before + last);
        }
        return Math.max(2 * last * (last / (before - last)), 2 * next());
    }

    /** The larger of the last two magnitudes. */
    double lastTwo() {
        return Coefficients.largest(c, Math.max(fourth(), c.length - 2), c.length);
    }

    /** An estimate of the interpolant's root mean squared error. */
    double rmse() {
        return geometric() ? next() : plateau() * Math.sqrt(c.length - third());
    }

    /** The first coefficient beyond the series, if they shrink geometrically. */
    private double next() {
        return lastTwo() * Math.pow(sum(fourth(), c.length) / sum(third(), fourth()), 1.0 / quarter());
    }

    /** The length beyond which coefficients are under the level, if they go on shrinking as they do; may be infinite. */
    double lengthFor(double level) {
        double last = Coefficients.largest(c, fourth(), c.length);
        if (lastTwo() <= level) {
            return Coefficients.chopped(c, level).length;
        }
        double before = Coefficients.largest(c, third(), fourth());
        return before > last
                ? Math.max(c.length, fourth() + quarter() * Math.log(last / level) / Math.log(before / last))
                : Double.POSITIVE_INFINITY;
    }

    /** Whether the second half has stopped shrinking. */
    boolean flat() {
        return rms(fourth(), c.length) > FLAT * rms(third(), fourth());
    }

    /** The deviation of noise in the values that would explain the second half. */
    double deviation() {
        return plateau() * Math.sqrt(c.length / 2.0);
    }

    /** The size up to which a coefficient is noise, if the second half is. Rounding errors have spikes that chance lacks. */
    double noiseLevel() {
        return Math.max(
                Coefficients.significance(c.length) * plateau(), 1.25 * Coefficients.largest(c, third(), c.length));
    }

    private double plateau() {
        return rms(third(), c.length);
    }

    private double rms(int from, int to) {
        return Vectors.rms(Arrays.copyOfRange(c, from, to));
    }

    private double sum(int from, int to) {
        double sum = 0;
        for (int k = from; k < to; k++) {
            sum += Math.abs(c[k]);
        }
        return sum;
    }
}
