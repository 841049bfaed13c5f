package dev.ridgeline.theory;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Input;
import dev.ridgeline.network.Network;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Upper bounds on the norms of a fitted network, read from its weights in the user's units. They describe that network,
 * and certify nothing about the function that it was fitted to. Output biases and a linear bypass are left out.
 *
 * @param variation V, the absolute sum of the outer weights
 * @param path the sum over all paths, from an input or a bias to the output, of the product of absolute weights
 * @param fourier bounds C_f; infinite for ReLU and SiLU units, and empty if there are several hidden layers
 * @param onBox bounds C on the box in the same way
 * @param coded whether the norms are those of a function of logarithms or indicators, or of the output's logarithm
 */
public record WeightNorms(double variation, double path, OptionalDouble fourier, OptionalDouble onBox, boolean coded) {
    /** The norms of a network or an ensemble whose inputs range over this box. */
    public static WeightNorms of(PlainNetwork plain, Domain box) {
        Network network = plain.unscaled();
        double variation =
                Vectors.absoluteSum(network.layers().get(network.depth()).weights()[0]);
        boolean coded = plain.logarithmic()
                || plain.features().stream().anyMatch(feature -> feature.kind() != Feature.Kind.LINEAR);
        OptionalDouble fourier = OptionalDouble.empty();
        OptionalDouble onBox = fourier;
        if (network.depth() == 1 && Barron.isBounded(network.activation())) {
            BarronFunction ridges = BarronFunction.ridges(network);
            fourier = OptionalDouble.of(ridges.fourierNorm());
            onBox = OptionalDouble.of(ridges.norm(image(box, plain.features())));
        } else if (network.depth() == 1) {
            fourier = OptionalDouble.of(Double.POSITIVE_INFINITY);
            onBox = fourier;
        }
        return new WeightNorms(variation, pathNorm(network), fourier, onBox, coded);
    }

    /** The box that the features fill before they are scaled. */
    private static Region image(Domain box, List<Feature> features) {
        return new Region.Box(new Domain(IntStream.range(0, features.size())
                .mapToObj(f -> {
                    Feature feature = features.get(f);
                    Input input = box.input(feature.input());
                    double width = feature.kind() == Feature.Kind.INDICATOR
                            ? 1
                            : (feature.of(input.upper()) - feature.of(input.lower())) / feature.factor();
                    return Input.numeric(Domain.defaultName(f), 0, width);
                })
                .toList()));
    }

    private static double pathNorm(Network network) {
        double[] reaching = Vectors.filled(network.inputs(), 1);
        for (int l = 0; l <= network.depth(); l++) {
            double[][] weights = network.layers().get(l).weights();
            double[] next = network.layers().get(l).biases();
            for (int unit = 0; unit < next.length; unit++) {
                double[] sizes = Arrays.stream(weights[unit]).map(Math::abs).toArray();
                next[unit] = Vectors.dot(sizes, reaching) + (l < network.depth() ? Math.abs(next[unit]) : 0);
            }
            reaching = next;
        }
        return reaching[0];
    }
}
