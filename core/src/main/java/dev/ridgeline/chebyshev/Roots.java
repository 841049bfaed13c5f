package dev.ridgeline.chebyshev;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Roots and extrema of a piecewise series. The series is cut into stretches on which it is monotone, so a root is either
 * a change of sign over one stretch or a value of zero, to rounding, at its end. That finds double roots, once each,
 * where eigenvalue methods give two or none.
 */
final class Roots {
    /** Longer series are halved, after Boyd (2002); shorter ones turn where their derivatives change sign. */
    private static final int LEAF = 9;

    /** Halving is off centre so that a symmetric function's root does not fall on the cut. */
    private static final double CUT = -0.0037;

    /** Bisection alone would reach neighbouring doubles in this many steps. */
    private static final int MOST_STEPS = 64;

    /** After a Newton step this short, per coefficient, the next would be below rounding. */
    private static final double LAST_STEP = 1e-9;

    /** A value within this many roundings of zero is zero. */
    private static final double SLACK = 4 * Coefficients.EPSILON;

    private Roots() {}

    /** The end of a monotone stretch. */
    private record Knot(double x, double value, boolean zero) {}

    /** Every root, rising. A stretch on which the function is zero counts once. */
    static double[] of(Chebyshev f) {
        List<Knot> knots = knots(f, true);
        DoubleStream.Builder roots = DoubleStream.builder();
        for (int from = 0; from < knots.size(); from++) {
            int to = from;
            while (to < knots.size() && knots.get(to).zero) {
                to++;
            }
            if (to > from) {
                roots.add(knots.get(from == 0 ? 0 : to == knots.size() ? to - 1 : (from + to - 1) / 2).x);
                from = to;
            }
        }
        return roots.build().toArray();
    }

    /** The first point at which the function, times the sign, is largest. */
    static Chebyshev.Extremum extremum(Chebyshev f, int sign) {
        Knot best = Collections.max(knots(f, false), Comparator.comparingDouble(knot -> sign * knot.value));
        return new Chebyshev.Extremum(best.x, best.value);
    }

    /** The ends of the pieces and the turning points, in order, and if asked the crossings of zero between them. */
    private static List<Knot> knots(Chebyshev f, boolean crossings) {
        double[] breaks = f.breaks();
        double scale = IntStream.range(0, f.pieces())
                .mapToDouble(p -> Coefficients.bound(f.coefficients(p)))
                .max()
                .orElseThrow();
        List<Knot> knots = new ArrayList<>();
        for (int p = 0; p < f.pieces(); p++) {
            double[] c = f.coefficients(p);
            double a = breaks[p];
            double b = breaks[p + 1];
            // Rounding x moves a value by the slope times the spacing of the doubles.
            double level = SLACK * (scale + Coefficients.steepness(c) * (Math.max(-a, b) / (b - a)));
            double[] t = ends(signChanges(Coefficients.derivative(c, 1), 0));
            double[] values = Coefficients.values(c, t);
            double[] signs = Arrays.stream(values)
                    .map(value -> Math.abs(value) <= level ? 0 : value)
                    .toArray();
            double[] roots = crossings ? crossings(c, t, signs) : new double[0];
            for (int k = 0, root = 0; k < t.length; k++) {
                if (crossings && k > 0 && opposite(signs[k - 1], signs[k])) {
                    knots.add(new Knot(place(roots[root++], a, b), 0, true));
                }
                // A break belongs to the piece that starts there.
                double end = p + 1 < f.pieces() && signs[k] != 0 ? Math.nextDown(b) : b;
                knots.add(new Knot(Math.min(end, place(t[k], a, b)), values[k], signs[k] == 0));
            }
        }
        return knots;
    }

    private static double place(double t, double a, double b) {
        return t == -1 ? a : t == 1 ? b : Math.max(a, Math.min(b, (a / 2 + b / 2) + (b / 2 - a / 2) * t));
    }

    /** The points of (-1, 1) where a series changes sign by more than its noise, rising. */
    private static double[] signChanges(double[] series, double noise) {
        double[] c = Coefficients.chopped(series, noise);
        double bound = Coefficients.bound(c);
        if (c.length == 1 || 2 * Math.abs(c[0]) > bound) {
            return new double[0];
        }
        if (c.length <= LEAF) {
            double[] t = ends(signChanges(Coefficients.derivative(c, 1), 0));
            double[] values = Coefficients.values(c, t);
            // An exact zero takes a side, so that a crossing there is not lost.
            Arrays.setAll(values, k -> values[k] == 0 ? Double.MIN_VALUE : values[k]);
            return crossings(c, t, values);
        }
        double level = Math.max(noise, Coefficients.EPSILON * (bound + Coefficients.steepness(c)));
        double[] left = signChanges(Coefficients.restricted(c, -1, CUT), level);
        double[] right = signChanges(Coefficients.restricted(c, CUT, 1), level);
        double[] both = new double[left.length + right.length];
        Arrays.setAll(both, k -> k < left.length ? place(left[k], -1, CUT) : place(right[k - left.length], CUT, 1));
        return both;
    }

    private static double[] ends(double[] inner) {
        double[] t = new double[inner.length + 2];
        System.arraycopy(inner, 0, t, 1, inner.length);
        t[0] = -1;
        t[t.length - 1] = 1;
        return t;
    }

    private static boolean opposite(double u, double v) {
        return (u < 0 && v > 0) || (u > 0 && v < 0);
    }

    /** The root between each two neighbours of opposite sign, by bracketed Newton steps taken for all at once. */
    private static double[] crossings(double[] c, double[] t, double[] values) {
        double[] below = new double[t.length];
        double[] above = new double[t.length];
        int count = 0;
        for (int k = 1; k < t.length; k++) {
            if (opposite(values[k - 1], values[k])) {
                below[count] = t[values[k] < 0 ? k : k - 1];
                above[count++] = t[values[k] < 0 ? k - 1 : k];
            }
        }
        double[] roots = new double[count];
        Arrays.setAll(roots, r -> (below[r] + above[r]) / 2);
        double[] derivative = Coefficients.derivative(c, 1);
        boolean[] settled = new boolean[count];
        for (int step = 0, open = count; open > 0 && step < MOST_STEPS; step++) {
            double[] f = Coefficients.values(c, roots);
            double[] slope = Coefficients.values(derivative, roots);
            for (int r = 0; r < count; r++) {
                if (settled[r]) {
                    continue;
                }
                (f[r] < 0 ? below : above)[r] = roots[r];
                double newton = f[r] == 0 ? roots[r] : roots[r] - f[r] / slope[r];
                boolean inside = newton == roots[r] || opposite(newton - below[r], newton - above[r]);
                double next = inside ? newton : (below[r] + above[r]) / 2;
                settled[r] = Math.abs(next - roots[r]) <= (inside ? LAST_STEP / c.length : SLACK);
                open -= settled[r] ? 1 : 0;
                roots[r] = next;
            }
        }
        return roots;
    }
}
