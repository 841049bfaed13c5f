package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Jet;
import dev.ridgeline.model.Node;
import dev.ridgeline.model.Sum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Affine layers with an activation after all but the last. The methods that return one value need a network of one
 * output; {@link #outputsAt}, {@link #jacobian} and {@link #output} serve any.
 */
public record Network(List<Layer> layers, Activation activation) implements Approximant {
    public Network {
        layers = List.copyOf(layers);
        if (layers.isEmpty()) {
            throw new IllegalArgumentException("a network needs at least one layer");
        }
        for (int l = 1; l < layers.size(); l++) {
            if (layers.get(l).inputs() != layers.get(l - 1).units()) {
                throw new IllegalArgumentException(
                        "layer " + (l + 1) + " takes " + layers.get(l).inputs() + " inputs, but layer " + l + " has "
                                + layers.get(l - 1).units() + " units");
            }
        }
    }

    /** The network {@code bias + sum outer[k] * activation(inner[k] . x + biases[k])}. */
    public static Network shallow(
            double[][] inner, double[] biases, double[] outer, double bias, Activation activation) {
        return new Network(
                List.of(new Layer(inner, biases), new Layer(new double[][] {outer}, new double[] {bias})), activation);
    }

    /** The sum of a form and the linear function {@code slopes . x + bias}. */
    static Sum besideLinear(Approximant form, double[] slopes, double bias) {
        Network linear = new Network(List.of(new Layer(new double[][] {slopes}, new double[] {bias})), Activation.TANH);
        return new Sum(List.of(form, linear), new double[] {1, 1});
    }

    @Override
    public int inputs() {
        return layers.get(0).inputs();
    }

    public int outputs() {
        return last().units();
    }

    /** The number of hidden layers. */
    public int depth() {
        return layers.size() - 1;
    }

    /** The width of each hidden layer. */
    public int[] widths() {
        return layers.stream().limit(depth()).mapToInt(Layer::units).toArray();
    }

    @Override
    public int parameters() {
        return layers.stream()
                .mapToInt(layer -> layer.units() * (layer.inputs() + 1))
                .sum();
    }

    @Override
    public String summary() {
        return depth() == 0
                ? "linear function"
                : activation + " network "
                        + Arrays.stream(widths()).mapToObj(Integer::toString).collect(Collectors.joining("x"));
    }

    /** The network that computes one of this one's outputs. */
    public Network output(int index) {
        List<Layer> kept = new ArrayList<>(layers);
        kept.set(depth(), new Layer(new double[][] {last().byUnit[index]}, new double[] {last().offsets[index]}));
        return new Network(kept, activation);
    }

    /** Every output at a point. */
    public double[] outputsAt(double... x) {
        try (Scratch scratch = Scratch.open()) {
            return Arrays.copyOf(forward(Approximant.requireLength(x, inputs()), scratch), outputs());
        }
    }

    /** The gradient of every output at a point. */
    public double[][] jacobian(double... x) {
        return IntStream.range(0, outputs())
                .mapToObj(k -> output(k).gradient(x))
                .toArray(double[][]::new);
    }

    @Override
    public double at(double[] x) {
        requireOneOutput();
        try (Scratch scratch = Scratch.open()) {
            return forward(x, scratch)[0];
        }
    }

    private double[] forward(double[] x, Scratch scratch) {
        double[] signal = x;
        for (int l = 0; l < depth(); l++) {
            signal = layers.get(l).apply(signal, scratch);
            activation.apply(signal, layers.get(l).byInput[0].length);
        }
        return last().apply(signal, scratch);
    }

    @Override
    public void evaluate(double[][] x, int count, double[] values) {
        requireOneOutput();
        try (Scratch scratch = Scratch.open()) {
            System.arraycopy(new Pass(this, x, count, scratch).outputs()[0], 0, values, 0, count);
        }
    }

    @Override
    public void differentiate(double[][] x, int count, double[] values, double[][] gradients) {
        requireOneOutput();
        try (Scratch scratch = Scratch.open()) {
            Pass pass = new Pass(this, x, count, scratch);
            System.arraycopy(pass.outputs()[0], 0, values, 0, count);
            pass.backwardFrom(0);
            layers.get(0).pullBack(pass.deltas[0], count, gradients);
        }
    }

    /** The Hessian is the sum over hidden units of their curvature, their weight in the output, and dz dz'. */
    @Override
    public Jet jet(double[] x) {
        requireOneOutput();
        int d = inputs();
        double[][][] tangents = new double[layers.size()][][];
        double[][] slopes = new double[depth()][];
        double[][] curvatures = new double[depth()][];
        tangents[0] = layers.get(0).byUnit;
        try (Scratch scratch = Scratch.open()) {
            double[] signal = x;
            for (int l = 0; l < depth(); l++) {
                int units = layers.get(l).units();
                double[] z = layers.get(l).apply(signal, scratch);
                double[] memo = new double[units];
                activation.apply(z, memo, units);
                slopes[l] = Vectors.filled(units, 1);
                activation.pullBack(z, memo, 1, slopes[l], slopes[l], units);
                curvatures[l] = IntStream.range(0, units)
                        .mapToDouble(u -> activation.curvature(z[u], memo[u]))
                        .toArray();
                Layer next = layers.get(l + 1);
                tangents[l + 1] = new double[next.units()][d];
                Matrices.addProduct(
                        next.byUnit, scaledRows(tangents[l], slopes[l]), tangents[l + 1], next.units(), units, d);
                signal = z;
            }
        }
        double[][] hessian = new double[d][d];
        double[] delta = {1};
        for (int l = depth() - 1; l >= 0; l--) {
            int units = slopes[l].length;
            double[] weight = new double[units];
            Kernel.BEST.combine(delta, layers.get(l + 1).byUnit, weight, 0, delta.length, 0, units);
            Kernel.BEST.product(weight, curvatures[l], curvatures[l], units);
            Matrices.addProduct(
                    Matrices.transposed(tangents[l], d), scaledRows(tangents[l], curvatures[l]), hessian, d, units, d);
            Kernel.BEST.product(weight, slopes[l], weight, units);
            delta = weight;
        }
        return new Jet(at(x), tangents[depth()][0].clone(), hessian);
    }

    private static double[][] scaledRows(double[][] rows, double[] factors) {
        return IntStream.range(0, rows.length)
                .mapToObj(u -> Arrays.stream(rows[u]).map(v -> v * factors[u]).toArray())
                .toArray(double[][]::new);
    }

    @Override
    public Node describe(Node x) {
        Node signal = x;
        for (int l = 0; l < layers.size(); l++) {
            signal = new Node.Affine(
                    signal, layers.get(l).weights(), layers.get(l).biases());
            signal = l < depth() ? activation.describe(signal) : signal;
        }
        return signal;
    }

    private Layer last() {
        return layers.get(depth());
    }

    private void requireOneOutput() {
        if (outputs() != 1) {
            throw new IllegalStateException(
                    "this network has " + outputs() + " outputs; choose one with output(index)");
        }
    }
}
