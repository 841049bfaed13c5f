package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Arithmetic;
import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Distances;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Jet;
import dev.ridgeline.model.Node;
import dev.ridgeline.model.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One layer of radial units, the form that kriging gives: {@code bias + sum weights[c] * k(|x - centres[c]|^2)}.
 *
 * <p>The unit is k(q) = exp(-q / (1 + sqrt(1 + roughness * q))). It is Gaussian at roughness 0 and nears an exponential
 * of the distance as roughness grows, yet always has every derivative.
 */
public final class RadialNetwork implements Approximant {
    private final double[][] centres;
    private final double[] weights;
    private final double bias;
    private final double roughness;
    private final Distances distances;

    public RadialNetwork(double[][] centres, double[] weights, double bias, double roughness) {
        if (centres.length == 0 || centres.length != weights.length || !(roughness >= 0)) {
            throw new IllegalArgumentException("a radial network has " + weights.length + " weights for "
                    + centres.length + " centres, and roughness " + roughness);
        }
        Arrays.stream(centres).forEach(centre -> Approximant.requireLength(centre, centres[0].length));
        this.centres = Matrices.copy(centres);
        this.weights = weights.clone();
        this.bias = bias;
        this.roughness = roughness;
        this.distances = new Distances(centres, inputs());
    }

    public double[][] centres() {
        return Matrices.copy(centres);
    }

    public double[] weights() {
        return weights.clone();
    }

    public double bias() {
        return bias;
    }

    public double roughness() {
        return roughness;
    }

    @Override
    public int inputs() {
        return centres[0].length;
    }

    @Override
    public int parameters() {
        return weights.length + inputs() + 2;
    }

    @Override
    public String summary() {
        return "radial network of " + Words.count(weights.length, "unit");
    }

    /** Replaces each squared distance q by k(q), and sets each root to sqrt(1 + roughness * q). Then k' = -k / 2 root. */
    static void units(double[] q, double[] roots, int count, double roughness) {
        for (int j = 0; j < count; j++) {
            roots[j] = Math.sqrt(1 + roughness * Math.abs(q[j]));
        }
        for (int j = 0; j < count; j++) {
            q[j] = -Math.abs(q[j]) / (1 + roots[j]);
        }
        Kernel.BEST.decay(q, count);
    }

    @Override
    public double at(double[] x) {
        try (Scratch scratch = Scratch.open()) {
            double[] k = scratch.vector(weights.length);
            distances.from(x, k, scratch);
            units(k, scratch.vector(weights.length), weights.length, roughness);
            double sum = bias;
            for (int c = 0; c < weights.length; c++) {
                sum = Arithmetic.fma(weights[c], k[c], sum);
            }
            return sum;
        }
    }

    @Override
    public void evaluate(double[][] x, int count, double[] values) {
        sweep(x, count, values, null);
    }

    @Override
    public void differentiate(double[][] x, int count, double[] values, double[][] gradients) {
        sweep(x, count, values, gradients);
    }

    /** With p = weight * k / root for each centre, the gradient is the sum of p (centre - x). */
    private void sweep(double[][] x, int count, double[] values, double @Nullable [][] gradients) {
        try (Scratch scratch = Scratch.open()) {
            int d = inputs();
            double[][] lifted = distances.lift(x, count, scratch);
            double[][] k = scratch.block(Distances.STRIP);
            double[][] roots = scratch.block(Distances.STRIP);
            double[][] moments = scratch.block(d + 1);
            double[][] factors = new double[gradients == null ? 1 : d + 1][Distances.STRIP];
            Arrays.fill(values, 0, count, bias);
            Matrices.clear(moments, d + 1, count);
            for (int first = 0; first < weights.length; first += Distances.STRIP) {
                int size = Math.min(Distances.STRIP, weights.length - first);
                distances.fromLifted(lifted, count, first, first + size, k);
                for (int c = 0; c < size; c++) {
                    units(k[c], roots[c], count, roughness);
                }
                System.arraycopy(weights, first, factors[factors.length - 1], 0, size);
                Kernel.BEST.combine(factors[factors.length - 1], k, values, 0, size, 0, count);
                if (gradients != null) {
                    for (int c = 0; c < size; c++) {
                        divide(k[c], roots[c], count);
                        for (int i = 0; i < d; i++) {
                            factors[i][c] = weights[first + c] * centres[first + c][i];
                        }
                    }
                    Matrices.addProduct(factors, k, moments, d + 1, size, count);
                }
            }
            for (int i = 0; gradients != null && i < d; i++) {
                for (int j = 0; j < count; j++) {
                    gradients[i][j] = moments[i][j] - moments[d][j] * x[i][j];
                }
            }
        }
    }

    static void divide(double[] k, double[] roots, int count) {
        for (int j = 0; j < count; j++) {
            k[j] /= roots[j];
        }
    }

    @Override
    public Jet jet(double[] x) {
        int d = inputs();
        double[] k = new double[weights.length];
        double[] roots = new double[weights.length];
        try (Scratch scratch = Scratch.open()) {
            distances.from(x, k, scratch);
        }
        units(k, roots, k.length, roughness);
        Jet jet = Jet.constant(at(x), d);
        for (int c = 0; c < k.length; c++) {
            double pull = weights[c] * k[c] / roots[c];
            double bend = pull * (1 + roughness / roots[c]) / roots[c];
            for (int i = 0; i < d; i++) {
                double towards = centres[c][i] - x[i];
                jet.gradient()[i] += pull * towards;
                jet.hessian()[i][i] -= pull;
                for (int j = 0; j < d; j++) {
                    jet.hessian()[i][j] += bend * (towards * (centres[c][j] - x[j]));
                }
            }
        }
        return jet;
    }

    @Override
    public Node describe(Node x) {
        Node q = new Node.SquaredDistances(x, centres());
        Node exponent = q.rescale(0, -0.5);
        if (roughness > 0) {
            Node root = q.rescale(0, roughness).rescale(-1, 1).apply(Node.Unary.SQRT);
            exponent = new Node.Product(q, root.rescale(-1, -1).apply(Node.Unary.RECIPROCAL));
        }
        return exponent.apply(Node.Unary.EXP).weigh(weights(), bias);
    }
}
