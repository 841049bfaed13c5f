package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import java.util.Arrays;

/** An affine map: one row of weights, and one bias, per unit. */
public final class Layer {
    final double[][] byUnit;
    final double[][] byInput;
    final double[] offsets;
    private final double[] zeros;

    /** A layer with copies of these weights and biases. */
    public Layer(double[][] weights, double[] biases) {
        if (weights.length == 0 || weights.length != biases.length) {
            throw new IllegalArgumentException(
                    "a layer has " + biases.length + " biases for " + weights.length + " rows of weights");
        }
        int inputs = weights[0].length;
        if (inputs == 0 || Arrays.stream(weights).anyMatch(row -> row.length != inputs)) {
            throw new IllegalArgumentException("a layer's rows of weights must share one length above zero");
        }
        this.byUnit = Matrices.copy(weights);
        this.byInput = new double[inputs][biases.length == 1 ? 1 : Kernel.padded(biases.length)];
        this.offsets = biases.clone();
        this.zeros = new double[inputs];
        Matrices.transpose(weights, weights.length, inputs, byInput);
    }

    public int inputs() {
        return byInput.length;
    }

    public int units() {
        return offsets.length;
    }

    /** A copy of the weights, one row per unit. */
    public double[][] weights() {
        return Matrices.copy(byUnit);
    }

    /** A copy of the biases. */
    public double[] biases() {
        return offsets.clone();
    }

    /** The map at one point. */
    double[] apply(double[] x, Scratch scratch) {
        int length = byInput[0].length;
        double[] z = scratch.zeros(length);
        System.arraycopy(offsets, 0, z, 0, offsets.length);
        Kernel.BEST.combine(x, byInput, z, 0, inputs(), 0, length);
        return z;
    }

    /** The map on a block. */
    void apply(double[][] x, int count, double[][] z) {
        Kernel.BEST.affine(byUnit, offsets, x, z, inputs(), count);
    }

    /** The transposed weights times a block. */
    void pullBack(double[][] delta, int count, double[][] into) {
        Kernel.BEST.affine(byInput, zeros, delta, into, units(), count);
    }
}
