package dev.ridgeline.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.theory.Estimation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LawFitTest {
    /** Rungs that follow a law exactly, with the training error that a linear smoother would have. */
    private static List<Rung> ladder(ErrorLaw law) {
        List<Rung> rungs = new ArrayList<>();
        for (int rows : new int[] {250, 500, 1000}) {
            for (int width : new int[] {2, 3, 5, 8, 12, 19}) {
                for (int depth = 1; depth <= 3; depth++) {
                    double held = law.rmse(width, depth, rows);
                    double unexplained = law.rmse(width, depth, Double.POSITIVE_INFINITY);
                    rungs.add(new Rung(width, depth, rows, held, unexplained * unexplained / held, false));
                }
            }
        }
        return rungs;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 1, 1e9})
    void aKnownLawIsRecoveredInAnyUnits(double unit) {
        ErrorLaw truth = new ErrorLaw(0.1 * unit, unit, 4, 3, 0.01, 4, new Estimation.Power(2, 0.7, 0.4, 1.2, 0));
        LawFit fit = new LawFit(ladder(truth));
        assertThat(fit.misfit()).isLessThan(1.05);
        assertThat(fit.law().floor()).isCloseTo(truth.floor(), withinPercentage(15));
        assertThat(fit.law().rmse(30, 2, 8000)).isCloseTo(truth.rmse(30, 2, 8000), withinPercentage(15));
    }

    @Test
    void aCliffIsNotAPowerLaw() {
        List<Rung> cliff = IntStream.of(2, 3, 5, 8, 12, 19)
                .mapToObj(width -> new Rung(width, 1, 1000, width < 5 ? 0.1 : 1e-14, width < 5 ? 0.1 : 1e-14, false))
                .toList();
        assertThat(new LawFit(cliff).misfit()).isGreaterThan(2);
    }
}
