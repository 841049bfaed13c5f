package dev.ridgeline.internal.optim;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Monitor;
import java.util.Arrays;
import java.util.function.Function;

/** BFGS with a backtracking line search, for a smooth function of a few variables that are of order one. */
public final class QuasiNewton {
    /** No variable moves farther than this in one step. */
    private static final double LONGEST_STEP = 2;

    private QuasiNewton() {}

    /** A function's value and gradient. A value that is not finite rejects the point. */
    public record Slope(double value, double[] gradient) {}

    /** Descends until two steps in a row gain less than {@code enough}, or the evaluations are used up. */
    public static double[] minimise(
            Function<double[], Slope> f, double[] start, int evaluations, double enough, Monitor monitor) {
        int n = start.length;
        double[] x = start.clone();
        Slope here = f.apply(x);
        double[][] inverse = new double[n][n];
        for (int i = 0; i < n; i++) {
            inverse[i][i] = 1 / (1 + Math.sqrt(Vectors.dot(here.gradient, here.gradient) / n));
        }
        double shrink = 1;
        for (int used = 1, idle = 0; used < evaluations && idle < 2 && shrink > 1e-3 && !monitor.stopped(); used++) {
            double[] step = times(inverse, here.gradient);
            double longest = Vectors.largest(step);
            Vectors.scale(step, -shrink * Math.min(1, LONGEST_STEP / longest), 0, n);
            double[] next = x.clone();
            Vectors.addMultiple(1, step, next, 0, n);
            Slope there = f.apply(next);
            if (!(there.value < here.value)) {
                shrink /= 4;
                continue;
            }
            double[] change = there.gradient.clone();
            Vectors.addMultiple(-1, here.gradient, change, 0, n);
            update(inverse, step, change);
            idle = here.value - there.value < enough ? idle + 1 : 0;
            x = next;
            here = there;
            shrink = 1;
        }
        return x;
    }

    private static void update(double[][] inverse, double[] s, double[] y) {
        double[] hy = times(inverse, y);
        double sy = Vectors.dot(s, y);
        // Where the function is flatter than was thought, the steps lengthen in every direction.
        double stretch = sy > 0 ? Math.max(1, Math.min(2, sy / Vectors.dot(y, hy))) : 2;
        Arrays.stream(inverse).forEach(row -> Vectors.scale(row, stretch, 0, s.length));
        Vectors.scale(hy, stretch, 0, s.length);
        for (int i = 0; sy > 0 && i < s.length; i++) {
            Vectors.addMultiple(((sy + Vectors.dot(y, hy)) * s[i] / sy - hy[i]) / sy, s, inverse[i], 0, s.length);
            Vectors.addMultiple(-s[i] / sy, hy, inverse[i], 0, s.length);
        }
    }

    private static double[] times(double[][] a, double[] v) {
        return Arrays.stream(a).mapToDouble(row -> Vectors.dot(row, v)).toArray();
    }
}
