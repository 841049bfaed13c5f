package dev.ridgeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Prediction;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Awkward;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.problems.Simulators;
import dev.ridgeline.select.Effort;
import dev.ridgeline.select.Method;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables on which fitting tools tend to go wrong. */
class TableCasesTest {
    private static Fitter quick() {
        return Ridgeline.fitter().effort(Effort.QUICK);
    }

    private static Problem on(int inputs, double lower, double upper, ToDoubleFunction<double[]> f) {
        return new Problem("case", Problem.cube(inputs, lower, upper), "y", f);
    }

    private static Surrogate fit(Fitter fitter, Problem problem, int rows) {
        return fitter.fit(problem.draw(rows, 1), problem.values(problem.draw(rows, 1)));
    }

    private static double rmse(Surrogate surrogate, Problem problem) {
        return Math.sqrt(Arrays.stream(problem.draw(500, 2))
                .filter(surrogate.model().box()::contains)
                .mapToDouble(x -> Math.pow(surrogate.value(x) - problem.value(x), 2))
                .average()
                .orElseThrow());
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1e6, 1e4", "0, 1e-9", "0, 1e150"})
    void theOutputsScaleDoesNotMatter(double offset, double scale) {
        Problem problem = on(1, -1, 1, x -> offset + scale * Math.sin(3 * x[0]));
        Surrogate surrogate = fit(quick(), problem, 200);
        assertThat(rmse(surrogate, problem) / scale).isLessThan(1e-11);
        assertThat(surrogate.verdict()).isEqualTo(Verdict.CONVERGED);
    }

    @Test
    void tinyInputsAreAsGoodAsAnyOthers() {
        Problem problem = new Problem(
                "case",
                List.of(new Problem.Range("a", 1e-18, 1e-14), new Problem.Range("b", 1, 10)),
                "y",
                x -> Math.sin(x[0] * 1e14 + x[1] / 9));
        assertThat(rmse(fit(quick(), problem, 300), problem)).isLessThan(1e-11);
    }

    @Test
    void aConstantColumnChangesNothingAndBoundsTheDomain() {
        Problem problem = on(1, 0, 1, x -> Math.exp(x[0]));
        double[][] rows = problem.draw(1000, 1);
        Surrogate with = quick().fit(
                        Arrays.stream(rows).map(x -> new double[] {14.62, x[0]}).toArray(double[][]::new),
                        problem.values(rows));
        assertThat(with.value(14.62, 0.3)).isEqualTo(fit(quick(), problem, 1000).value(0.3));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> with.value(14.7, 0.3))
                .withMessageContainingAll("x1", "14.7", "14.62");
    }

    @Test
    void repeatedInputsAreFittedNearTheirMeanAndNeverSplit() {
        double[][] rows = IntStream.range(0, 120)
                .mapToObj(i -> new double[] {i % 30 / 29.0})
                .toArray(double[][]::new);
        double[] values = IntStream.range(0, 120)
                .mapToDouble(i -> rows[i][0] + (i < 60 ? 0.1 : -0.1))
                .toArray();
        Surrogate surrogate = quick().fit(rows, values);
        assertThat(surrogate.value(0.5)).isCloseTo(0.5, within(0.02));
        assertThat(surrogate.verdict()).isEqualTo(Verdict.NOISE_LIMITED);

        double[] noise = new SplittableRandom(1).doubles(30).toArray();
        Accuracy copies = quick().fit(
                        rows,
                        IntStream.range(0, 120).mapToDouble(i -> noise[i % 30]).toArray())
                .accuracy();
        assertThat(copies.rmse()).isGreaterThan(0.8 * copies.spread());
    }

    @Test
    void eachOutputIsAccurateOnItsOwnScaleAfterReloading() throws IOException {
        double[][] rows = on(1, -2, 2, x -> 0).draw(100, 1);
        Function<double[], double[]> f = x -> new double[] {1e6 * Math.sin(x[0]), 1e-6 * Math.cos(x[0]), x[0] * x[0]};
        Surrogate fitted = quick().outputs("big", "small", "square")
                .fit(rows, Arrays.stream(rows).map(f).toArray(double[][]::new));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        fitted.save(file);
        Surrogate loaded = Surrogate.load(new ByteArrayInputStream(file.toByteArray()));
        assertThat(loaded.outputNames()).containsExactly("big", "small", "square");
        assertThat(loaded.outputs(0.7)).isEqualTo(fitted.outputs(0.7));
        IntStream.range(0, 3)
                .forEach(k -> assertThat(loaded.outputs(0.7)[k])
                        .isCloseTo(f.apply(new double[] {0.7})[k], withinPercentage(1e-9)));
    }

