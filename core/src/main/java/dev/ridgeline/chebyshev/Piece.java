package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.linalg.Dct;
import dev.ridgeline.sampling.ChebyshevGrid;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One stretch of an adaptive fit, with its samples and the interpolant through its current grid. */
final class Piece {

    /** A piece this many doubles wide has no room for a grid. */
    private static final int NARROW = 64;

    final double lower;
    final double upper;

    /** The last point that belongs to the piece: the upper end of the whole, or else the double before the break. */
    final double last;

    final Trace trace;
    double[] nodes = {};
    double[] values = {};
    double[] coefficients = {};

    /** The smallest and largest value on the grid. */
    double low;

    double high;

    /** How far a value moves when its x is rounded. */
    double drift;

    /** The estimated largest error. */
    double error;

    /** The coefficients that go into the result, once the piece is closed. */
    double[] kept = {};

    /** How far a sample may lie from a closed piece without reopening it. */
    double allowed = Double.POSITIVE_INFINITY;

    /** The noise that was measured here, once it has been. */
    @Nullable
    Noise noise;

    /** A piece with a grid of this many points. */
    Piece(double lower, double upper, double last, Trace trace, int points) {
        this.lower = lower;
        this.upper = upper;
        this.last = last;
        this.trace = trace;
        sample(isNarrow() ? 2 : points);
    }

    int size() {
        return nodes.length;
    }

    double width() {
        return upper - lower;
    }

    double magnitude() {
        return Math.max(-low, high);
    }

    boolean isNarrow() {
        return width() <= NARROW * Math.max(Edges.TINY, Math.ulp(Math.max(-lower, upper)));
    }

    Decay decay() {
        return new Decay(coefficients);
    }

    /** Halves the grid's spacing, which keeps every sample. */
    void refine() {
        sample(2 * size() - 1);
    }

    private void sample(int points) {
        double[] x = ChebyshevGrid.nodes(points, lower, upper);
        for (int k = points - 1; k >= 0 && x[k] > last; k--) {
            x[k] = last;
        }
        double[] y = trace.at(x);
        if (!Gaps.fill(y)) {
            double[] failed = IntStream.range(0, points)
                    .filter(k -> Double.isNaN(y[k]))
                    .mapToDouble(k -> x[k])
                    .toArray();
            throw new GapException("the function is not finite at " + failed.length + " of " + points
                    + " points from x=" + failed[0] + " to x=" + failed[failed.length - 1]);
        }
        nodes = x;
        values = y;
        coefficients = Dct.coefficients(y);
        if (points == 2) {
            // Between neighbouring doubles the centre is rounded, so the ends do not map to -1 and 1.
            coefficients[0] = y[0] - coefficients[1] * unit(lower);
        }
        double spacing = Coefficients.EPSILON * Math.max(-lower, upper);
        low = y[0];
        high = y[0];
        drift = 0;
        for (int k = 1; k < points; k++) {
            low = y[k] < low ? y[k] : low;
            high = y[k] > high ? y[k] : high;
            double moved = x[k] > x[k - 1] ? spacing / (x[k] - x[k - 1]) * Math.abs(y[k] - y[k - 1]) : 0;
            drift = moved > drift ? moved : drift;
        }
        error = decay().error();
    }

    /** The two pieces on either side of a point, each with a first grid of this size. */
    List<Piece> split(double at, int points) {
        double before = Edges.before(at);
        return List.of(
                new Piece(lower, at, before, trace.between(lower, before), points),
                new Piece(at, upper, last, trace.between(at, last), points));
    }

    private double unit(double x) {
        return (x - (lower / 2 + upper / 2)) * (2 / width());
    }

    /** Each sample of the trace less this series there; NaN where the call failed. */
    double[] residuals(double[] series) {
        return residuals(series, trace.points(), trace.values());
    }

    double[] residuals(double[] series, double[] x, double[] y) {
        double[] t = new double[x.length];
        for (int k = 0; k < t.length; k++) {
            t[k] = unit(x[k]);
        }
        double[] residuals = Coefficients.values(series, t);
        for (int k = 0; k < t.length; k++) {
            residuals[k] = Double.isFinite(y[k]) ? y[k] - residuals[k] : Double.NaN;
        }
        return residuals;
    }
}
