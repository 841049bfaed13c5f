package dev.ridgeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.sampling.Design;
import dev.ridgeline.sampling.Evaluations;
import dev.ridgeline.sampling.FailedCallsException;
import dev.ridgeline.select.Effort;
import dev.ridgeline.select.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FunctionFitTest {
    private static final Domain SQUARE = Domain.cube(2, -1, 1);
    private static final ToDoubleFunction<double[]> BELL = Analytic.TILTED_BELL.function();

    private final Evaluations record = new Evaluations();
    private final Fitter fitter = Ridgeline.fitter().effort(Effort.QUICK).record(record);

    private static DoubleStream errors(Surrogate model, ToDoubleFunction<double[]> truth) {
        return Arrays.stream(Design.LHS.points(model.domain(), 2000, 99))
                .mapToDouble(x -> Math.abs(model.value(x) - truth.applyAsDouble(x)));
    }

    private static double largestError(Surrogate model, ToDoubleFunction<double[]> truth) {
        return errors(model, truth).max().orElseThrow();
    }

    private static double rmse(Surrogate model, ToDoubleFunction<double[]> truth) {
        return Math.sqrt(errors(model, truth).map(e -> e * e).average().orElseThrow());
    }

    private static String notes(Surrogate model) {
        return String.join(" ", model.model().outputs().get(0).evidence().notes());
    }

    @Test
    void threeInputsAreResolvedToRoundingWithADegreePerAxis() {
        Surrogate model = fitter.fit(Analytic.ISHIGAMI::value, Domain.cube(3, -Math.PI, Math.PI));
        assertThat(model.verdict()).isEqualTo(Verdict.CONVERGED);
        assertThat(largestError(model, Analytic.ISHIGAMI::value)).isLessThan(1e-13);
        assertThat(((ChebyshevSeries) model.model().outputs().get(0).form()).highestDegrees()[2])
                .isEqualTo(4);
        assertThat(model.model().provenance().evaluations())
                .isEqualTo(record.size())
                .isLessThan(8000);
    }

    @Test
    void aToleranceIsMetAndSavesCalls() {
        Surrogate model = fitter.tolerance(1e-5).fit(BELL, SQUARE);
        assertThat(largestError(model, BELL)).isLessThan(1e-5 * model.accuracy().range());
        assertThat(record.size()).isLessThan(350);
        Surrogate kinked = Ridgeline.fitter().absoluteTolerance(1e-4).fit(Math::sqrt, 0, 1);
        assertThat(kinked.value(1e-9)).isCloseTo(Math.sqrt(1e-9), within(1e-4));
        assertThat(kinked.model().provenance().evaluations()).isLessThan(1000);
    }

    @Test
    void aMissedToleranceThrowsWithTheBestModelAndKeepsToTheBudget() {
        ToDoubleFunction<double[]> runge = x -> 1 / (1 + 25 * x[0] * x[0]);
        assertThatThrownBy(() -> fitter.method(Method.CHEBYSHEV)
                        .tolerance(1e-12)
                        .maxEvaluations(80)
                        .fit(runge, Domain.of("x", -1, 1)))
                .isInstanceOfSatisfying(ShortfallException.class, e -> {
                    assertThat(e.best().verdict()).isEqualTo(Verdict.MISSED);
                    assertThat(e).hasMessageContainingAll("output 'f'", "missed", "largest error");
                    assertThat(e.best().toString()).contains("[x]", "Chebyshev", "RMSE");
                    assertThat(largestError(e.best(), runge)).isLessThan(1e-4);
                });
        assertThat(record.size()).isLessThanOrEqualTo(80);
    }

    @Test
    void manyInputsAreSampledUntilTheToleranceIsMet() {
        ToDoubleFunction<double[]> f = x -> Math.exp(x[0] * x[1]) + Math.sin(x[2] + x[3]) + x[4] * x[5];
        Surrogate model = fitter.method(Method.CHEBYSHEV).tolerance(1e-4).fit(f, Domain.cube(6, 0, 1));
        assertThat(model.accuracy().basis()).isEqualTo(Accuracy.Basis.FRESH_POINTS);
        assertThat(largestError(model, f)).isLessThan(1e-4 * model.accuracy().range());
        assertThat(model.accuracy().rmse() / rmse(model, f)).isBetween(0.4, 2.5);
        assertThat(record.size()).isLessThan(1000);
    }

    @Test
    void aNoisyFunctionIsSmoothed() {
        SplittableRandom random = new SplittableRandom(5);
        Surrogate model = fitter.method(Method.CHEBYSHEV)
                .maxEvaluations(800)
                .fit(x -> BELL.applyAsDouble(x) + 0.05 * random.nextGaussian(), SQUARE);
        assertThat(model.verdict()).isEqualTo(Verdict.NOISE_LIMITED);
        assertThat(model.accuracy().noise()).isCloseTo(0.05, withinPercentage(40));
        assertThat(rmse(model, BELL)).isLessThan(0.05 / 3);
    }

    @Test
    void eachOutputIsAccurateOnItsOwnScale() {
        Surrogate model = fitter.outputs("big", "small", "kink")
                .fitOutputs(
                        x -> new double[] {1e6 * Math.sin(x[1]), 1e-6 * Math.cos(x[1]), Math.abs(x[1] - x[0])},
                        Domain.of("k", 1, 1).and("x", 0, 3));
        assertThat(largestError(model.output("big"), x -> 1e6 * Math.sin(x[1]))).isLessThan(1e-8);
        assertThat(largestError(model.output("small"), x -> 1e-6 * Math.cos(x[1])))
                .isLessThan(1e-20);
        assertThat(largestError(model.output("kink"), x -> Math.abs(x[1] - 1))).isLessThan(1e-14);
    }

    @Test
    void aPeakBetweenTheFirstPointsIsFoundByTheCheck() {
        Surrogate model = fitter.fit(x -> Math.sin(x) + Math.exp(-1e6 * (x - 0.37) * (x - 0.37)), -1, 1);
        assertThat(model.value(0.37)).isCloseTo(1 + Math.sin(0.37), within(1e-12));
    }

    @Test
    void aGivenDegreeCostsItsGridAndOneTooLargeCostsNothing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fitter.degree(8).fit(x -> 0, Domain.cube(10, 0, 1)))
                .withMessageContaining("3,486,784,401");
        assertThat(record.size()).isZero();
        Surrogate model = fitter.degree(3, 1).maxEvaluations(8).fit(x -> x[0] * x[0] * x[0] * x[1], SQUARE);
        assertThat(model.value(0.5, -0.5)).isCloseTo(-0.0625, within(1e-15));
    }

    @Test
    void oneFailedCallIsNamedAndTheFitGoesOn() {
        AtomicInteger calls = new AtomicInteger();
        ToDoubleFunction<double[]> f = x -> Math.sin(9 * x[0] * x[1]);
        Surrogate model = fitter.fit(x -> calls.incrementAndGet() == 900 ? Double.NaN : f.applyAsDouble(x), SQUARE);
        assertThat(notes(model)).contains(record.all().get(899).where(SQUARE), "NaN");
        assertThat(largestError(model, f)).isLessThan(1e-12);
    }

    @Test
    void aFunctionThatBreaksLosesNoResultAndResumesWithoutRepeats() {
        AtomicInteger calls = new AtomicInteger();
        ToDoubleFunction<double[]> f = x -> Math.sin(9 * x[0] * x[1]);
        ToDoubleFunction<double[]> breaking = x -> {
            if (calls.incrementAndGet() >= 900) {
                throw new IllegalStateException("no licence");
            }
            return f.applyAsDouble(x);
        };
        assertThatThrownBy(() -> fitter.fit(breaking, SQUARE)).isInstanceOfSatisfying(FailedCallsException.class, e -> {
            assertThat(e).hasMessageContainingAll(record.all().get(899).where(SQUARE), "no licence");
            assertThat(e.evaluations().samples(SQUARE, List.of("f")).rows()).isEqualTo(899);
        });
        record.forgetFailures();
        calls.set(0);
        fitter.fit(x -> calls.incrementAndGet() > 0 ? f.applyAsDouble(x) : 0, SQUARE);
        assertThat(calls.get()).isEqualTo(record.size() - 899);
    }

    @Test
    void callsComeFromOneThreadUnlessJobsAreAskedAndTheModelIsTheSame() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        ToDoubleFunction<double[]> watched = x -> {
            threads.add(Thread.currentThread());
            return BELL.applyAsDouble(x);
        };
        Surrogate alone = Ridgeline.fit(watched, SQUARE);
        assertThat(threads).containsExactly(Thread.currentThread());
        Surrogate shared = fitter.jobs(4).threads(1).fit(watched, SQUARE);
        assertThat(shared.value(0.1, 0.2)).isEqualTo(alone.value(0.1, 0.2));
        assertThat(shared.model().provenance().digest())
                .isEqualTo(alone.model().provenance().digest());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 30, 300})
    void aFitThatIsStoppedKeepsWhatItHasOrSaysThatItHasTooLittle(int calls) {
        fitter.method(Method.CHEBYSHEV).stopWhen(() -> record.size() >= calls);
        if (calls < 3) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> fitter.fit(BELL, SQUARE))
                    .withMessageContaining("stopped");
        } else {
            Surrogate model = fitter.fit(BELL, SQUARE);
            assertThat(notes(model)).contains("stopped after " + calls);
            assertThat(rmse(model, BELL)).isLessThan(10 * model.accuracy().rmse());
        }
        assertThat(record.size()).isEqualTo(calls);
    }

    @Test
    void resultsWithSixDigitsAndAFailedCornerAreFittedToThoseDigits() {
        ToDoubleFunction<double[]> f = x -> Math.exp(x[0] * x[1]);
        Surrogate model = fitter.maxEvaluations(1000)
                .fit(x -> x[0] + x[1] == 2 ? Double.NaN : Math.rint(1e5 * f.applyAsDouble(x)) / 1e5, SQUARE);
        assertThat(model.verdict()).isEqualTo(Verdict.NOISE_LIMITED);
        assertThat(rmse(model, f)).isLessThan(1e-5);
    }
}
