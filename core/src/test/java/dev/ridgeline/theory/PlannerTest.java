package dev.ridgeline.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
    private static final long MILLION = 1_000_000;

    @ParameterizedTest
    @CsvSource({
        "2, 2, 0.333333333, 10, 10, 0.01, 15.87401, 15.87401, 0.0238110, 16, 16, 0.0238125",
        "1, 1, 0.25, 31.62278, 31.62278, 0.0316228, 44.72136, 44.72136, 0.0894427, 45, 45, 0.0894444",
        "1, 4, 0.307692308, 70.17038, 2.89427, 0.0142510, 96.62528, 4.43392, 0.0336351, 100, 4, 0.0339062"
    })
    void closedFormsAndIntegerOptimumMatchTheWorkedCases(
            double p,
            double q,
            double rate,
            double w0,
            double d0,
            double lower,
            double realWidth,
            double realDepth,
            double realBound,
            int width,
            int depth,
            double bound) {
        Balance balance = new Balance(RiskBound.of(p, q), MILLION);
        Balance.Point real = balance.continuous(1e9, 1e9);
        assertThat(new double[] {balance.balanced().width(), balance.balanced().depth(), real.width(), real.depth()})
                .containsExactly(new double[] {w0, d0, realWidth, realDepth}, within(1e-5));
        Plan plan = Planner.of(RiskBound.of(p, q)).best(MILLION);
        assertThat(new double[] {balance.rate(), balance.lowerBound(), real.bound(), plan.bound()})
                .containsExactly(new double[] {rate, lower, realBound, bound}, within(1e-7));
        assertThat(List.of(plan.width(), plan.depth())).containsExactly(width, depth);
    }

    @ParameterizedTest
    @CsvSource({
        "1000000, 1, 4, 2, 3, 0.5, 0.5, 0, 0.0295712, 220, 6",
        "1000000, 2, 2, 1, 1, 1, 0.5, 0.5, 0.0571347, 10, 10",
        "1000000, 2, 2, 1, 1, 1, 1, 0, 0.0502076, 8, 12",
        "100, 1, 1, 1, 0.01, 1, 0.5, 0, 0.4171626, 7, 1"
    })
    void constantsLogFactorsAndExponentsMoveTheOptimum(
            long n,
            double p,
            double q,
            double a1,
            double a2,
            double a3,
            double a,
            double gamma,
            double least,
            int width,
            int depth) {
        RiskBound bound = new RiskBound(a1, p, a2, q, new Estimation.Power(a3, a, 0.5, 0.5, gamma));
        assertThat(new Balance(bound, n).continuous(1e9, 1e9).bound()).isCloseTo(least, within(1e-7));
        Plan plan = Planner.of(bound).best(n);
        assertThat(List.of(plan.width(), plan.depth())).containsExactly(width, depth);
    }

    @Test
    void balancedScalesThatAreWholeUpToRoundingAreNotRoundedUp() {
        assertThat(new Balance(RiskBound.of(2, 2), MILLION).roundedUp().width()).isEqualTo(10);
        assertThat(new Balance(RiskBound.of(2, 2), 27).roundedUp().width()).isEqualTo(2);
    }

    @Test
    void confidenceOverAHundredCandidatesHasItsWorkedValue() {
        assertThat(new Estimation.Confidence(1, 0.05, OptionalLong.of(100)).at(3, 4, 1e6))
                .isCloseTo(0.00194947, within(1e-8));
    }

    @Property(tries = 400, seed = "5")
    void optimumEqualsBruteForce(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        DoubleSupplier constant = () -> Math.exp(random.nextDouble(-3, 3));
        DoubleSupplier decay = () -> random.nextDouble(0.3, 5);
        DoubleSupplier growth = () -> random.nextDouble(0.2, 1);
        Estimation power = new Estimation.Power(
                constant.getAsDouble(),
                growth.getAsDouble(),
                growth.getAsDouble(),
                growth.getAsDouble(),
                random.nextInt(2));
        Estimation stairs = (w, d, n) -> Math.sqrt(Math.ceil(w / 8) * d * Math.log(1 + w * d) / n);
        Planner planner = new Planner(
                new RiskBound(
                        constant.getAsDouble(),
                        decay.getAsDouble(),
                        constant.getAsDouble(),
                        decay.getAsDouble(),
                        random.nextInt(4) == 0 ? stairs : power),
                new Estimation.Confidence(1, 0.05, random.nextInt(4) == 0 ? OptionalLong.empty() : OptionalLong.of(9)),
                random.nextDouble(0.01),
                random.nextInt(1, 120),
                random.nextInt(1, 60));
        long n = (long) Math.pow(10, random.nextDouble(1, 7));
        List<Plan> all = IntStream.rangeClosed(1, planner.mostWidth())
                .boxed()
                .flatMap(w -> IntStream.rangeClosed(1, planner.mostDepth()).mapToObj(d -> planner.at(w, d, n)))
                .toList();
        Comparator<Plan> lower = Comparator.comparingDouble(Plan::bound);
        assertThat(planner.best(n)).isEqualTo(Collections.min(all, lower));
        assertThat(all.stream().filter(plan -> plan.width() == plan.depth()).min(lower))
                .contains(planner.bestSquare(n));
    }

    @Test
    void scanAndSearchAgreeFarBeyondBruteForce() {
        RiskBound power = RiskBound.of(0.7, 1.5);
        RiskBound opaque = new RiskBound(1, 0.7, 1, 1.5, power.estimation().plus(Estimation.Confidence.NONE));
        assertThat(Planner.of(opaque).best(MILLION * MILLION))
                .isEqualTo(Planner.of(power).best(MILLION * MILLION));
    }

    @Test
    void samplesForAnErrorAreTheFewestThatReachIt() {
        Planner planner = Planner.of(RiskBound.of(1, 4));
        long n = planner.samplesFor(0.01).orElseThrow();
        assertThat(planner.best(n).bound()).isLessThanOrEqualTo(0.01);
        assertThat(planner.best(n - 1).bound()).isGreaterThan(0.01);
        assertThat(planner.within(50, 50).samplesFor(0.01)).isEmpty();
        assertThat(Planner.of(RiskBound.of(0.1, 0.1)).samplesFor(0.3)).isEmpty();
    }

    @Test
    void badConstantsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RiskBound.of(Double.NaN, 1))
                .withMessageContaining("p must");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Planner.of(RiskBound.of(1, 1)).best(0))
                .withMessageContaining("samples");
    }
}
