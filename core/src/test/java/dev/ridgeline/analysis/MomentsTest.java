package dev.ridgeline.analysis;

import static dev.ridgeline.analysis.Forms.findings;
import static dev.ridgeline.analysis.Forms.product;
import static dev.ridgeline.analysis.Forms.separable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Network;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MomentsTest {
    private static final Domain SQUARE = Domain.cube(2, -1, 1);
    private static final ChebyshevSeries BOWL = separable(SQUARE, product(x -> x, y -> 1), product(x -> 1, y -> y * y));
    private static final Domain CUBE = Domain.cube(3, -Math.PI, Math.PI);
    private static final ChebyshevSeries ISHIGAMI = separable(
            CUBE,
            product(Math::sin, y -> 1, z -> 1 + 0.1 * Math.pow(z, 4)),
            product(x -> 1, y -> 7 * Math.pow(Math.sin(y), 2), z -> 1));

    @Test
    void inputsAreUniformNotChebyshevWeighted() {
        Findings found = findings(SQUARE, BOWL);

        assertThat(found.basis()).isEqualTo(Findings.Basis.EXACT);
        assertExact(found.sensitivity("x1").first(), 15.0 / 19);
        assertExact(found.integral().orElseThrow(), 4.0 / 3);
        assertExact(found.deviation(), Math.sqrt(19.0 / 45));
        assertThat(found.roots()).isEmpty();
    }

    @Test
    void ishigamiHasItsKnownIndices() {
        Findings found = findings(CUBE, ISHIGAMI);

        assertThat(found.sensitivities().stream()
                        .mapToDouble(one -> one.first().value())
                        .toArray())
                .containsExactly(new double[] {0.313905, 0.442411, 0}, within(1e-6));
        assertThat(found.sensitivity("x3").total().value()).isCloseTo(0.243684, within(1e-6));
    }

    @Test
    void samplingAgreesWithTheExactFiguresWithinItsStatedError() {
        Findings exact = findings(CUBE, ISHIGAMI);
        Findings sampled = findings(CUBE, Forms.opaque(ISHIGAMI));

        assertThat(sampled.basis()).isEqualTo(Findings.Basis.QUASI_MONTE_CARLO);
        assertCovers(sampled.mean(), 3.5);
        assertCovers(sampled.deviation(), exact.deviation().value());
        for (String input : CUBE.names()) {
            assertCovers(
                    sampled.sensitivity(input).first(),
                    exact.sensitivity(input).first().value());
            assertCovers(
                    sampled.sensitivity(input).total(),
                    exact.sensitivity(input).total().value());
        }
    }

    @Test
    void fifteenEqualInputsShareTheVarianceOnABoxThatIsNotTheSeriesOwn() {
        Findings found = findings(Domain.cube(15, 0, 1), Forms.linear(Vectors.filled(15, 1)));

        assertExact(found.mean(), 7.5);
        assertThat(found.sensitivities()).hasSize(15).allSatisfy(one -> assertExact(one.total(), 1.0 / 15));
    }

    @Test
    void aCategoryIsOneFactorAndAConstantIsNone() {
        Domain box = new Domain(List.of(
                Input.numeric("x", 0, 2), Input.category("alloy", List.of("a", "b", "c")), Input.numeric("g", 9, 9)));
        List<Feature> features = List.of(
                new Feature(0, Feature.Kind.LINEAR, 0, 0, 1),
                new Feature(1, Feature.Kind.INDICATOR, 1, 0, 1),
                new Feature(1, Feature.Kind.INDICATOR, 2, 0, 1));
        // x plus 0, 1 or 5 by level: variances 1/3 and 14/3.
        Approximant form = new Transformed(3, features, Forms.linear(1, 1, 5), 0, 1, false);

        Findings found = findings(box, form);

        assertExact(found.sensitivity("alloy").first(), 14.0 / 15);
        assertExact(found.sensitivity("g").total(), 0);
        assertExact(found.integral().orElseThrow(), 6);
        assertCovers(findings(box, Forms.opaque(form)).sensitivity("alloy").total(), 14.0 / 15);
        assertThat(found.maximum().at()).containsExactly(2, 2, 9);
    }

    @Test
    void loggedInputsAreExactInASumWithPlainOnes() {
        double top = 1e6;
        Domain box = Domain.of("a", 1, top).and("b", 0, 1);
        List<Feature> features =
                List.of(new Feature(0, Feature.Kind.LOG, 0, 0, 1), new Feature(1, Feature.Kind.LINEAR, 0, 0, 1));
        Approximant logged = new Transformed(2, features, Forms.linear(1, 1), 0, 1, false);
        double log = Math.log(top);
        double meanLog = top * log / (top - 1) - 1;
        double variance = 1 - top * log * log / Math.pow(top - 1, 2);

        Findings found = findings(box, new Sum(List.of(logged, Forms.linear(0, 1)), new double[] {1, 2}));

        assertExact(found.mean(), meanLog + 1.5);
        assertExact(found.sensitivity("a").first(), variance / (variance + 0.75));
    }

    @Test
    void aLoggedOutputIsAveragedInItsOwnUnits() {
        Findings found = findings(SQUARE, Forms.scaled(Forms.linear(1, 2), 0, 1, true));

        assertCovers(found.mean(), Math.sinh(1) * Math.sinh(2) / 2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1e200})
    void figuresSurviveAnyScale(double scale) {
        for (Approximant form : List.of(BOWL, Forms.opaque(BOWL))) {
            Findings found = findings(SQUARE, Forms.scaled(form, 1e6 * scale, scale, false));

            assertThat(found.deviation().value() / scale).isCloseTo(Math.sqrt(19.0 / 45), within(1e-4));
            assertThat(found.sensitivity("x1").first().value()).isCloseTo(15.0 / 19, within(1e-3));
            assertThat(found.directions().get(0).share().value()).isCloseTo(4.0 / 7, within(1e-3));
        }
    }

    @Test
    void aConstantHasNoSharesAndNoDirections() {
        for (Approximant zero : List.of(Forms.linear(0, 0), Forms.opaque(Forms.linear(0, 0)))) {
            Findings found = findings(SQUARE, Forms.scaled(zero, 0.1, 1, false));

            assertExact(found.mean(), 0.1);
            assertExact(found.deviation(), 0);
            assertExact(found.sensitivity("x1").total(), 0);
            assertThat(found.directions()).isEmpty();
        }
    }

    @Test
    void aRidgeHasOneActiveDirectionInScaledInputs() {
        Network ridge =
                Network.shallow(new double[][] {{3, -0.4}}, new double[1], new double[] {1}, 0, Activation.TANH);

        Findings.Direction first = findings(Domain.of("a", -1, 1).and("b", -10, 10), ridge)
                .directions()
                .get(0);

        assertThat(first.share().value()).isCloseTo(1, within(1e-12));
        assertThat(first.vector()).containsExactly(new double[] {-0.6, 0.8}, within(1e-12));
    }

    @Test
    void figuresDoNotDependOnTheThreads() {
        Supplier<Findings> work = () -> findings(SQUARE, Forms.opaque(BOWL));

        assertThat(Parallel.withThreads(1, work)).usingRecursiveComparison().isEqualTo(Parallel.withThreads(5, work));
    }

    private static void assertExact(Estimate estimate, double expected) {
        assertThat(estimate.value()).isCloseTo(expected, within(1e-13));
        assertThat(estimate.error()).isZero();
    }

    private static void assertCovers(Estimate estimate, double expected) {
        assertThat(estimate.error()).isBetween(Double.MIN_VALUE, 2e-3);
        assertThat(estimate.value()).isCloseTo(expected, within(5 * estimate.error()));
    }
}
