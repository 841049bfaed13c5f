package dev.ridgeline.theory;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.network.Layer;
import dev.ridgeline.network.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A fitted form as one network: an ensemble's members side by side, with the output's scaling in the last layer.
 *
 * @param features the network's inputs, made from the user's
 * @param logarithmic whether the network gives the logarithm of the output
 */
public record PlainNetwork(int inputs, List<Feature> features, Network network, boolean logarithmic) {
    /** Throws unless the form is a network, or a sum of networks of one depth and activation. */
    public static PlainNetwork of(Approximant form) {
        return flatten(form)
                .orElseThrow(() -> new IllegalArgumentException("this model (" + form.summary()
                        + ") is not a network, nor an ensemble of like networks; fit one by giving a width"));
    }

    /** The function in the user's units. */
    public Transformed form() {
        return new Transformed(inputs, features, network, 0, 1, logarithmic);
    }

    /** The same coding around another network. */
    public PlainNetwork with(Network other) {
        return new PlainNetwork(inputs, features, other, logarithmic);
    }

    /** The network of the inputs before they are centred and scaled; logarithms and indicators stay. */
    Network unscaled() {
        List<Feature> raw = features.stream()
                .map(feature -> new Feature(feature.input(), feature.kind(), feature.origin(), 0, 1))
                .toList();
        List<Layer> layers = new ArrayList<>(network.layers());
        layers.set(0, firstLayerOn(raw));
        return new Network(layers, network.activation());
    }

    private static Optional<PlainNetwork> flatten(Approximant form) {
        if (form instanceof Network network && network.depth() > 0) {
            List<Feature> same = IntStream.range(0, network.inputs())
                    .mapToObj(i -> new Feature(i, Feature.Kind.LINEAR, 0, 0, 1))
                    .toList();
            return Optional.of(new PlainNetwork(network.inputs(), same, network, false));
        }
        if (form instanceof Transformed wrapper) {
            return flatten(wrapper.inner())
                    .filter(inner -> !inner.logarithmic
                            && inner.features.stream().allMatch(feature -> feature.kind() == Feature.Kind.LINEAR))
                    .map(inner -> inner.inside(wrapper));
        }
        if (form instanceof Sum sum) {
            List<PlainNetwork> members =
                    sum.members().stream().flatMap(m -> flatten(m).stream()).toList();
            boolean alike = members.size() == sum.members().size()
                    && members.stream()
                            .allMatch(member -> !member.logarithmic
                                    && member.network.depth()
                                            == members.get(0).network.depth()
                                    && member.network.activation()
                                            == members.get(0).network.activation());
            return alike ? Optional.of(sideBySide(members, sum.weights())) : Optional.empty();
        }
        return Optional.empty();
    }

    private PlainNetwork inside(Transformed wrapper) {
        List<Feature> through = features.stream()
                .map(inner -> {
                    Feature outer = wrapper.features().get(inner.input());
                    return new Feature(
                            outer.input(),
                            outer.kind(),
                            outer.origin(),
                            outer.centre() + inner.centre() / outer.factor(),
                            outer.factor() * inner.factor());
                })
                .toList();
        List<Layer> layers = new ArrayList<>(network.layers());
        layers.set(network.depth(), lastLayer(List.of(network), new double[] {wrapper.scale()}, wrapper.offset()));
        return new PlainNetwork(
                wrapper.inputs(), through, new Network(layers, network.activation()), wrapper.logarithmic());
    }

    private static PlainNetwork sideBySide(List<PlainNetwork> members, double[] weights) {
        List<Feature> shared = new ArrayList<>();
        for (PlainNetwork member : members) {
            member.features.stream().filter(f -> indexOf(f, shared) < 0).forEachOrdered(shared::add);
        }
        List<Network> networks = members.stream().map(PlainNetwork::network).toList();
        List<Layer> layers = new ArrayList<>();
        layers.add(stack(members.stream().map(m -> m.firstLayerOn(shared)).toList(), false));
        IntStream.range(1, networks.get(0).depth())
                .mapToObj(l ->
                        stack(networks.stream().map(n -> n.layers().get(l)).toList(), true))
                .forEachOrdered(layers::add);
        layers.add(lastLayer(networks, weights, 0));
        Network merged = new Network(layers, networks.get(0).activation());
        return new PlainNetwork(members.get(0).inputs, shared, merged, false);
    }

    /** The first layer, rewritten to read features that include its own up to their scaling. */
    private Layer firstLayerOn(List<Feature> others) {
        double[][] own = network.layers().get(0).weights();
        double[] biases = network.layers().get(0).biases();
        double[][] weights = new double[own.length][others.size()];
        for (int f = 0; f < features.size(); f++) {
            Feature feature = features.get(f);
            int at = indexOf(feature, others);
            for (int unit = 0; unit < own.length; unit++) {
                double slope = own[unit][f] * feature.factor();
                weights[unit][at] += slope / others.get(at).factor();
                biases[unit] += slope * (others.get(at).centre() - feature.centre());
            }
        }
        return new Layer(weights, biases);
    }

    private static int indexOf(Feature wanted, List<Feature> features) {
        return IntStream.range(0, features.size())
                .filter(f -> features.get(f).input() == wanted.input()
                        && features.get(f).kind() == wanted.kind()
                        && features.get(f).origin() == wanted.origin())
                .findFirst()
                .orElse(-1);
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

    private static Layer lastLayer(List<Network> networks, double[] weights, double offset) {
        DoubleStream.Builder outer = DoubleStream.builder();
        double bias = offset;
        for (int m = 0; m < weights.length; m++) {
            Layer last = networks.get(m).layers().get(networks.get(m).depth());
            Arrays.stream(Vectors.times(weights[m], last.weights()[0])).forEachOrdered(outer);
            bias += weights[m] * last.biases()[0];
        }
        return new Layer(new double[][] {outer.build().toArray()}, new double[] {bias});
    }
}
