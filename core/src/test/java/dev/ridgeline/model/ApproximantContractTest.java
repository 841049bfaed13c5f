package dev.ridgeline.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.chebyshev.SeriesFit;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.RadialNetwork;
import dev.ridgeline.problems.Problem;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every form promises. */
class ApproximantContractTest {
    private static final double STEP = 1e-5;
    private static final double[][] POINTS = new Problem("points", Problem.cube(3, 0.2, 0.9), "y", x -> 0).draw(203, 1);

    static Stream<Approximant> forms() {
        SplittableRandom random = new SplittableRandom(1);
        int[][] terms = SeriesFit.terms(new int[] {4, 3, 2}, 5);
        Approximant series = new ChebyshevSeries(
                new double[] {0, -1, 0},
                new double[] {1, 2, 3},
                terms,
                random.doubles(terms.length, -1, 1).toArray());
        Approximant radial = new RadialNetwork(
                Arrays.copyOf(POINTS, 37), random.doubles(37, -1, 1).toArray(), 0.5, 3);
        List<Feature> features = List.of(
                Feature.spanning(2, Feature.Kind.LOG, 0, 0.1, 1),
                Feature.spanning(0, Feature.Kind.LINEAR, 0, 0, 2),
                Feature.spanning(1, Feature.Kind.LOG, -1, 0, 1));
        Stream<Approximant> networks = Arrays.stream(Activation.values())
                .map(activation -> new Architecture(3, List.of(9, 5), 1, activation).normal(random, 2));
        return Stream.concat(
                networks,
                Stream.of(
                        series,
                        radial,
                        new Sum(List.of(series, radial), new double[] {0.3, -2}),
                        new Transformed(3, features, radial, 0.2, 0.4, true)));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void aPointHasTheSameBitsAloneAndInABatch(Approximant form) {
        assertThat(form.values(POINTS))
                .isEqualTo(Arrays.stream(POINTS).mapToDouble(form::value).toArray());
        assertThat(form.gradients(POINTS)[200]).isEqualTo(form.gradient(POINTS[200]));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void derivativesMatchFiniteDifferences(Approximant form) {
        double[] x = POINTS[100];
        Jet jet = form.jet(x);
        assertThat(jet.value()).isEqualTo(form.value(x));
        assertThat(jet.gradient()).containsExactly(form.gradient(x), within(1e-11));
        for (int i = 0; i < x.length; i++) {
            double[] up = x.clone();
            double[] down = x.clone();
            up[i] += STEP;
            down[i] -= STEP;
            assertThat(jet.gradient()[i]).isCloseTo((form.value(up) - form.value(down)) / (2 * STEP), within(1e-6));
            assertThat(jet.hessian()[i])
                    .containsExactly(
                            IntStream.range(0, x.length)
                                    .mapToDouble(j -> (form.gradient(up)[j] - form.gradient(down)[j]) / (2 * STEP))
                                    .toArray(),
                            within(1e-5));
        }
    }

    @Test
    void aPointOfTheWrongLengthIsRefusedWithBothFigures() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Architecture.of(2, 3, 1)
                        .uniform(new SplittableRandom(1))
                        .value(1, 2, 3))
                .withMessage("got 3 numbers for 2 inputs");
    }
}
