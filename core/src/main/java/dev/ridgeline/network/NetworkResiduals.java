package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.internal.optim.LeastSquares;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A network's misfit to a table, summed over blocks of rows, for one optimiser at a time. Residuals run row by row within
 * each output.
 */
final class NetworkResiduals implements LeastSquares {
    private static final int BLOCK = Scratch.BLOCK;

    /** Partial sums per gradient: fixed, so that the total does not depend on the threads. */
    private static final int CHUNKS = 16;

    /** Tables of up to this many numbers keep their blocks, in both layouts, between steps. */
    private static final long WORTH_KEEPING = 2_000_000;

    private final Architecture shape;
    private final double[][] x;
    private final double[][] y;
    private final Prior prior;
    private final int weights;
    private final List<Block> kept;
    private final List<double[]> sums = new ArrayList<>();

    /** Some rows, by column and, followed by a one, by row. */
    private record Block(int count, double[][] x, double[][] byRow, double[][] y) {}

    /** With a bypass, its slope for each input follows the network's parameters, and acts on the first output. */
    NetworkResiduals(Architecture shape, double[][] x, double[][] y, Prior prior) {
        if (x.length != shape.inputs() || y.length != shape.outputs()) {
            throw new IllegalArgumentException("the table has " + x.length + " inputs and " + y.length
                    + " outputs, but the network has " + shape.inputs() + " and " + shape.outputs());
        }
        this.shape = shape;
        this.x = x;
        this.y = y;
        this.prior = prior;
        this.weights = Math.toIntExact(shape.parameters());
        this.kept = (long) x.length * x[0].length > WORTH_KEEPING
                ? List.of()
                : IntStream.range(0, blocks(x[0].length))
                        .mapToObj(b -> gather(
                                null,
                                b,
                                new double[x.length][BLOCK],
                                new double[BLOCK][Kernel.padded(x.length + 1)],
                                new double[y.length][BLOCK]))
                        .toList();
    }

    @Override
    public int parameters() {
        return weights + (prior.bypass() ? x.length : 0);
    }

    @Override
    public int rows() {
        return x[0].length;
    }

    /** One group for all, or one per layer and then one per input; the bypass comes last. */
    @Override
    public int[] groups() {
        int layers = shape.widths().size() + 1;
        IntStream.Builder groups = IntStream.builder();
        for (int l = 0; l < layers; l++) {
            for (int p = 0; p < shape.units(l) * (shape.fanIn(l) + 1); p++) {
                int input = p % (shape.fanIn(l) + 1);
                groups.add(!prior.relevance() ? 0 : l == 0 && input < shape.inputs() ? layers + input : l);
            }
        }
        IntStream.range(weights, parameters()).forEach(p -> groups.add(prior.relevance() ? layers + x.length : 1));
        return groups.build().toArray();
    }

    @Override
    public double[] residuals(double[] w) {
        Network network = shape.unpack(w);
        double[] residuals = new double[rows() * y.length];
        Matrices.share(blocks(rows()), 1, 8L * rows() * w.length, (first, last) -> {
            for (int b = first; b < last; b++) {
                try (Scratch scratch = Scratch.open()) {
                    Block block = block(null, b, scratch);
                    double[][] outputs = forward(network, w, block, scratch).outputs();
                    for (int k = 0; k < y.length; k++) {
                        subtract(outputs[k], block.y[k], outputs[k], block.count);
                        System.arraycopy(outputs[k], 0, residuals, k * rows() + b * BLOCK, block.count);
                    }
                }
            }
        });
        return residuals;
    }

    @Override
    public double gradient(double[] w, double[] into) {
        return mean(backward(w, null, null), rows(), into);
    }

    @Override
    public double gradient(double[] w, int[] rows, double[] into) {
        return mean(backward(w, rows, null), rows.length, into);
    }

    private double mean(double[] sums, int rows, double[] into) {
        Vectors.scale(sums, 1.0 / rows / y.length, 0, sums.length);
        System.arraycopy(sums, 0, into, 0, into.length);
        return sums[into.length];
    }

    @Override
    public double[] pullBack(double[] w, double[] v) {
        return Arrays.copyOf(backward(w, null, v), w.length);
    }