    @ParameterizedTest
    @EnumSource(names = {"AUTO", "NETWORK", "FEATURES"})
    void threePeriodsOfASineReachSixDigits(Method method) {
        Problem problem = on(1, -10, 10, x -> Math.sin(x[0]));
        assertThat(rmse(fit(Ridgeline.fitter().method(method), problem, 200), problem))
                .isLessThan(1e-6);
    }

    @Test
    void asManyFeaturesAsRowsDoNotInterpolateARoughTable() {
        Problem problem = on(6, -1, 1, x -> Math.abs(x[0] + x[1] * x[2]) + x[3]);
        Surrogate surrogate = fit(Ridgeline.fitter().method(Method.FEATURES).width(300), problem, 300);
        assertThat(rmse(surrogate, problem))
                .isLessThan(0.4)
                .isLessThan(1.5 * surrogate.accuracy().rmse());
    }

    @Test
    void noiseIsReportedAndCoveredByTheInterval() {
        SplittableRandom random = new SplittableRandom(1);
        Problem problem = on(6, -1, 1, x -> Math.sin(2 * x[0]) + x[1] * x[2] + 0.1 * random.nextGaussian());
        Surrogate surrogate = fit(quick(), problem, 2000);
        assertThat(surrogate.accuracy().rmse()).isBetween(0.085, 0.12);
        assertThat(surrogate.verdict()).isEqualTo(Verdict.NOISE_LIMITED);
        long covered = Arrays.stream(problem.draw(1000, 2))
                .filter(x -> {
                    double y = problem.value(x);
                    return surrogate.predict(x).low() <= y
                            && y <= surrogate.predict(x).high();
                })
                .count();
        assertThat(covered).isBetween(910L, 990L);
    }

    @Test
    void pureNoiseIsNoBetterThanTheMean() {
        SplittableRandom random = new SplittableRandom(1);
        Surrogate surrogate = fit(quick(), on(5, 0, 1, x -> random.nextGaussian()), 80);
        assertThat(surrogate.model().outputs().get(0).evidence().notes())
                .anyMatch(note -> note.contains("no better than the mean"));
    }

    @Test
    void aRateFarTooLargeIsCalledDivergence() {
        assertThatThrownBy(() -> fit(quick().width(8).rate(1e4).steps(100), Analytic.SINE, 60))
                .isInstanceOfSatisfying(
                        ShortfallException.class,
                        e -> assertThat(e.best().verdict()).isEqualTo(Verdict.DIVERGED));
    }

    @Test
    void aMissedToleranceKeepsTheBestModel() {
        assertThatThrownBy(() -> fit(quick().tolerance(1e-12), Simulators.BOREHOLE, 30))
                .isInstanceOfSatisfying(
                        ShortfallException.class,
                        e -> assertThat(e.best().accuracy().rmse())
                                .isLessThan(e.best().accuracy().spread() / 5));
    }

    @Test
    void aTableOfOneCategoryGivesEachLevelsMean() {
        double[][] rows =
                IntStream.range(0, 30).mapToObj(i -> new double[] {i % 3}).toArray(double[][]::new);
        double[] values = IntStream.range(0, 30)
                .mapToDouble(i -> i % 3 + (i % 2 == 0 ? 0.1 : -0.1))
                .toArray();
        Surrogate surrogate = quick().domain(
                        new Domain(List.of(Input.category("metal", List.of("tin", "iron", "lead")))))
                .fit(rows, values);
        assertThat(surrogate.values(new double[][] {{0}, {1}, {2}}))
                .containsExactly(new double[] {0, 1, 2}, within(0.03));
        assertThat(surrogate.accuracy().rmse()).isBetween(0.09, 0.15);
    }

    @Test
    void tenRowsStateTheLevelThatTheyCanAttain() {
        assertThat(fit(quick(), Analytic.TILTED_BELL, 10).accuracy().band().level())
                .isEqualTo(10 / 11.0);
    }

