package dev.ridgeline.select;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Widens a table's box into a domain, so that fresh rows of the same kind are rarely refused. */
final class Padding {
    /** The most that is added on a side, as a share of the range. */
    private static final double MOST = 0.5;

    private Padding() {}

    /** An input that one of the forms logs is padded in its logarithm at the lower end, and so stays valid. */
    static Domain around(Samples samples, List<Output> outputs) {
        Domain box = samples.box();
        Map<Integer, Double> origins = outputs.stream()
                .flatMap(output -> features(output.form()))
                .filter(feature -> feature.kind() == Feature.Kind.LOG)
                .collect(Collectors.toMap(Feature::input, Feature::origin, Math::max));
        return new Domain(IntStream.range(0, box.dimension())
                .mapToObj(i -> {
                    Input input = box.input(i);
                    if (input.isCategory() || input.isConstant()) {
                        return input;
                    }
                    double[] sorted = samples.x()[i].clone();
                    Arrays.sort(sorted);
                    int n = sorted.length;
                    int tail = Math.min(n - 1, 5);
                    // Beyond the extreme of n rows lies about one typical gap, and the gaps in a long tail are wider.
                    double gaps = Math.log(400.0 * box.dimension());
                    double even = input.width() * gaps / (2 * n) * 1.5;
                    double below = Math.min(
                            MOST * input.width(), Math.max(even, gaps * (sorted[tail] - sorted[0]) / (2 * tail)));
                    double above = Math.min(
                            MOST * input.width(),
                            Math.max(even, gaps * (sorted[n - 1] - sorted[n - 1 - tail]) / (2 * tail)));
                    Double origin = origins.get(i);
                    double lower = origin == null
                            ? input.lower() - below
                            : Math.max(input.lower() - below, origin + (input.lower() - origin) / 4);
                    return Input.numeric(input.name(), lower, input.upper() + above);
                })
                .toList());
    }

    private static Stream<Feature> features(Approximant form) {
        if (form instanceof Sum sum) {
            return sum.members().stream().flatMap(Padding::features);
        }
        return form instanceof Transformed transformed ? transformed.features().stream() : Stream.empty();
    }
}
