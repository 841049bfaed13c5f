package dev.ridgeline.internal.optim;

import dev.ridgeline.internal.linalg.Matrices;

/** Residuals e(w) whose sum of squares is to be made small. J is their Jacobian, which is never held whole. */
public interface LeastSquares {
    int parameters();

    int rows();

    /** For each parameter, its group. The parameters of a group share a prior; groups count up from 0. */
    int[] groups();

    /** The residuals: one or more per row. */
    double[] residuals(double[] w);

    /** Writes J'e over the number of residuals, which is half the gradient of their mean square; returns that mean. */
    double gradient(double[] w, double[] into);

    /** As {@link #gradient(double[], double[])}, over the given rows only. */
    double gradient(double[] w, int[] rows, double[] into);

    /** J'v, for a vector as long as the residuals. */
    double[] pullBack(double[] w, double[] v);

    /** Writes the lower triangle of J'J into a {@link Matrices#square}. */
    void gram(double[] w, double[][] into);
}