    /** J'v followed by |v|^2, over the given rows or all; with no v, the residuals take its place. */
    private double[] backward(double[] w, int @Nullable [] rows, double @Nullable [] v) {
        Network network = shape.unpack(w);
        int points = rows == null ? rows() : rows.length;
        int chunks = Math.min(CHUNKS, blocks(points));
        while (sums.size() < chunks) {
            sums.add(new double[w.length + 1]);
        }
        Matrices.share(chunks, 1, 16L * points * w.length, (first, last) -> {
            for (int chunk = first; chunk < last; chunk++) {
                try (Scratch scratch = Scratch.open()) {
                    Slopes slopes = new Slopes(shape, w.length - weights, scratch);
                    for (int b = chunk; b < blocks(points); b += chunks) {
                        addBlock(network, w, rows, v, b, slopes);
                    }
                    slopes.writeTo(sums.get(chunk));
                }
            }
        });
        Kernel.BEST.combine(Slopes.ONES, sums.toArray(new double[0][]), sums.get(0), 1, chunks, 0, w.length + 1);
        return sums.get(0);
    }

    private void addBlock(
            Network network, double[] w, int @Nullable [] rows, double @Nullable [] v, int index, Slopes slopes) {
        try (Scratch scratch = Scratch.open()) {
            Block block = block(rows, index, scratch);
            Pass pass = forward(network, w, block, scratch);
            for (int k = 0; k < y.length; k++) {
                double[] delta = pass.outputDeltas()[k];
                if (v == null) {
                    subtract(pass.outputs()[k], block.y[k], delta, block.count);
                } else {
                    System.arraycopy(v, k * rows() + index * BLOCK, delta, 0, block.count);
                }
            }
            pass.backward();
            slopes.add(pass, block.byRow, block.count, scratch);
        }
    }

    private Pass forward(Network network, double[] w, Block block, Scratch scratch) {
        Pass pass = new Pass(network, block.x, block.count, scratch);
        if (prior.bypass()) {
            double[] bypass = Arrays.copyOfRange(w, weights, w.length);
            Kernel.BEST.combine(bypass, block.x, pass.outputs()[0], 0, x.length, 0, block.count);
        }
        return pass;
    }

    @Override
    public void gram(double[] w, double[][] into) {
        Network network = shape.unpack(w);
        Matrices.clear(into, w.length, Kernel.padded(w.length));
        for (int b = 0; b < blocks(rows()); b++) {
            try (Scratch scratch = Scratch.open()) {
                Block block = block(null, b, scratch);
                Pass pass = new Pass(network, block.x, block.count, scratch);
                double[][] jacobian = scratch.block(w.length);
                for (int k = 0; k < y.length; k++) {
                    pass.backwardFrom(k);
                    fillJacobian(pass, block.count, jacobian);
                    Matrices.addGram(jacobian, w.length, block.count, into);
                }
            }
        }
    }

    private void fillJacobian(Pass pass, int count, double[][] jacobian) {
        for (int p = weights; p < parameters(); p++) {
            Kernel.BEST.product(pass.outputDeltas()[0], pass.signals[0][p - weights], jacobian[p], count);
        }
        int p = 0;
        for (int l = 0; l < pass.deltas.length; l++) {
            for (int unit = 0; unit < shape.units(l); unit++) {
                for (int i = 0; i < shape.fanIn(l); i++) {
                    Kernel.BEST.product(pass.deltas[l][unit], pass.signals[l][i], jacobian[p++], count);
                }
                System.arraycopy(pass.deltas[l][unit], 0, jacobian[p++], 0, count);
            }
        }
    }

    private Block block(int @Nullable [] rows, int index, Scratch scratch) {
        return rows == null && !kept.isEmpty()
                ? kept.get(index)
                : gather(
                        rows,
                        index,
                        scratch.block(x.length),
                        scratch.matrix(BLOCK, Kernel.padded(x.length + 1)),
                        scratch.block(y.length));
    }

    private Block gather(int @Nullable [] rows, int index, double[][] inputs, double[][] byRow, double[][] outputs) {
        int from = index * BLOCK;
        int count = Math.min(BLOCK, (rows == null ? x[0].length : rows.length) - from);
        for (int i = 0; i < x.length + y.length; i++) {
            double[] column = i < x.length ? x[i] : y[i - x.length];
            double[] part = i < x.length ? inputs[i] : outputs[i - x.length];
            for (int j = 0; j < count; j++) {
                part[j] = column[rows == null ? from + j : rows[from + j]];
            }
        }
        Slopes.transposeWithOnes(inputs, x.length, count, byRow);
        return new Block(count, inputs, byRow, outputs);
    }

    private static void subtract(double[] a, double[] b, double[] into, int count) {
        for (int j = 0; j < count; j++) {
            into[j] = a[j] - b[j];
        }
    }

    private static int blocks(int rows) {
        return (rows + BLOCK - 1) / BLOCK;
    }
}
