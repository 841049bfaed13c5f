package dev.ridgeline.theory;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.network.Layer;
import dev.ridgeline.network.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One term of a fitted form: a network of some features, with its weight and the output's scaling folded in. */
record Summand(List<Feature> features, Network network) {
    /** The terms of a form; empty if it is not a sum of networks. Only the outermost wrapper may take a logarithm. */
    static Optional<List<Summand>> split(Approximant form, boolean outermost) {
        if (form instanceof Network network) {
            List<Feature> same = IntStream.range(0, network.inputs())
                    .mapToObj(i -> new Feature(i, Feature.Kind.LINEAR, 0, 0, 1))
                    .toList();
            return Optional.of(List.of(new Summand(same, network)));
        }
        if (form instanceof Transformed wrapper && (outermost || !wrapper.logarithmic())) {
            return split(wrapper.inner(), false)
                    .filter(parts -> parts.stream()
                            .flatMap(part -> part.features.stream())
                            .allMatch(feature -> feature.kind() == Feature.Kind.LINEAR))
                    .map(parts -> IntStream.range(0, parts.size())
                            .mapToObj(k -> parts.get(k).inside(wrapper, k == 0 ? wrapper.offset() : 0))
                            .toList());
        }
        if (!(form instanceof Sum sum)) {
            return Optional.empty();
        }
        List<Summand> all = new ArrayList<>();
        for (int m = 0; m < sum.members().size(); m++) {
            Optional<List<Summand>> parts = split(sum.members().get(m), false);
            if (parts.isEmpty()) {
                return parts;
            }
            for (Summand part : parts.get()) {
                all.add(new Summand(part.features, PlainNetwork.rescaled(part.network, 0, sum.weights()[m])));
            }
        }
        return Optional.of(all);
    }

    private Summand inside(Transformed wrapper, double offset) {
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
        return new Summand(through, PlainNetwork.rescaled(network, offset, wrapper.scale()));
    }

    /** The same function of other features, which include this one's up to their scaling. */
    Network reading(List<Feature> others) {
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
        List<Layer> layers = new ArrayList<>(network.layers());
        layers.set(0, new Layer(weights, biases));
        return new Network(layers, network.activation());
    }

    /** Where the list has this feature, up to its scaling, or -1. */
    static int indexOf(Feature wanted, List<Feature> features) {
        return IntStream.range(0, features.size())
                .filter(f -> features.get(f).input() == wanted.input()
                        && features.get(f).kind() == wanted.kind()
                        && features.get(f).origin() == wanted.origin())
                .findFirst()
                .orElse(-1);
    }
}
