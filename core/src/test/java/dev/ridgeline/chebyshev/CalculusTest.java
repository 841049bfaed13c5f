package dev.ridgeline.chebyshev;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CalculusTest {
    private static final Chebyshev SINE = Chebyshev.of(Math::sin, 0, 10);

    /** x on [-1, 0) and 2 + T_2(2x - 1) on [0, 1]. */
    private static final Chebyshev BROKEN =
            Chebyshev.ofPieces(new double[] {-1, 0, 1}, new double[] {-0.5, 0.5}, new double[] {2, 0, 1});

    @Test
    void derivativeAndIntegralsOfSineAreCosines() {
        assertThat(SINE.derivative().value(2)).isCloseTo(Math.cos(2), within(1e-13));
        assertThat(SINE.antiderivative().value(7)).isCloseTo(1 - Math.cos(7), within(1e-14));
        assertThat(SINE.integral()).isCloseTo(1 - Math.cos(10), within(1e-14));
        assertThat(SINE.jet(new double[] {2}).hessian()[0][0]).isCloseTo(-Math.sin(2), within(1e-12));
    }

    @Test
    void antiderivativeIsContinuousAcrossAJump() {
        assertThat(BROKEN.antiderivative().value(0)).isCloseTo(-0.5, within(1e-15));
        assertThat(BROKEN.antiderivative().value(1)).isCloseTo(-0.5 + 2 - 1.0 / 3, within(1e-15));
    }

    @Test
    void doubleRootsAreFoundOnceEach() {
        assertThat(Chebyshev.of(x -> Math.pow(x * x - 2, 2), -2, 2).roots())
                .containsExactly(new double[] {-Math.sqrt(2), Math.sqrt(2)}, within(1e-13));
    }

    @Test
    void hundredsOfRootsAreSortedAndStartAtTheEnd() {
        double[] roots = Chebyshev.of(x -> -Math.sin(x) * Math.cos(x) * Math.exp(x / 100), 0, 1000)
                .roots();
        assertThat(roots)
                .containsExactly(
                        IntStream.range(0, 637)
                                .mapToDouble(k -> k * Math.PI / 2)
                                .toArray(),
                        within(1e-8));
        assertThat(roots[0]).isZero();
    }

    @Test
    void closeRootsAreToldApartAndANearMissIsNoRoot() {
        assertThat(Chebyshev.of(x -> (x - 0.3) * (x - 0.3) - 1e-12, -1, 1).roots())
                .containsExactly(new double[] {0.3 - 1e-6, 0.3 + 1e-6}, within(1e-9));
        assertThat(Chebyshev.of(x -> x * x + 1e-12, -1, 1).roots()).isEmpty();
        assertThat(Chebyshev.of(x -> x * x * x, -1, 1).roots()).containsExactly(new double[] {0}, within(1e-5));
    }

    @Test
    void extremaAreGlobal() {
        Chebyshev f = Chebyshev.of(x -> Math.sin(x) * Math.exp(x / 10), 0, 20);
        assertThat(f.minimum().at()).isCloseTo(6 * Math.PI - Math.atan(10), within(1e-12));
        assertThat(f.maximum().at()).isEqualTo(20);
        assertThat(BROKEN.maximum()).isEqualTo(new Chebyshev.Extremum(0, 3));
    }

    @Test
    void sumsProductsAndCompositionsMatchTheirFormulas() {
        Chebyshev exp = Chebyshev.of(Math::exp, -1, 1);
        assertThat(exp.plus(BROKEN).value(-0.25)).isCloseTo(Math.exp(-0.25) - 0.25, within(1e-14));
        assertThat(exp.times(BROKEN).value(0.5)).isCloseTo(Math.exp(0.5), within(1e-14));
        assertThat(exp.minus(exp).parameters()).isOne();
        assertThat(exp.times(2).plus(1).value(0)).isCloseTo(3, within(1e-14));
        assertThat(exp.compose(SINE).value(4)).isCloseTo(Math.exp(Math.sin(4)), within(1e-13));
        assertThatIllegalArgumentException().isThrownBy(() -> exp.compose(exp)).withMessageContaining("2.718");
        assertThatIllegalArgumentException().isThrownBy(() -> exp.plus(SINE)).withMessageContaining("10.0");
    }

    @Test
    void batchesGiveTheBitsOfSingleCalls() {
        double[] x = new SplittableRandom(1).doubles(10_001, -1, 1).toArray();
        for (Chebyshev f : List.of(BROKEN, Chebyshev.of(Math::exp, -1, 1))) {
            assertThat(f.values(x)).isEqualTo(Arrays.stream(x).map(f::value).toArray());
            assertThat(f.valuesOfColumns(new double[][] {x})).isEqualTo(f.values(x));
        }
    }

    @Test
    void theEndIsInsideAndAPointBeyondIsRefused() {
        assertThat(Chebyshev.of(Math::sin, 1, 100).values(new double[] {100})[0])
                .isCloseTo(-0.5063656411097588, within(1e-13));
        Chebyshev cosine = Chebyshev.of(Math::cos, -1, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cosine.value(Math.PI))
                .withMessageContaining("3.14");
        assertThatIllegalArgumentException().isThrownBy(() -> cosine.values(new double[] {0, Double.NaN}));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Chebyshev.of(Math::cos, 2, 1))
                .withMessageContainingAll("2.0", "1.0");
    }

    @Test
    void aCompositionKeepsTheDetailOfItsInnerFunction() {
        Chebyshev window = Chebyshev.ofPieces(
                new double[] {0, 0.4, 0.4001, 1}, new double[] {0}, new double[] {2}, new double[] {0});
        assertThat(window.map(Math::exp).integral()).isCloseTo(0.9999 + 1e-4 * Math.exp(2), within(1e-14));
    }
}
