package dev.ridgeline.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.model.Domain;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Network;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BarronTest {
    private static final BarronFunction COSINES =
            BarronFunction.cosines(new double[] {2, -1}, new double[][] {{3, 4}, {0, 1}}, new double[] {0, 0});

    private static Network ridges(Activation activation) {
        return Network.shallow(
                new double[][] {{3, 4}, {1, 0}}, new double[] {0.5, -1}, new double[] {2, -1}, 7, activation);
    }

    private static Region cube(int dimension) {
        return new Region.Box(Domain.cube(dimension, -1, 1));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.7978846", "2, 1.2533141", "20, 4.4166051", "100, 9.9750316"})
    void gaussianNormIsTheMeanLengthOfANormalVector(int d, double norm) {
        assertThat(BarronFunction.gaussian(d, 1).fourierNorm()).isCloseTo(norm, within(1e-7));
        assertThat(BarronFunction.gaussian(d, 2).norm(new Region.Ball(d, 3))).isCloseTo(1.5 * norm, within(1e-6));
        assertThat(BarronFunction.gaussian(d, 1).norm(cube(d))).isCloseTo(d * 0.7978846, within(1e-5));
    }

    @Test
    void cosineNormsAddUpAfterOppositeFrequenciesMerge() {
        assertThat(COSINES.fourierNorm()).isCloseTo(11, within(1e-14));
        assertThat(COSINES.norm(cube(2))).isCloseTo(15, within(1e-14));
        BarronFunction merged = BarronFunction.cosines(
                new double[] {3, -1}, new double[][] {{0, 2}, {0, -2}}, new double[] {0.4, -0.4});
        assertThat(merged.fourierNorm()).isCloseTo(4, within(1e-14));
        assertThat(merged.value(5, 1)).isCloseTo(2 * Math.cos(2.4), within(1e-14));
    }

    @Test
    void logisticRidgesHaveAQuarterOfTheNormAndReluHasNone() {
        assertThat(BarronFunction.ridges(ridges(Activation.TANH)).fourierNorm()).isEqualTo(11);
        assertThat(BarronFunction.ridges(ridges(Activation.LOGISTIC)).norm(cube(2)))
                .isEqualTo(15 / 4.0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BarronFunction.ridges(ridges(Activation.RELU)))
                .withMessageContaining("infinite");
    }

    @Test
    void widthAndErrorAreInverses() {
        assertThat(Barron.errorBound(11, 484)).isEqualTo(1);
        assertThat(Barron.widthFor(11, 0.1)).isEqualTo(48_400);
        assertThat(Barron.widthFor(0, 0.1)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"2, 0.130, 0.0163", "20, 0.363, 0.0447", "100, 0.567, 0.0703"})
    void stepConstructionConvergesAsTheRootOfTheWidth(int d, double narrow, double wide) {
        BarronFunction f = BarronFunction.gaussian(d, 1);
        Region ball = new Region.Ball(d, 1);
        double at16 = rmse(f, ball, 16, Barron.STEP, 300);
        double at1024 = rmse(f, ball, 1024, Barron.STEP, 60);
        assertThat(at16).isCloseTo(narrow, withinPercentage(12));
        assertThat(at1024).isCloseTo(wide, withinPercentage(15)).isLessThan(Barron.errorBound(f.norm(ball), 1024));
        assertThat(Math.log(at1024 / at16) / Math.log(64)).isCloseTo(-0.5, within(0.06));
    }

    /** A biased sampler would stay at its bias, far above the bound of so wide a network. */
    @Test
    void everySamplerConvergesOnABoxAwayFromTheOrigin() {
        Region box = new Region.Box(Domain.of("u", 0.2, 1.4).and("v", -1, -0.5));
        for (BarronFunction f : List.of(
                COSINES,
                BarronFunction.gaussian(2, 0.7),
                BarronFunction.ridges(ridges(Activation.TANH)),
                BarronFunction.ridges(ridges(Activation.LOGISTIC)),
                BarronFunction.ridges(ridges(Activation.SINE)))) {
            assertThat(rmse(f, box, 20_000, 20_000, 4))
                    .isLessThan(Barron.constructionBound(f.norm(box), 20_000, 20_000));
        }
        assertThat(BarronFunction.ridges(ridges(Activation.SINE)).value(0.3, 0.1))
                .isCloseTo(ridges(Activation.SINE).value(0.3, 0.1), within(1e-14));
    }

    @Test
    void aConstantIsReturnedExactly() {
        BarronFunction constant = BarronFunction.cosines(new double[] {3}, new double[][] {{0}}, new double[] {0});
        assertThat(Barron.construct(constant, cube(1), 4, 0).value(0.3)).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "8, 400, EQUAL, 0.0161770",
        "8, 400, TRAPEZOID, 0.0151265",
        "8, 4000, TRAPEZOID, 0.0151146",
        "32, 4000, TRAPEZOID, 0.0032187"
    })
    void smoothingDominatesTheLayerCakesError(double sharpness, int thresholds, LayerCake.Rule rule, double error) {
        assertThat(largestError(new LayerCake(6, sharpness).network(thresholds, rule)))
                .isCloseTo(error, within(1e-7));
    }

    @Test
    void layerCakeOfStepsErrsByItsSpacingAlone() {
        assertThat(largestError(new LayerCake(6, Barron.STEP).network(6001, LayerCake.Rule.TRAPEZOID)))
                .isLessThan(0.001 / 2 + 1e-6);
    }

    private static double largestError(Network cosine) {
        return IntStream.range(0, 400)
                .mapToDouble(i -> -1 + i * 2.0 / 399)
                .map(x -> Math.abs(cosine.value(x) - Math.cos(6 * x)))
                .max()
                .orElseThrow();
    }

    private static double rmse(BarronFunction f, Region region, int width, double sharpness, int networks) {
        SplittableRandom random = new SplittableRandom(1);
        double sum = 0;
        for (int seed = 0; seed < networks; seed++) {
            double[][] points = region.draw(64, random);
            double[] values = Barron.construct(f, region, width, sharpness, random.nextLong())
                    .values(points);
            for (int i = 0; i < points.length; i++) {
                sum += Math.pow(values[i] - f.value(points[i]), 2);
            }
        }
        return Math.sqrt(sum / (64 * networks));
    }
}
