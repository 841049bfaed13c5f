package dev.ridgeline.chebyshev;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.model.Domain;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.sampling.ChebyshevGrid;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TensorTest {
    private static final Domain SQUARE = Domain.cube(2, -1, 1);
    private static final Tensor BELL = Tensor.of(Analytic.TILTED_BELL::value, new ChebyshevGrid(SQUARE, 32, 32));

    @Test
    void tiltedBellHas87CoefficientsThatMatter() {
        ChebyshevSeries series = BELL.series(1e-12);
        assertThat(series.parameters()).isEqualTo(87);
        assertThat(series.highestDegrees()).containsExactly(16, 11);
        assertThat(BELL.coefficient(0, 0)).isCloseTo(0.881599552786, within(1e-12));
        assertThat(BELL.coefficient(1, 1)).isCloseTo(0.757135502204, within(1e-12));
        assertThat(BELL.coefficient(2, 0)).isCloseTo(-0.116096513842, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 7, 12, 14, 33, 224})
    void interpolatesOnGridsOfAnySize(int size) {
        ChebyshevGrid grid =
                new ChebyshevGrid(Domain.of("a", 2, 5).and("k", 7, 7).and("b", -1, 0), size, 1, 3);
        double[] values = new SplittableRandom(size).doubles(grid.size()).toArray();
        assertThat(Tensor.of(values, grid).series(0).values(grid.points())).containsExactly(values, within(1e-11));
    }

    @Test
    void aGridTooLargeIsRefusedWithItsSize() {
        int[] sizes = IntStream.generate(() -> 9).limit(10).toArray();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ChebyshevGrid(Domain.cube(10, 0, 1), sizes))
                .withMessageContaining("3,486,784,401");
    }

    @Test
    void partialDerivativesAreSeries() {
        ChebyshevSeries mixed = SeriesCalculus.derivative(SeriesCalculus.derivative(BELL.series(1e-16), 1), 0);
        double x = 0.3;
        double y = -0.6;
        assertThat(mixed.value(x, y)).isCloseTo((1 + x * (y - x)) * Analytic.TILTED_BELL.value(x, y), within(1e-12));
    }

    @Test
    void valuesOnAGridMatchTheFunction() {
        double[] xs = IntStream.range(0, 128).mapToDouble(k -> k / 63.5 - 1).toArray();
        double[] ys = {-1, 0.25, 1};
        double[] expected = new double[xs.length * ys.length];
        Arrays.setAll(expected, k -> Analytic.TILTED_BELL.value(xs[k / ys.length], ys[k % ys.length]));
        assertThat(SeriesCalculus.onGrid(BELL.series(0), xs, ys)).containsExactly(expected, within(1e-14));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SeriesCalculus.onGrid(BELL.series(0), xs, new double[] {2}))
                .withMessageContaining("outside");
    }
}
