package dev.ridgeline.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The shape of a network: its inputs, the width of each hidden layer, and its outputs. */
public record Architecture(int inputs, List<Integer> widths, int outputs, Activation activation) {
    public Architecture {
        widths = List.copyOf(widths);
        if (inputs < 1 || outputs < 1 || widths.stream().anyMatch(width -> width < 1)) {
            throw new IllegalArgumentException(
                    "a network cannot have " + inputs + " inputs, widths " + widths + " and " + outputs + " outputs");
        }
    }

    /** A tanh network of one output, whose hidden layers share a width. */
    public static Architecture of(int inputs, int width, int depth) {
        return new Architecture(inputs, Collections.nCopies(depth, width), 1, Activation.TANH);
    }

    /** The shape of an existing network. */
    public static Architecture of(Network network) {
        return new Architecture(
                network.inputs(),
                Arrays.stream(network.widths()).boxed().toList(),
                network.outputs(),
                network.activation());
    }

    /** The count of weights and biases. */
    public long parameters() {
        return IntStream.rangeClosed(0, widths.size())
                .mapToLong(l -> units(l) * (fanIn(l) + 1L))
                .sum();
    }

    /** A network whose weights and biases are uniform on plus or minus 1 / sqrt(fan-in), as PyTorch starts them. */
    public Network uniform(SplittableRandom random) {
        return drawn(l -> random.nextDouble(-1, 1) / Math.sqrt(fanIn(l)));
    }

    /** A network whose weights and biases have variance 0.4 / fan-in, with the first layer's {@code gain} times larger. */
    public Network normal(SplittableRandom random, double gain) {
        return drawn(l -> random.nextGaussian() * Math.sqrt(0.4 / fanIn(l)) * (l == 0 ? gain : 1));
    }

    private Network drawn(IntToDoubleFunction draw) {
        return unpack(IntStream.rangeClosed(0, widths.size())
                .flatMap(l -> IntStream.range(0, Math.multiplyExact(units(l), fanIn(l) + 1))
                        .map(p -> l))
                .mapToDouble(draw)
                .toArray());
    }

    /** The network with these parameters: layer by layer and unit by unit, the weights and then the bias. */
    Network unpack(double[] w) {
        List<Layer> layers = new ArrayList<>();
        int p = 0;
        for (int l = 0; l <= widths.size(); l++) {
            double[][] weights = new double[units(l)][];
            double[] biases = new double[units(l)];
            for (int unit = 0; unit < biases.length; unit++, p += fanIn(l) + 1) {
                weights[unit] = Arrays.copyOfRange(w, p, p + fanIn(l));
                biases[unit] = w[p + fanIn(l)];
            }
            layers.add(new Layer(weights, biases));
        }
        return new Network(layers, activation);
    }

    /** The inverse of {@link #unpack}. */
    static double[] pack(Network network) {
        double[] w = new double[network.parameters()];
        int p = 0;
        for (Layer layer : network.layers()) {
            for (int unit = 0; unit < layer.units(); unit++, p += layer.inputs() + 1) {
                System.arraycopy(layer.byUnit[unit], 0, w, p, layer.inputs());
                w[p + layer.inputs()] = layer.offsets[unit];
            }
        }
        return w;
    }

    int fanIn(int layer) {
        return layer == 0 ? inputs : widths.get(layer - 1);
    }

    int units(int layer) {
        return layer == widths.size() ? outputs : widths.get(layer);
    }
}
