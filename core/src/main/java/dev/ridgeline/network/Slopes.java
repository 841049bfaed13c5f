package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;

/** Running sums, over blocks, of J'v for a network and its bypass, and of |v|^2. Here v is a pass's output deltas. */
final class Slopes {
    static final double[] ONES = Vectors.filled(Scratch.BLOCK, 1);

    private final Architecture shape;

    /** For each layer and unit, the weights' sums and then the bias's. */
    private final double[][][] layers;

    private final double[] bypass;
    private double squares;

    Slopes(Architecture shape, int bypassed, Scratch scratch) {
        this.shape = shape;
        this.layers = new double[shape.widths().size() + 1][][];
        this.bypass = new double[bypassed];
        for (int l = 0; l < layers.length; l++) {
            int width = Kernel.padded(shape.fanIn(l) + 1);
            layers[l] = scratch.matrix(shape.units(l), width);
            Matrices.clear(layers[l], shape.units(l), width);
        }
    }

    /** Writes a block by row, with a one after each row, so that a bias is one more weight. */
    static void transposeWithOnes(double[][] block, int width, int count, double[][] byRow) {
        Matrices.transpose(block, width, count, byRow);
        for (int j = 0; j < count; j++) {
            byRow[j][width] = 1;
        }
    }

    /** Adds a block that has been carried back; {@code inputs} are as {@link #transposeWithOnes} leaves them. */
    void add(Pass pass, double[][] inputs, int count, Scratch scratch) {
        for (int k = 0; k < shape.outputs(); k++) {
            squares += Kernel.BEST.dot(pass.outputDeltas()[k], pass.outputDeltas()[k], 0, count);
        }
        addDots(pass.outputDeltas()[0], pass.signals[0], bypass.length, count, bypass);
        for (int l = 0; l < layers.length; l++) {
            int fanIn = shape.fanIn(l);
            int width = Kernel.padded(fanIn + 1);
            if (shape.units(l) == 1) {
                addDots(pass.deltas[l][0], pass.signals[l], fanIn, count, layers[l][0]);
                layers[l][0][fanIn] += Kernel.BEST.dot(pass.deltas[l][0], ONES, 0, count);
            } else {
                double[][] byRow = l == 0 ? inputs : scratch.matrix(Scratch.BLOCK, width);
                if (l > 0) {
                    transposeWithOnes(pass.signals[l], fanIn, count, byRow);
                }
                Matrices.addProduct(pass.deltas[l], byRow, layers[l], shape.units(l), count, width);
            }
        }
    }

    private static void addDots(double[] delta, double[][] signals, int inputs, int count, double[] sums) {
        for (int i = 0; i < inputs; i++) {
            sums[i] += Kernel.BEST.dot(delta, signals[i], 0, count);
        }
    }

    /** Writes J'v in the order of the parameters, followed by |v|^2. */
    void writeTo(double[] flat) {
        int p = 0;
        for (int l = 0; l < layers.length; l++) {
            for (int unit = 0; unit < shape.units(l); unit++, p += shape.fanIn(l) + 1) {
                System.arraycopy(layers[l][unit], 0, flat, p, shape.fanIn(l) + 1);
            }
        }
        System.arraycopy(bypass, 0, flat, p, bypass.length);
        flat[p + bypass.length] = squares;
    }
}
