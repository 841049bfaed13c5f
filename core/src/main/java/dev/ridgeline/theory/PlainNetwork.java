package dev.ridgeline.theory;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.network.Layer;
import dev.ridgeline.network.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A fitted form as one network: an ensemble's members side by side, with the output's scaling in the last layer.
 *
 * @param features the network's inputs, made from the user's
 * @param bypass a linear function of the features, which is added to the network
 * @param logarithmic whether that sum is the logarithm of the output
 */
public record PlainNetwork(
        int inputs, List<Feature> features, Network network, Optional<Network> bypass, boolean logarithmic) {
    /**
     * The form as one network if its members share their depth and activation. Failing that, the networks among its
     * members, each without its weight, and the heaviest first.
     */
    public static List<PlainNetwork> within(Approximant form) {
        Optional<PlainNetwork> whole = Summand.split(form, true).flatMap(parts -> merge(form, parts));
        if (whole.isPresent() || !(form instanceof Sum sum)) {
            return whole.stream().toList();
        }
        double[] weights = sum.weights();
        return IntStream.range(0, weights.length)
                .boxed()
                .sorted(Comparator.comparingDouble(m -> -Math.abs(weights[m])))
                .flatMap(m -> within(sum.members().get(m)).stream())
                .toList();
    }

    /** The first of {@link #within}; throws if there is none. */
    public static PlainNetwork of(Approximant form) {
        return within(form).stream()
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "this model (" + form.summary() + ") holds no network; fit one with the method 'network'"));
    }

    /** The function in the user's units. */
    public Transformed form() {
        Approximant inner = bypass.isEmpty() ? network : new Sum(List.of(network, bypass.get()), new double[] {1, 1});
        return new Transformed(inputs, features, inner, 0, 1, logarithmic);
    }

    /** The same coding and bypass around another network. */
    public PlainNetwork with(Network other) {
        return new PlainNetwork(inputs, features, other, bypass, logarithmic);
    }

    /** The network whose output is {@code offset + scale} times the given one's. */
    public static Network rescaled(Network network, double offset, double scale) {
        Layer last = network.layers().get(network.depth());
        List<Layer> layers = new ArrayList<>(network.layers());
        layers.set(network.depth(), new Layer(new double[][] {Vectors.times(scale, last.weights()[0])}, new double[] {
            offset + scale * last.biases()[0]
        }));
        return new Network(layers, network.activation());
    }

    /** The network of the inputs before they are centred and scaled; logarithms and indicators stay. */
    Network unscaled() {
        return new Summand(features, network)
                .reading(features.stream()
                        .map(feature -> new Feature(feature.input(), feature.kind(), feature.origin(), 0, 1))
                        .toList());
    }

    private static Optional<PlainNetwork> merge(Approximant form, List<Summand> parts) {
        List<Feature> shared = new ArrayList<>();
        for (Summand part : parts) {
            part.features().stream().filter(f -> Summand.indexOf(f, shared) < 0).forEachOrdered(shared::add);
        }
        List<Network> all = parts.stream().map(part -> part.reading(shared)).toList();
        List<Network> hidden =
                all.stream().filter(network -> network.depth() > 0).toList();
        if (hidden.stream()
                        .map(n -> List.of(n.depth(), n.activation()))
                        .distinct()
                        .count()
                != 1) {
            return Optional.empty();
        }
        List<Network> linear =
                all.stream().filter(network -> network.depth() == 0).toList();
        return Optional.of(new PlainNetwork(
                form.inputs(),
                shared,
                sideBySide(hidden),
                linear.isEmpty() ? Optional.empty() : Optional.of(sideBySide(linear)),
                form instanceof Transformed wrapper && wrapper.logarithmic()));
    }

    /** The sum of networks of one depth: each layer's units are stacked, and the outputs are then added up. */
    private static Network sideBySide(List<Network> networks) {
        int depth = networks.get(0).depth();
        List<Layer> layers = IntStream.rangeClosed(0, depth)
                .mapToObj(l ->
                        stack(networks.stream().map(n -> n.layers().get(l)).toList(), l > 0))
                .collect(Collectors.toCollection(ArrayList::new));
        Layer outputs = layers.get(depth);
        double[] outer = new double[outputs.inputs()];
        Arrays.stream(outputs.weights()).forEachOrdered(row -> Vectors.addMultiple(1, row, outer, 0, outer.length));
        layers.set(depth, new Layer(new double[][] {outer}, new double[] {
            Arrays.stream(outputs.biases()).sum()
        }));
        return new Network(layers, networks.get(0).activation());
    }

    /** The layers' units one after another, which read either the same inputs or each their own. */
    private static Layer stack(List<Layer> layers, boolean ownInputs) {
        int columns = ownInputs
                ? layers.stream().mapToInt(Layer::inputs).sum()
                : layers.get(0).inputs();
        List<double[]> rows = new ArrayList<>();
        int from = 0;
        for (Layer layer : layers) {
            for (double[] weights : layer.weights()) {
                double[] row = new double[columns];
                System.arraycopy(weights, 0, row, from, weights.length);
                rows.add(row);
            }
            from += ownInputs ? layer.inputs() : 0;
        }
        double[] biases = layers.stream()
                .flatMapToDouble(layer -> Arrays.stream(layer.biases()))
                .toArray();
        return new Layer(rows.toArray(double[][]::new), biases);
    }
}
