package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Jet;
import dev.ridgeline.model.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Estimates the errors of a model's derivatives from that of its values, and from how fast that error wiggles.
 */
final class DerivativeError {
    private static final int POINTS = 32;

    /** With more inputs, a matrix of second-derivative errors would outweigh the model. */
    static final int MOST_INPUTS = 30;

    private DerivativeError() {}

    /** The part of an RMSE that is the model's own. Noise has no slope to miss, but can hide some error. */
    static double withoutNoise(double rmse, double noise) {
        return Math.max(rmse / 10, Math.sqrt(Math.max(0, rmse - noise)) * Math.sqrt(rmse + noise));
    }

    /**
     * The root mean squared errors of the value, the gradient and the Hessian; the last two are empty if unknown. The
     * difference from a twin, fitted to fewer rows, wiggles as the model's error does, so its derivatives are scaled by
     * the ratio of the known error to its own size.
     */
    static Jet estimate(Approximant form, Approximant twin, Samples samples, double rmse) {
        Samples some = Folds.thinned(samples, 2 * POINTS);
        int d = form.inputs();
        // Both models are pinned at the rows, so they are compared a little way off them.
        double[][] points = IntStream.range(0, Math.min(POINTS, some.rows()))
                .mapToObj(row -> towards(some, row))
                .toArray(double[][]::new);
        double size = Vectors.rms(Vectors.differences(form.values(points), twin.values(points)));
        if (!(size > 0 && Double.isFinite(size))) {
            return Jet.constant(rmse, 0);
        }
        double[][] slopes = Matrices.transposed(form.gradients(points), d);
        double[][] twinSlopes = Matrices.transposed(twin.gradients(points), d);
        double[] gradient = IntStream.range(0, d)
                .mapToDouble(i -> rmse / size * Vectors.rms(Vectors.differences(slopes[i], twinSlopes[i])))
                .toArray();
        if (d > MOST_INPUTS) {
            return new Jet(rmse, gradient, new double[0][]);
        }
        List<Jet> gaps = Parallel.map(points.length, p -> form.jet(points[p]).plus(-1, twin.jet(points[p])));
        double[][] hessian = new double[d][d];
        for (int i = 0; i < d; i++) {
            int row = i;
            Arrays.setAll(
                    hessian[i],
                    j -> rmse
                            / size
                            * Vectors.rms(gaps.stream()
                                    .mapToDouble(gap -> gap.hessian()[row][j])
                                    .toArray()));
        }
        return new Jet(rmse, gradient, hessian);
    }

    private static double[] towards(Samples samples, int row) {
        double[] point = samples.row(row);
        double[] other = samples.row(samples.rows() - 1 - row);
        Arrays.setAll(
                point, i -> samples.box().input(i).isCategory() ? point[i] : point[i] + (other[i] - point[i]) / 16);
        return point;
    }
}