    @Test
    void intervalsWidenInAHoleInTheData() {
        Problem problem = on(1, 0, 1, x -> Math.abs(Math.sin(5 * x[0])));
        double[][] rows = Arrays.stream(problem.draw(120, 1))
                .filter(x -> Math.abs(x[0] - 0.5) > 0.2)
                .toArray(double[][]::new);
        Surrogate surrogate = quick().fit(rows, problem.values(rows));
        Prediction hole = surrogate.predict(0.5);
        Prediction near = surrogate.predict(rows[0]);
        assertThat(hole.high() - hole.low()).isGreaterThan(20 * (near.high() - near.low()));
        assertThat(problem.value(0.5)).isBetween(hole.low(), hole.high());
    }

    @Test
    void aLoggedOutputHasPositiveIntervalsAndFreshRowsAreRarelyRefused() {
        Problem problem = on(4, 0.1, 3, x -> Math.pow(x[0], 4) * x[1] / x[2] * (9 + Math.sin(5 * x[3])));
        Surrogate surrogate = fit(quick(), problem, 60);
        double[][] admitted = Arrays.stream(problem.draw(500, 2))
                .filter(surrogate.domain()::contains)
                .toArray(double[][]::new);
        assertThat(admitted.length).isGreaterThan(490);
        assertThat(surrogate.predictions(admitted))
                .allMatch(prediction -> prediction.low() > 0 && Double.isFinite(prediction.high()));
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 600})
    void oneThreadAndFourGiveTheSameBits(int rows) {
        double[][] points = Awkward.PAYOFF.draw(300, 5);
        assertThat(fit(quick().threads(4), Awkward.PAYOFF, rows)
                        .outside(Outside.CLAMP)
                        .values(points))
                .isEqualTo(fit(quick().threads(1), Awkward.PAYOFF, rows)
                        .outside(Outside.CLAMP)
                        .values(points));
    }

    @Test
    void eightThreadsShareOneModel() {
        Surrogate surrogate =
                fit(quick().width(3).steps(5), Analytic.ISHIGAMI, 50).outside(Outside.EXTRAPOLATE);
        double[][] points = Analytic.ISHIGAMI.draw(100_000, 2);
        assertThat(Parallel.withThreads(8, () -> surrogate.values(points)))
                .isEqualTo(Arrays.stream(points).mapToDouble(surrogate::value).toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 800})
    void aStoppedFitKeepsTheBestModelSoFar(int rows) {
        AtomicInteger reports = new AtomicInteger();
        Fitter fitter = quick().listener(progress -> reports.incrementAndGet())
                .stopWhen(() -> reports.get() > (rows < 500 ? 1 : 2));
        Surrogate surrogate = fit(fitter, Simulators.BOREHOLE, rows);
        assertThat(rmse(surrogate, Simulators.BOREHOLE))
                .isLessThan(surrogate.accuracy().spread() / 20);
        assertThat(surrogate.model().outputs().get(0).evidence().notes())
                .anyMatch(note -> note.contains("stopped early"));
    }

    @ParameterizedTest
    @CsvSource({"100", "600"})
    void aFitThatIsStoppedAtOnceStillBeatsTheMean(int rows) {
        Surrogate surrogate = fit(Ridgeline.fitter().stopWhen(() -> true), Simulators.BOREHOLE, rows);
        assertThat(rmse(surrogate, Simulators.BOREHOLE))
                .isLessThan(surrogate.accuracy().spread() / 20);
    }

    @Test
    void aFewRowsOfVeryManyInputsFit() {
        Surrogate surrogate = fit(quick().width(1).steps(1), on(1000, 1, 2, x -> x[3]), 20);
        assertThat(surrogate.model().coverage().anchors()).hasDimensions(20, 1000);
    }

    @Test
    void tooManyInputsAreRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fit(quick(), on(1001, 0, 1, x -> x[0]), 5))
                .withMessageContainingAll("1,000 inputs", "1001");
    }

    @Test
    void badTablesAreRefusedByName() {
        double[][] rows = {{1, 2}, {2, Double.NaN}, {3, 1}};
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ridgeline.fit(rows, new double[3]))
                .withMessageContainingAll("row 2", "x2", "NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ridgeline.fit(new double[][] {{1}, {2}, {3}}, new double[2]))
                .withMessageContaining("2 values for 3 rows");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Ridgeline.fit(new double[][] {{1}, {2}}, new double[2]))
                .withMessageContaining("at least 3");
    }
}
