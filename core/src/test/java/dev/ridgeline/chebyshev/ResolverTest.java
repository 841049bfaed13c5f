package dev.ridgeline.chebyshev;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.chebyshev.Resolution.End;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResolverTest {
    private static double sech(double x) {
        return 1 / Math.cosh(x);
    }

    private static double largestError(Chebyshev f, DoubleUnaryOperator truth) {
        return new SplittableRandom(1)
                .doubles(2000, f.lower(), f.upper())
                .map(x -> Math.abs(f.value(x) - truth.applyAsDouble(x)))
                .max()
                .orElseThrow();
    }

    @Test
    void aSmoothFunctionTakesOneShortSeriesAndNoPointTwice() {
        List<Double> called = new ArrayList<>();
        Chebyshev f = Chebyshev.of(x -> called.add(x) ? Math.sin(2 * Math.PI * x) : 0, -1, 1);
        assertThat(f.parameters()).isBetween(26, 28);
        assertThat(f.coefficients(0)[1]).isCloseTo(-0.424765060153, within(1e-12));
        assertThat(largestError(f, x -> Math.sin(2 * Math.PI * x))).isLessThan(4.2e-15);
        assertThat(called).hasSizeLessThan(80).doesNotHaveDuplicates();
    }

    @Test
    void allThreeNarrowPeaksAreFound() {
        Chebyshev f = Chebyshev.of(
                x -> Math.pow(sech(10 * (x - 0.2)), 2)
                        + Math.pow(sech(100 * (x - 0.4)), 4)
                        + Math.pow(sech(1000 * (x - 0.6)), 6),
                0,
                1);
        assertThat(f.integral()).isCloseTo(0.2108027355005493, within(1e-15));
    }

    @Test
    void jumpsAreFoundToTheBitSoThatEverySampleAgrees() {
        DoubleUnaryOperator steps = x -> x <= 1.5 || x > 4.7 ? 1 : x > 3.2 && x <= 3.6 ? 0.5 : -1;
        List<Double> called = new ArrayList<>();
        Chebyshev f = Chebyshev.of(x -> called.add(x) ? steps.applyAsDouble(x) : 0, 0, 2 * Math.PI);
        assertThat(f.pieces()).isEqualTo(5);
        assertThat(f.integral()).isCloseTo(0.483185307179586, within(1e-14));
        assertThat(called).allMatch(x -> f.value(x) == steps.applyAsDouble(x)).hasSizeLessThan(1000);
    }

    @Test
    void aValueThatStandsAloneIsKept() {
        assertThat(Chebyshev.of(Math::signum, -1, 2).values(new double[] {-1e-200, 0, 1e-200}))
                .containsExactly(-1, 0, 1);
        assertThat(Chebyshev.of(Math::floor, 0, 3).values(new double[] {Math.nextDown(3.0), 3}))
                .containsExactly(2, 3);
    }

    @Test
    void kinksAndSingularEndsAreResolvedInPieces() {
        Chebyshev kink = Chebyshev.of(x -> Math.abs(x - 0.3), -1, 1);
        assertThat(kink.breaks()).containsExactly(-1, 0.3, 1);
        assertThat(kink.integral()).isCloseTo(1.09, within(1e-15));
        assertThat(kink.roots()).containsExactly(0.3);
        Chebyshev root = Chebyshev.of(Math::sqrt, 0, 1);
        assertThat(root.integral()).isCloseTo(2.0 / 3, within(1e-15));
        assertThat(root.value(1e-20)).isCloseTo(1e-10, within(1e-15));
        assertThat(Chebyshev.of(x -> Math.sqrt(1 - x * x), -1, 1).integral()).isCloseTo(Math.PI / 2, within(1e-14));
        assertThat(Chebyshev.of(Math::sin, 0, 10).map(Math::abs).integral()).isCloseTo(7 + Math.cos(10), within(1e-13));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void kinksAndJumpsAreFoundWhereverTheyAre(long seed) {
        double[] at = new SplittableRandom(seed).doubles(3, -2, 5).toArray();
        DoubleUnaryOperator rough = x ->
                Math.cos(3 * x) + Math.abs(x - at[0]) + (x > at[1] ? 0.01 : 0) + Math.pow(Math.max(0, x - at[2]), 2);
        assertThat(largestError(Chebyshev.of(rough, -2, 5), rough)).isLessThan(1e-12);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 32, 64, 1024})
    void aChebyshevPolynomialIsNotAliased(int degree) {
        double[] expected = new double[degree + 1];
        expected[degree] = 1;
        assertThat(Chebyshev.of(x -> Math.cos(degree * Math.acos(x)), -1, 1).coefficients(0))
                .containsExactly(expected, within(1e-12));
    }

    @Test
    void aLonePointWithoutAValueTakesItsLimit() {
        assertThat(Chebyshev.of(x -> Math.sin(500 * x) / (500 * x), -1, 1).value(0))
                .isCloseTo(1, within(1e-13));
        assertThat(Chebyshev.of(x -> x * Math.log(x), 0, 1).integral()).isCloseTo(-0.25, within(1e-15));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Chebyshev.of(Math::sqrt, -1, 1))
                .withMessageContaining("x=-1.0");
    }

    @Test
    void zeroAndRoundingNoiseHaveOneCoefficient() {
        assertThat(Chebyshev.of(x -> 0, 0, 1).coefficients(0)).containsExactly(0);
        Resolution noise = Chebyshev.resolve(t -> Math.sin(t - Math.PI) + Math.sin(-t - Math.PI), 0, 1);
        assertThat(noise.series().parameters()).isOne();
        assertThat(noise.explain("t").orElseThrow()).contains("rounding noise");
    }

    @Test
    void aPoleIsNamedAndTheRestIsKept() {
        assertThatThrownBy(() -> Chebyshev.of(Math::tan, 0, Math.PI))
                .isInstanceOfSatisfying(UnresolvedException.class, e -> {
                    assertThat(e).hasMessageContaining("x=1.5708");
                    assertThat(e.best().value(1)).isCloseTo(Math.tan(1), within(1e-13));
                });
        assertThat(Chebyshev.resolve(x -> 1 / x, -1, 2).places()).containsExactly(0);
        assertThat(Chebyshev.resolve(Math::log, 0, 1).end()).isEqualTo(End.POLE);
        assertThat(Chebyshev.resolve(x -> 1 / (x * x + 1e-10), -1, 2).end()).isEqualTo(End.RESOLVED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1e-20, 1e150, 1e300})
    void accuracyIgnoresScale(double scale) {
        Chebyshev f = Chebyshev.of(x -> scale * Math.sin(x), 0, 10);
        assertThat(largestError(f, x -> scale * Math.sin(x)) / scale).isLessThan(4e-15);
        assertThat(f.parameters()).isLessThan(30);
    }

    @Test
    void theRoundingOfXIsAFloorThatIsReported() {
        Resolution far = Chebyshev.resolve(x -> Math.sin(x - 1e9), 1e9, 1e9 + 10);
        assertThat(far.end()).isEqualTo(End.INPUT_ROUNDING);
        assertThat(far.error()).isBetween(1e-8, 1e-6);
        assertThat(far.series().parameters()).isLessThan(30);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-8, 1e-2, 0.3})
    void noiseIsMeasuredAndSmoothedWithoutSplitting(double deviation) {
        SplittableRandom random = new SplittableRandom(3);
        Resolution noisy = Chebyshev.resolve(x -> Math.sin(5 * x) + deviation * random.nextGaussian(), 0, 3);
        assertThat(noisy.series().pieces()).isOne();
        assertThat(noisy.noise()).isCloseTo(deviation, withinPercentage(40));
        assertThat(largestError(noisy.series(), x -> Math.sin(5 * x))).isLessThan(3 * deviation);
    }

    @Test
    void roundedValuesAreNotStepsAndAFastRippleIsNotNoise() {
        assertThat(Chebyshev.of(x -> Math.rint(100 * Math.exp(x)) / 100, 0, 3).pieces())
                .isOne();
        assertThat(Chebyshev.of(x -> (float) Math.exp(x), 0, 3).parameters()).isLessThan(20);
        DoubleUnaryOperator ripple = x -> x + 1e-7 * Math.sin(3000 * x);
        assertThat(largestError(Chebyshev.of(ripple, -1, 1), ripple)).isLessThan(1e-14);
    }
}
