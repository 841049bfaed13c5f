package dev.ridgeline.model;

import dev.ridgeline.internal.linalg.Matrices;

/** A function's value, gradient and Hessian at one point. */
public record Jet(double value, double[] gradient, double[][] hessian) {
    /** The jet of a constant. */
    public static Jet constant(double value, int inputs) {
        return new Jet(value, new double[inputs], new double[inputs][inputs]);
    }

    /** The jet of this function plus a multiple of another. */
    public Jet plus(double weight, Jet other) {
        Jet sum = new Jet(value + weight * other.value, gradient.clone(), Matrices.copy(hessian));
        for (int i = 0; i < gradient.length; i++) {
            sum.gradient[i] += weight * other.gradient[i];
            for (int j = 0; j < gradient.length; j++) {
                sum.hessian[i][j] += weight * other.hessian[i][j];
            }
        }
        return sum;
    }

    /** The jet of g(f), given g and its first two derivatives at this value of f. */
    public Jet through(double g, double slope, double curvature) {
        Jet outer = constant(g, gradient.length);
        for (int i = 0; i < gradient.length; i++) {
            outer.gradient[i] = slope * gradient[i];
            for (int j = 0; j < gradient.length; j++) {
                outer.hessian[i][j] = slope * hessian[i][j] + curvature * (gradient[i] * gradient[j]);
            }
        }
        return outer;
    }
}
