package dev.ridgeline.analysis;

import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Jet;
import java.util.Arrays;

/**
 * Takes one point to a minimum of a form times a sign. Damped Newton steps within the box alternate with scans along each
 * input, which try every level of a category and cross into other basins.
 */
final class Polish {
    private static final int MOST_ROUNDS = 8;
    private static final int MOST_NEWTON_STEPS = 200;

    /** Intervals in the scan of a numeric input. */
    private static final int SCAN = 127;

    /** Relative to the largest derivative. A step damped beyond this is below rounding. */
    private static final double MOST_DAMPING = 1e12;

    private final Approximant form;
    private final Space space;
    private final int sign;
    private double[] x;
    private double height;
    private double damping;

    Polish(Approximant form, Space space, int sign, double[] start) {
        this.form = form;
        this.space = space;
        this.sign = sign;
        this.x = start;
        this.height = sign * form.at(start);
    }

    /** Whether a bound stops an input from moving down this slope. */
    static boolean blocked(Input input, double x, double slope) {
        return slope > 0 ? x <= input.lower() : x >= input.upper();
    }

    double[] finished() {
        int round = 0;
        do {
            damping = 1e-6;
            int steps = 0;
            while (steps < MOST_NEWTON_STEPS && newtonStep()) {
                steps++;
            }
        } while (++round < MOST_ROUNDS && scan());
        return x;
    }

    private boolean newtonStep() {
        Jet jet = form.jet(x);
        int[] free = Arrays.stream(space.continuous())
                .filter(i -> !blocked(space.box().input(i), x[i], sign * jet.gradient()[i]))
                .toArray();
        int n = free.length;
        double[] widths = Arrays.stream(free)
                .mapToDouble(i -> space.box().input(i).width())
                .toArray();
        double[] slope = new double[n];
        double[][] bend = new double[n][n];
        double scale = 0;
        for (int a = 0; a < n; a++) {
            slope[a] = sign * jet.gradient()[free[a]] * widths[a];
            for (int b = 0; b < n; b++) {
                bend[a][b] = sign * jet.hessian()[free[a]][free[b]] * widths[a] * widths[b];
                scale = Math.max(scale, Math.max(Math.abs(slope[a]), Math.abs(bend[a][b])));
            }
        }
        Cholesky cholesky = new Cholesky(n);
        for (; scale > 0 && damping < MOST_DAMPING; damping *= 10) {
            if (cholesky.factor(bend, damping * scale)) {
                double[] step = cholesky.solve(slope);
                double[] next = x.clone();
                for (int a = 0; a < n; a++) {
                    next[free[a]] = space.clamp(free[a], x[free[a]] - step[a] * widths[a]);
                }
                if (moveIfLower(next, sign * form.at(next))) {
                    damping = Math.max(1e-15, damping / 10);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean scan() {
        boolean moved = false;
        for (int i : space.varying()) {
            Input input = space.box().input(i);
            int intervals = input.isCategory() ? input.levels().size() - 1 : SCAN;
            double[][] line = new double[intervals + 1][];
            for (int k = 0; k <= intervals; k++) {
                line[k] = x.clone();
                line[k][i] = k == intervals ? input.upper() : input.lower() + k * (input.width() / intervals);
            }
            double[] heights = Extrema.signed(form.values(line), sign);
            int best = Ranks.lowest(heights);
            moved |= moveIfLower(line[best], heights[best]);
        }
        return moved;
    }

    private boolean moveIfLower(double[] point, double reached) {
        if (!(reached < height)) {
            return false;
        }
        x = point;
        height = reached;
        return true;
    }
}
