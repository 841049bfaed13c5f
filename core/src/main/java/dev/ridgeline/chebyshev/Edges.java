package dev.ridgeline.chebyshev;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Finds kinks, jumps and poles by closing in on them, in the manner of Pachon, Platte and Trefethen (2010). */
final class Edges {
    /** Numbers nearer to zero than this count as zero, so that the narrowest piece can still be mapped to [-1, 1]. */
    static final double TINY = 1e-300;

    /** A step this many times all the others in a window is a jump, which plain bisection finds more cheaply. */
    private static final double JUMP = 20;

    /** Halvings in a row at which fourth differences must shrink about 16-fold to show a smooth function. */
    private static final int SMOOTH_RUN = 3;

    /** The search ends early to leave calls for the first grids of two pieces. */
    private static final int SPARE = 48;

    /** The order of the differences that measure roughness; a kink shows in that many points and no others. */
    private static final int ORDER = 8;

    /** Roughness is spread out if the typical point has this share of the worst point's. */
    private static final double SPREAD = 2e-3;

    private Edges() {}

    static double after(double x) {
        return x == 0 ? TINY : x == -TINY ? 0 : Math.nextUp(x);
    }

    static double before(double x) {
        return 0.0 - after(-x);
    }

    /**
     * Where to break a function that is rough between two points. The window of five samples with the largest fourth
     * difference is halved until that difference is under the level, or shrinks as a smooth function's does.
     */
    static double locate(Trace trace, double from, double to, double level) {
        double middle = from / 2 + to / 2;
        double[] window = {from, from / 2 + middle / 2, middle, middle / 2 + to / 2, to};
        double previous = Double.POSITIVE_INFINITY;
        for (int smooth = 0; smooth < SMOOTH_RUN && trace.spare() > SPARE; ) {
            double[] x = withMidpoints(window);
            double[] y = trace.at(x);
            double[] steps = differences(y, 1);
            int failed = IntStream.range(0, y.length)
                    .filter(k -> Double.isNaN(y[k]))
                    .findFirst()
                    .orElse(-1);
            if (failed >= 0) {
                return x[failed];
            }
            int steepest = largestAt(steps);
            double step = Math.abs(steps[steepest]);
            if (step > level && step > JUMP * (Coefficients.bound(steps) - step)) {
                return bisect(trace, x[steepest], x[steepest + 1]);
            }
            double[] fourth = differences(y, 4);
            int roughest = largestAt(fourth);
            double roughness = Math.abs(fourth[roughest]);
            window = Arrays.copyOfRange(x, roughest, roughest + window.length);
            double finest = window[0] <= 0 && window[4] >= 0 ? Math.ulp(to - from) : 8 * Math.ulp(window[2]);
            if (roughness <= level / 16 || window[4] - window[0] <= Math.max(finest, 8 * TINY)) {
                break;
            }
            smooth = previous > 13 * roughness && previous < 20 * roughness ? smooth + 1 : 0;
            previous = roughness;
        }
        return simplest(window[0], window[4]);
    }

    private static double[] withMidpoints(double[] x) {
        double[] finer = new double[2 * x.length - 1];
        Arrays.setAll(finer, k -> k % 2 == 0 ? x[k / 2] : x[k / 2] / 2 + x[k / 2 + 1] / 2);
        return finer;
    }

    /** The first number past a jump; or, if the jump turns out to be a steep slope, a point on it. */
    private static double bisect(Trace trace, double from, double to) {
        double left = from;
        double right = to;
        while (after(left) < right && trace.spare() > SPARE) {
            double middle = left < 0 && right > 0
                    ? 0
                    : left == 0
                            ? TINY
                            : right == 0 ? -TINY : simplest(left + (right - left) * 0.4, left + (right - left) * 0.6);
            middle = Math.max(after(left), Math.min(before(right), middle));
            double[] y = trace.at(new double[] {left, middle, right});
            double first = Math.abs(y[1] - y[0]);
            double second = Math.abs(y[2] - y[1]);
            if (!(Math.max(first, second) > 4 * Math.min(first, second))) {
                return middle;
            }
            left = first > second ? left : middle;
            right = first > second ? middle : right;
        }
        return right;
    }

    /** The number with the fewest decimal digits in a range, since that is where people put their kinks. */
    private static double simplest(double from, double to) {
        if (from <= 0 && to >= 0) {
            return 0;
        }
        BigDecimal middle = new BigDecimal(from / 2 + to / 2);
        return IntStream.rangeClosed(1, 17)
                .mapToDouble(digits -> middle.round(new MathContext(digits)).doubleValue())
                .filter(x -> x >= from && x <= to)
                .findFirst()
                .orElse(from);
    }

    /**
     * Whether the function grows without bound toward an end of a piece: each 64-fold approach gains at least as much
     * as the last, as a logarithm just does.
     */
    static boolean isPole(Trace trace, double end, double otherEnd, double level) {
        double width = Math.abs(otherEnd - end);
        double unit = Math.abs(end) <= TINY ? Math.max(TINY, 1e-30 * width) : Math.ulp(end);
        if (unit * 0x1p18 > width) {
            return false;
        }
        double[] y = DoubleStream.of(0x1p18, 0x1p12, 0x1p6)
                .map(units -> Math.abs(trace.at(end + Math.copySign(units * unit, otherEnd - end))))
                .toArray();
        return y[1] - y[0] > level && y[2] - y[1] > 0.95 * (y[1] - y[0]);
    }

    /** Differences of this order, halved at each order so that they cannot overflow. */
    private static double[] differences(double[] y, int order) {
        double[] d = y.clone();
        for (int pass = 1; pass <= order; pass++) {
            for (int k = 0; k < d.length - pass; k++) {
                d[k] = d[k + 1] / 2 - d[k] / 2;
            }
        }
        return Arrays.copyOf(d, d.length - order);
    }

    /** The index of the largest magnitude, passing over NaN. */
    static int largestAt(double[] values) {
        int at = 0;
        for (int k = 1; k < values.length; k++) {
            at = Math.abs(values[k]) > Math.abs(values[at]) || Double.isNaN(values[at]) ? k : at;
        }
        return at;
    }

    /** The index of the roughest of the values at Chebyshev points. */
    static int roughest(double[] values) {
        return largestAt(roughness(values));
    }

    /** Whether values at Chebyshev points are rough all over, as noise and unresolved waves are. */
    static boolean isRoughThroughout(double[] values) {
        double[] sorted =
                Arrays.stream(roughness(values)).map(Math::abs).sorted().toArray();
        return sorted[sorted.length / 2] > SPREAD * sorted[sorted.length - 1];
    }

    /** Central differences against the angle, in which the points are equally spaced and the ends are mirrors. */
    private static double[] roughness(double[] values) {
        int m = values.length - 1;
        double[] mirrored = new double[values.length + ORDER];
        Arrays.setAll(mirrored, k -> values[m - Math.abs(m - Math.floorMod(k - ORDER / 2, 2 * m))]);
        return differences(mirrored, ORDER);
    }
}
