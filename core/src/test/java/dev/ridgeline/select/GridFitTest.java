package dev.ridgeline.select;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.sampling.ChebyshevGrid;
import dev.ridgeline.sampling.Design;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridFitTest {
    private static final Domain SQUARE = Domain.cube(2, -1, 1);
    private static final ToDoubleFunction<double[]> BELL = Analytic.TILTED_BELL.function();

    private static double[][] shuffledGrid(Domain domain, int... sizes) {
        double[][] rows = new ChebyshevGrid(domain, sizes).points();
        Collections.shuffle(Arrays.asList(rows), new Random(1));
        return rows;
    }

    private static Optional<Output> fit(double[][] rows, double[][] evaluatedAt, ToDoubleFunction<double[]> f) {
        return GridFit.attempt(
                Samples.of(rows, Arrays.stream(evaluatedAt).mapToDouble(f).toArray()), Settings.DEFAULT);
    }

    private static double rmse(Output output, ToDoubleFunction<double[]> f) {
        double[][] rows = Design.SOBOL.points(Domain.cube(output.form().inputs(), -0.99, 0.99), 1024, 2);
        return Moments.rmse(
                output.form(),
                Samples.of(rows, Arrays.stream(rows).mapToDouble(f).toArray()));
    }

    @Test
    void aGridInAnyOrderReachesRounding() {
        double[][] rows = shuffledGrid(SQUARE, 32, 25);
        Output output = fit(rows, rows, BELL).orElseThrow();
        assertThat(output.verdict()).isEqualTo(Verdict.CONVERGED);
        assertThat(output.accuracy().basis()).isEqualTo(Accuracy.Basis.TAIL_ESTIMATE);
        assertThat(rmse(output, BELL)).isLessThan(1e-14);
    }

    @Test
    void nodesMayBeRoundedBeforeTheRunsOrAfter() {
        double[][] exact = shuffledGrid(SQUARE, 32, 25);
        double[][] saved = Arrays.stream(exact)
                .map(row ->
                        Arrays.stream(row).map(x -> Math.rint(1e4 * x) / 1e4).toArray())
                .toArray(double[][]::new);
        assertThat(rmse(fit(saved, saved, BELL).orElseThrow(), BELL)).isLessThan(1e-14);
        assertThat(rmse(fit(saved, exact, BELL).orElseThrow(), BELL)).isLessThan(1e-14);
    }

    @Test
    void pointsOfTheFirstKindAreAGridToo() {
        double[][] rows = IntStream.range(0, 24)
                .mapToObj(k -> new double[] {Math.cos(Math.PI * (k + 0.5) / 24)})
                .toArray(double[][]::new);
        assertThat(rmse(fit(rows, rows, x -> Math.exp(x[0])).orElseThrow(), x -> Math.exp(x[0])))
                .isLessThan(1e-14);
    }

    @Test
    void theTailEstimateIsNearTheErrorOfAnUnresolvedFunction() {
        double[][] rows = shuffledGrid(Domain.cube(1, -1, 1), 65);
        for (ToDoubleFunction<double[]> f :
                List.<ToDoubleFunction<double[]>>of(x -> Math.abs(x[0] - 0.3), x -> 1 / (1 + 25 * x[0] * x[0]))) {
            Output output = fit(rows, rows, f).orElseThrow();
            assertThat(output.verdict()).isEqualTo(Verdict.BEST_EFFORT);
            assertThat(output.accuracy().rmse() / rmse(output, f)).isBetween(0.5, 5.0);
        }
    }

    @Test
    void aNoisyGridIsSmoothed() {
        SplittableRandom random = new SplittableRandom(4);
        double[][] rows = shuffledGrid(SQUARE, 32, 32);
        Output output = fit(rows, rows, x -> BELL.applyAsDouble(x) + 0.01 * random.nextGaussian())
                .orElseThrow();
        assertThat(output.verdict()).isEqualTo(Verdict.NOISE_LIMITED);
        assertThat(output.accuracy().rmse()).isCloseTo(0.01, withinPercentage(20));
        assertThat(rmse(output, BELL)).isLessThan(0.003);
    }

    @Test
    void otherTablesAreLeftToTheSearch() {
        double[][] even = IntStream.range(0, 9).mapToObj(k -> new double[] {k}).toArray(double[][]::new);
        assertThat(fit(even, even, x -> x[0])).isEmpty();
        double[][] holed = shuffledGrid(SQUARE, 9, 9);
        holed[0] = holed[1];
        assertThat(fit(holed, holed, BELL)).isEmpty();
    }
}
