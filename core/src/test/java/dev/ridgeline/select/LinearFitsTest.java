package dev.ridgeline.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.chebyshev.SeriesFit;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Layer;
import dev.ridgeline.network.RandomFeatures;
import dev.ridgeline.problems.Analytic;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Least squares on a 48 x 48 grid, against errors computed with NumPy. */
class LinearFitsTest {
    private static final double[][] GRID = IntStream.range(0, 48 * 48)
            .mapToObj(k -> new double[] {Math.floorDiv(k, 48) / 23.5 - 1, k % 48 / 23.5 - 1})
            .toArray(double[][]::new);
    private static final Samples BELL = Samples.of(GRID, Analytic.TILTED_BELL.values(GRID));

    @ParameterizedTest
    @CsvSource({"2, 1.08359e-1", "4, 5.64113e-3", "8, 8.52862e-6", "16, 1.217e-12"})
    void tensorSeriesHaveTheKnownErrors(int size, double error) {
        assertThat(Moments.rmse(SeriesFit.tensor(BELL.x(), BELL.y()[0], size - 1, size - 1), BELL))
                .isCloseTo(error, withinPercentage(0.1));
    }

    @ParameterizedTest
    @CsvSource({
        "16, 1.2e-2, 2.8e-1",
        "64, 2.3e-4, 8.2e-3",
        "128, 2.5e-6, 1.7e-4",
        "256, 2e-8, 1.1e-6",
        "1024, 1.2e-11, 8.8e-11"
    })
    void randomFeaturesFallWithinTheKnownRanges(int width, double least, double most) {
        Layer hidden = RandomFeatures.draw(2, width, 2, 2, new SplittableRandom(1));
        assertThat(Moments.rmse(RandomFeatures.fit(hidden, BELL.x(), BELL.y()[0]), BELL))
                .isBetween(least, most);
    }

    @Test
    void totalDegreeHasBinomiallyManyTerms() {
        assertThat(SeriesFit.totalDegree(BELL.x(), BELL.y()[0], 6).parameters()).isEqualTo(28);
    }

    @Test
    void tooManyTermsAreRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SeriesFit.tensor(BELL.x(), BELL.y()[0], 1_000_000_000, 5))
                .withMessageContaining("more than 8192 terms");
    }
}
