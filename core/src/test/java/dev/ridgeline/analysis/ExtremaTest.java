package dev.ridgeline.analysis;

import static dev.ridgeline.analysis.Forms.findings;
import static dev.ridgeline.analysis.Forms.product;
import static dev.ridgeline.analysis.Forms.separable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Network;
import dev.ridgeline.network.RadialNetwork;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExtremaTest {
    @Test
    void followsRosenbrocksValleyToItsFloor() {
        Domain box = Domain.cube(2, -2, 2);
        Findings found = findings(
                box,
                separable(
                        box,
                        product(x -> 100 * Math.pow(x, 4) + (1 - x) * (1 - x), y -> 1),
                        product(x -> -200 * x * x, y -> y),
                        product(x -> 100, y -> y * y)));

        assertThat(found.minimum().at()).containsExactly(new double[] {1, 1}, within(1e-5));
        assertThat(found.maximum().at()).containsExactly(-2, -2);
        assertThat(found.maximum().value()).isCloseTo(3609, within(1e-9));
    }

    @Test
    void findsTheHighestOfHundredsOfPeaks() {
        Domain box = Domain.cube(2, -1, 1);
        DoubleUnaryOperator across = x -> Math.cos(40 * (x - 0.3)) * (1 - 0.05 * (x - 0.3) * (x - 0.3));
        DoubleUnaryOperator up = y -> Math.cos(35 * (y + 0.6)) * (1 - 0.05 * (y + 0.6) * (y + 0.6));

        Findings.Extremum top =
                findings(box, separable(box, product(across, up))).maximum();

        assertThat(top.at()).containsExactly(new double[] {0.3, -0.6}, within(1e-7));
    }

    @Test
    void findsANarrowPeakBesideABroadHill() {
        List<Feature> narrow = IntStream.range(0, 3)
                .mapToObj(i -> new Feature(i, Feature.Kind.LINEAR, 0, 0.7, 12))
                .toList();
        RadialNetwork bump = new RadialNetwork(new double[1][3], new double[] {1}, 0, 0);
        Approximant form = new Sum(List.of(bump, new Transformed(3, narrow, bump, 0, 1, false)), new double[] {1, 0.9});

        Findings.Extremum top = findings(Domain.cube(3, -1, 1), form).maximum();

        assertThat(top.at()).containsExactly(new double[] {0.7, 0.7, 0.7}, within(0.01));
        assertThat(top.value()).isGreaterThanOrEqualTo(form.value(0.7, 0.7, 0.7));
    }

    @Test
    void reachesACornerInFortyInputs() {
        double[] weights =
                IntStream.range(0, 40).mapToDouble(i -> Math.pow(-0.7, i)).toArray();

        Findings found = findings(Domain.cube(40, -1, 1), Forms.linear(weights));

        assertThat(found.maximum().at())
                .containsExactly(Arrays.stream(weights).map(Math::signum).toArray());
    }

    @Test
    void oneInputGivesRootsForAnyForm() {
        Domain box = Domain.of("t", -2, 2);
        ChebyshevSeries squared = separable(box, product(t -> Math.pow(t * t - 2, 2)));
        Network ridge = Network.shallow(new double[][] {{2}}, new double[] {-1}, new double[] {3}, 0, Activation.TANH);

        assertThat(roots(findings(box, squared)))
                .containsExactly(new double[] {-Math.sqrt(2), Math.sqrt(2)}, within(1e-7));
        assertThat(roots(findings(box, ridge))).containsExactly(new double[] {0.5}, within(1e-13));
        assertThat(findings(box, ridge).integral().orElseThrow().value())
                .isCloseTo(1.5 * Math.log(Math.cosh(3) / Math.cosh(5)), within(1e-13));
    }

    @Test
    void aKinkedNetworkOfOneInputIsIntegratedWithinItsStatedError() {
        Network hinge =
                Network.shallow(new double[][] {{1}}, new double[] {-0.3}, new double[] {1}, -0.1, Activation.RELU);

        Findings found = findings(Domain.of("t", -1, 1), hinge);

        assertThat(found.mean().error()).isLessThan(1e-5);
        assertThat(found.mean().value()).isCloseTo(0.0225, within(found.mean().error() + 1e-14));
        assertThat(roots(found)).containsExactly(new double[] {0.4}, within(1e-12));
    }

    @Test
    void piecesKeepTheirJump() {
        Chebyshev step = Chebyshev.ofPieces(new double[] {0, 1, 4}, new double[] {-1}, new double[] {3});

        Findings found = findings(Domain.of("t", 0, 4), step);

        assertThat(found.mean()).isEqualTo(new Estimate(2, 0));
        assertThat(found.deviation().value()).isCloseTo(Math.sqrt(3), within(1e-14));
        assertThat(roots(found)).isEmpty();
    }

    @Test
    void anExponentialHasNoRootHoweverSmallItGets() {
        assertThat(roots(findings(Domain.of("t", 0, 100), Forms.scaled(Forms.linear(-1), 0, 1, true))))
                .isEmpty();
    }

    private static double[] roots(Findings found) {
        return found.roots().orElseThrow().stream().mapToDouble(root -> root).toArray();
    }
}
