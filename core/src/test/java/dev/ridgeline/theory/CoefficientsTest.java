package dev.ridgeline.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.chebyshev.Tensor;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.sampling.ChebyshevGrid;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoefficientsTest {
    @ParameterizedTest
    @CsvSource({"10, 8008, 7.184e11", "20, 230230, 1.074e19", "50, 32468436, 6.591e32"})
    void totalDegreeCountsAreBinomials(int d, long sixth, double sixtyFourth) {
        assertThat(new CoefficientCount(d, 6).totalDegree()).isEqualTo(sixth);
        assertThat(new CoefficientCount(d, 64).totalDegree().doubleValue())
                .isCloseTo(sixtyFourth, withinPercentage(0.05));
    }

    @Test
    void tensorCountsArePowersOfTheCountPerAxis() {
        assertThat(new CoefficientCount(10, 8).tensor()).isEqualTo(3_486_784_401L);
        assertThat(CoefficientCount.sobolev(4, 1e-3, 3, 1).tensor()).isEqualTo(10_000);
        assertThat(CoefficientCount.analytic(3, 1e-6, 10).tensor()).isEqualTo(216);
        assertThat(CoefficientCount.analytic(3, 2, 10).tensor()).isEqualTo(1);
    }

    @Test
    void sobolevNormOfAScaledSeriesCountsItsOffset() {
        ChebyshevSeries series = ChebyshevSeries.onCube(new int[][] {{0}, {2}}, new double[] {1, 0.4});
        Approximant form =
                new Transformed(1, List.of(new Feature(0, Feature.Kind.LINEAR, 0, 0, 1)), series, 1, 2, false);
        assertThat(SobolevNorm.of(form, 2).value()).isCloseTo(5, within(1e-14));
    }

    @Test
    void tailOfTheTiltedBellIsUnderItsBound() {
        ChebyshevGrid grid = new ChebyshevGrid(Domain.cube(2, -1, 1), 32, 32);
        SobolevNorm norm =
                SobolevNorm.of(Tensor.of(Analytic.TILTED_BELL::value, grid).series(0), 2);
        assertThat(new double[] {norm.value(), norm.tail(4), norm.tailBound(4)})
                .containsExactly(new double[] {2.7982208, 0.0036016, 0.1076239}, within(1e-7));
        assertThat(norm.radiusByTail(0.0037)).isEqualTo(4);
        assertThat(norm.radiusByTail(0.0036)).isEqualTo(5);
        assertThat(norm.radiusByBound(0.108)).isEqualTo(4);
        assertThat(norm.radiusByBound(0.107)).isEqualTo(5);
    }
}
