package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.optim.LeastSquares;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A network's misfit to a table, summed over blocks of rows. Residuals run row by row within each output. */
final class NetworkResiduals implements LeastSquares {
    private static final int BLOCK = Scratch.BLOCK;

    /** Partial sums per gradient: fixed, so that the total does not depend on the threads. */
    private static final int CHUNKS = 16;

    /** Tables of up to this many numbers keep their blocks, in both layouts, between steps. */
    private static final long WORTH_KEEPING = 2_000_000;

    private static final double[] ONES = Matrices.filled(BLOCK, 1);

    private final Architecture shape;
    private final double[][] x;
    private final double[][] y;
    private final Prior prior;
    private final int weights;
    private final List<Block> kept;

    /** Some rows, by column and by row. */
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
                                new double[BLOCK][Kernel.padded(x.length)],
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
                    double[][] outputs = new Pass(network, block.x, block.count, scratch).outputs();
                    addBypass(w, block, outputs[0]);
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
        Matrices.scale(sums, 1.0 / rows / y.length, 0, sums.length);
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
        int blocks = blocks(points);
        double[][] sums = new double[Math.min(CHUNKS, blocks)][];
        Matrices.share(sums.length, 1, 16L * points * w.length, (first, last) -> {
            for (int chunk = first; chunk < last; chunk++) {
                sums[chunk] = new double[w.length + 1];
                for (int b = chunk; b < blocks; b += sums.length) {
                    try (Scratch scratch = Scratch.open()) {
                        Block block = block(rows, b, scratch);
                        Pass pass = new Pass(network, block.x, block.count, scratch);
                        addBypass(w, block, pass.outputs()[0]);
                        for (int k = 0; k < y.length; k++) {
                            double[] delta = pass.outputDeltas()[k];
                            if (v == null) {
                                subtract(pass.outputs()[k], block.y[k], delta, block.count);
                            } else {
                                System.arraycopy(v, k * points + b * BLOCK, delta, 0, block.count);
                            }
                            sums[chunk][w.length] += Kernel.BEST.dot(delta, delta, 0, block.count);
                        }
                        pass.backward();
                        addGradient(pass, block, sums[chunk], scratch);
                    }
                }
            }
        });
        Kernel.BEST.combine(ONES, sums, sums[0], 1, sums.length, 0, w.length + 1);
        return sums[0];
    }

    private void addBypass(double[] w, Block block, double[] output) {
        Kernel.BEST.combine(
                Arrays.copyOfRange(w, weights, w.length), block.x, output, 0, w.length - weights, 0, block.count);
    }

    private void addGradient(Pass pass, Block block, double[] sum, Scratch scratch) {
        for (int p = weights; p < parameters(); p++) {
            sum[p] += Kernel.BEST.dot(pass.outputDeltas()[0], block.x[p - weights], 0, block.count);
        }
        int p = 0;
        for (int l = 0; l < pass.deltas.length; l++) {
            int units = shape.units(l);
            int fanIn = shape.fanIn(l);
            double[][] deltas = pass.deltas[l];
            double[][] slopes = scratch.matrix(units, Kernel.padded(fanIn));
            if (units == 1) {
                for (int i = 0; i < fanIn; i++) {
                    slopes[0][i] = Kernel.BEST.dot(deltas[0], pass.signals[l][i], 0, block.count);
                }
            } else {
                double[][] byRow = l == 0 ? block.byRow : scratch.matrix(BLOCK, Kernel.padded(fanIn));
                if (l > 0) {
                    Matrices.transpose(pass.signals[l], fanIn, block.count, byRow);
                }
                Matrices.clear(slopes, units, Kernel.padded(fanIn));
                Matrices.addProduct(deltas, byRow, slopes, units, block.count, Kernel.padded(fanIn));
            }
            for (int unit = 0; unit < units; unit++, p += fanIn + 1) {
                for (int i = 0; i < fanIn; i++) {
                    sum[p + i] += slopes[unit][i];
                }
                sum[p + fanIn] += Kernel.BEST.dot(deltas[unit], ONES, 0, block.count);
            }
        }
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
                double[][] byRow = scratch.matrix(BLOCK, Kernel.padded(w.length));
                for (int k = 0; k < y.length; k++) {
                    pass.backwardFrom(k);
                    fillJacobian(pass, block.count, jacobian);
                    Matrices.transpose(jacobian, w.length, block.count, byRow);
                    Matrices.addGram(jacobian, byRow, w.length, block.count, into);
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
                        scratch.matrix(BLOCK, Kernel.padded(x.length)),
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
        Matrices.transpose(inputs, x.length, count, byRow);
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
