package dev.ridgeline.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Samples;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DesignTest {
    @ParameterizedTest
    @EnumSource(names = {"SOBOL", "LHS"})
    void everySliceOfEveryInputHoldsOnePoint(Design design) {
        double[][] points = design.points(Domain.cube(1000, 0, 64), 64, 5);
        for (double[] column : Samples.columns(points)) {
            assertThat(Arrays.stream(column).mapToInt(x -> (int) x).distinct().count())
                    .isEqualTo(64);
        }
        assertThat(points).isDeepEqualTo(design.points(Domain.cube(1000, 0, 64), 64, 5));
        assertThat(points[0]).isNotEqualTo(design.points(Domain.cube(1000, 0, 64), 64, 6)[0]);
    }

    @Test
    void sobolPointsFillEveryCellOfThePlane() {
        assertThat(Arrays.stream(Design.SOBOL.points(Domain.cube(2, 0, 16), 256, 3))
                        .map(x -> List.of((int) x[0], (int) x[1])))
                .doesNotHaveDuplicates();
    }

    @Test
    void categoriesGetEqualSharesAndConstantsStay() {
        Domain domain = new Domain(List.of(Input.category("c", List.of("a", "b")), Input.numeric("k", 3, 3)));
        double[][] columns = Samples.columns(Design.SOBOL.points(domain, 32, 0));
        assertThat(Arrays.stream(columns[0]).sum()).isEqualTo(16);
        assertThat(columns[1]).containsOnly(3);
    }

    @Test
    void aChebyshevDesignIsTheLargestGridThatFits() {
        assertThat(ChebyshevGrid.within(Domain.cube(2, 0, 1), 289).sizes()).containsExactly(17, 17);
        assertThat(ChebyshevGrid.within(Domain.cube(2, 0, 1), 288).sizes()).containsExactly(17, 16);
        assertThat(ChebyshevGrid.nodes(4, 0, 4)).containsExactly(new double[] {0, 1, 3, 4}, within(1e-15));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Design.CHEBYSHEV.points(Domain.cube(10, 0, 1), 100, 0))
                .withMessageContaining("1,024");
    }
}
