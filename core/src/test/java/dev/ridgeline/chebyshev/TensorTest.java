package dev.ridgeline.chebyshev;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.model.Domain;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.sampling.ChebyshevGrid;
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
}
