package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import java.util.Arrays;
import java.util.List;

/** A block's way through a network, kept so that derivatives can be carried back along it. */
final class Pass {
    private final List<Layer> layers;
    private final Activation activation;
    private final int count;
    private final double[][][] memos;

    /** What each layer was given; the last entry holds the network's outputs. */
    final double[][][] signals;

    /** The derivative with respect to each layer's affine result. The caller fills in the last. */
    final double[][][] deltas;

    /** Runs the block forward. */
    Pass(Network network, double[][] x, int count, Scratch scratch) {
        this.layers = network.layers();
        this.activation = network.activation();
        this.count = count;
        this.signals = new double[layers.size() + 1][][];
        this.memos = new double[layers.size()][][];
        this.deltas = new double[layers.size()][][];
        signals[0] = x;
        for (int l = 0; l < layers.size(); l++) {
            int units = layers.get(l).units();
            signals[l + 1] = scratch.block(units);
            memos[l] = scratch.block(units);
            deltas[l] = scratch.block(units);
            layers.get(l).apply(signals[l], count, signals[l + 1]);
            for (int unit = 0; l < layers.size() - 1 && unit < units; unit++) {
                activation.apply(signals[l + 1][unit], memos[l][unit], count);
            }
        }
    }

    double[][] outputs() {
        return signals[layers.size()];
    }

    double[][] outputDeltas() {
        return deltas[layers.size() - 1];
    }

    /** Carries the derivative of one output back through the layers. */
    void backwardFrom(int output) {
        Matrices.clear(outputDeltas(), layers.get(layers.size() - 1).units(), count);
        Arrays.fill(outputDeltas()[output], 0, count, 1);
        backward();
    }

    /** Carries the last layer's deltas back through the others. */
    void backward() {
        for (int l = layers.size() - 1; l > 0; l--) {
            Layer layer = layers.get(l);
            // A layer of one unit only scales its delta, which the activation's loop does on the way.
            boolean single = layer.units() == 1;
            if (!single) {
                layer.pullBack(deltas[l], count, deltas[l - 1]);
            }
            for (int unit = 0; unit < layer.inputs(); unit++) {
                double[] into = deltas[l - 1][unit];
                double factor = single ? layer.byUnit[0][unit] : 1;
                activation.pullBack(
                        signals[l][unit], memos[l - 1][unit], factor, single ? deltas[l][0] : into, into, count);
            }
        }
    }
}
