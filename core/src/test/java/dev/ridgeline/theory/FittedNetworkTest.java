package dev.ridgeline.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.Network;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FittedNetworkTest {
    private static final Domain BOX = Domain.of("u", 1, 5).and("v", 10, 11);

    private static Approximant scaled(Approximant inner, Feature.Kind kind) {
        List<Feature> features =
                List.of(Feature.spanning(1, Feature.Kind.LINEAR, 0, 10, 11), Feature.spanning(0, kind, 0, 1, 5));
        return new Transformed(2, features, inner, 3, 2, false);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void anEnsembleWithSeveralCodingsIsOneNetwork(int depth) {
        SplittableRandom random = new SplittableRandom(2);
        Supplier<Network> network =
                () -> Architecture.of(2, random.nextInt(2, 6), depth).normal(random, 1);
        Approximant ensemble = new Sum(
                List.of(
                        scaled(Sum.mean(List.of(network.get(), network.get())), Feature.Kind.LINEAR),
                        scaled(
                                Sum.mean(List.of(
                                        network.get(), Architecture.of(2, 1, 0).uniform(random))),
                                Feature.Kind.LOG),
                        network.get()),
                new double[] {0.5, -2, 1});
        double[][] points = new Region.Box(BOX).draw(20, random);
        assertThat(PlainNetwork.of(ensemble).form().values(points))
                .containsExactly(ensemble.values(points), within(1e-12));
    }

    @Test
    void unlikeMembersAreListedHeaviestFirst() {
        SplittableRandom random = new SplittableRandom(2);
        Approximant mixed = new Sum(
                List.of(
                        Architecture.of(2, 3, 1).uniform(random),
                        Architecture.of(2, 4, 2).uniform(random)),
                new double[] {0.2, 0.8});
        assertThat(PlainNetwork.within(mixed))
                .extracting(plain -> plain.network().depth())
                .containsExactly(2, 1);
    }

    @Test
    void normsAreInTheUsersUnits() {
        // 3 + 2 * 1.5 tanh(2 * 2 (v - 10.5) + 6 * (u - 3) / 2 + 1) = 3 + 3 tanh(3u + 4v - 50).
        Network inner =
                Network.shallow(new double[][] {{2, 6}}, new double[] {1}, new double[] {1.5}, 0, Activation.TANH);
        assertThat(WeightNorms.of(PlainNetwork.of(scaled(inner, Feature.Kind.LINEAR)), BOX))
                .isEqualTo(new WeightNorms(3, 3 * 57, OptionalDouble.of(15), OptionalDouble.of(3 * 8), false));
        assertThat(WeightNorms.of(PlainNetwork.of(scaled(inner, Feature.Kind.LOG)), BOX)
                        .coded())
                .isTrue();
    }

    @Test
    void subsamplingHasMaureysExpectedError() {
        Network wide = Architecture.of(3, 60, 1).normal(new SplittableRandom(3), 3);
        double[] x = {0.3, -0.8, 0.5};
        double[] heights = wide.layers().get(1).weights()[0];
        double[] units = new Network(wide.layers().subList(0, 1), Activation.TANH).outputsAt(x);
        double variation = Vectors.absoluteSum(heights);
        double second = IntStream.range(0, 60)
                .mapToDouble(k -> Math.abs(heights[k]) * Math.pow(Math.tanh(units[k]), 2))
                .sum();
        double mean = wide.value(x) - wide.layers().get(1).biases()[0];
        for (int width : new int[] {4, 32}) {
            double measured = IntStream.range(0, 3000)
                    .mapToDouble(
                            seed -> Math.pow(Maurey.subsample(wide, width, seed).value(x) - wide.value(x), 2))
                    .average()
                    .orElseThrow();
            assertThat(measured).isCloseTo((variation * second - mean * mean) / width, withinPercentage(8));
        }
        assertThat(Maurey.fill(wide, 32, 0).widths()).containsExactly(32);
    }

    @Test
    void dataCertifyTheirSteepestSlope() {
        double[][] rows = {{0, 0}, {3, 4}, {0, 0}, {3, 4.5}};
        assertThat(SteepestPair.of(Samples.of(rows, new double[] {0, 5, 0, 3})))
                .isEqualTo(new SteepestPair(4, 1, 3, 4));
        assertThat(SteepestPair.of(Samples.of(rows, new double[] {0, 5, 1, 3})).slope())
                .isInfinite();
    }
}
