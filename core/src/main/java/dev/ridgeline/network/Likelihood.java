package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.internal.optim.QuasiNewton;

/** Minus the logarithm of a table's likelihood under a {@link Covariance}, with the overall variance at its best. */
final class Likelihood {
    private final double[][] x;
    private final double[] y;
    private final double[][] lower;
    private final Cholesky cholesky;

    Likelihood(double[][] x, double[] y) {
        this.x = x;
        this.y = y;
        this.lower = Matrices.square(y.length);
        this.cholesky = new Cholesky(y.length);
    }

    int rows() {
        return y.length;
    }

    /** With a = K^-1 y, the derivative along any dK is half the sum of (K^-1 - n a a' / y'a) times dK. */
    QuasiNewton.Slope at(Covariance covariance) {
        int n = y.length;
        int d = x.length;
        double[][] centres = covariance.stretched(x);
        double[] gradient = new double[d + 3];
        if (!covariance.factor(x, centres, lower, cholesky)) {
            return new QuasiNewton.Slope(Double.POSITIVE_INFINITY, gradient);
        }
        double[] a = cholesky.solve(y);
        double fit = Kernel.BEST.dot(a, y, 0, n) + Double.MIN_NORMAL;
        double value = (n * Math.log(fit) + cholesky.logDeterminant()) / 2;
        cholesky.invertInto(lower);
        double[] ones = Vectors.filled(n, 1);
        double[][] parts = new double[n][d + 3];
        covariance.forRows(centres, (i, q, k, roots) -> {
            double[] w = lower[i];
            Vectors.addMultiple(-n * a[i] / fit, a, w, 0, i + 1);
            w[i] /= 2;
            parts[i][d] = w[i];
            parts[i][d + 1] = d * Kernel.BEST.dot(w, ones, 0, i + 1);
            for (int input = 0; input < d; input++) {
                parts[i][d + 1] += x[input][i] * Kernel.BEST.dot(w, x[input], 0, i + 1);
            }
            Kernel.BEST.product(w, k, w, i);
            RadialNetwork.divide(w, roots, i);
            for (int j = 0; j < i; j++) {
                k[j] = q[j] / (1 + roots[j]);
            }
            Kernel.BEST.product(k, k, k, i);
            parts[i][d + 2] = Kernel.BEST.dot(w, k, 0, i);
            for (int input = 0; input < d; input++) {
                squaredGaps(x[input], i, k);
                parts[i][input] = Kernel.BEST.dot(w, k, 0, i);
            }
        });
        Kernel.BEST.combine(ones, parts, gradient, 0, n, 0, d + 3);
        for (int input = 0; input < d; input++) {
            gradient[input] *= -covariance.stretch(input) * covariance.stretch(input);
        }
        gradient[d] *= Math.exp(covariance.logs()[d]);
        gradient[d + 1] *= covariance.trend();
        gradient[d + 2] *= covariance.roughness() / 2;
        return new QuasiNewton.Slope(value, gradient);
    }

    private static void squaredGaps(double[] column, int row, double[] into) {
        double here = column[row];
        for (int j = 0; j < row; j++) {
            into[j] = (column[j] - here) * (column[j] - here);
        }
    }
}
