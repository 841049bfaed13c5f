package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.problems.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanCommandTest {
    @TempDir
    Path folder;

    private Path table(int rows, ToDoubleFunction<double[]> f) throws IOException {
        Problem problem = new Problem("table", Problem.cube(2, -1, 1), "y", f);
        Path file = folder.resolve("table.csv");
        problem.writeTable(problem.draw(rows, 1), file);
        return file;
    }

    private static Run small(Path table, Object target, Object... more) {
        return Run.of(Stream.concat(
                                Stream.of(
                                        "plan",
                                        table,
                                        "--max-width",
                                        8,
                                        "--max-depth",
                                        2,
                                        "--steps",
                                        60,
                                        "--target-error",
                                        target),
                                Arrays.stream(more))
                        .toArray())
                .done();
    }

    @Test
    void constantsGiveTheIntegerOptimumAndItsRate() {
        Run run =
                Run.of("plan", "--samples", "1e6", "--p", 1, "--q", 4, "--json").done();
        assertThat(List.of(run.json("width"), run.json("depth"))).containsExactly(100, 4);
        assertThat(run.number("rate")).isCloseTo(4.0 / 13, within(1e-15));
        assertThat(run.number("bound")).isCloseTo(0.0339062, within(1e-7));
        assertThat(run.number("shares", "estimation")).isCloseTo(0.02 / 0.03390625, within(1e-12));
    }

    @Test
    void toleranceAndConfidenceRaiseTheBoundAndMoveNothing() {
        Run run = Run.of(
                        "plan",
                        "--samples",
                        1000000,
                        "--p",
                        2,
                        "--q",
                        2,
                        "--delta",
                        0.01,
                        "--candidates",
                        100,
                        "--json")
                .done();
        assertThat(run.json("width")).isEqualTo(16);
        assertThat(run.number("bound")).isCloseTo(0.0238125 + 0.01 + 0.00194947, within(1e-8));
    }

    @Test
    void aTargetAloneFindsItsSamples() {
        assertThat(Run.of("plan", "--p", 2, "--q", 2, "--target-error", 0.02381250001, "--json")
                        .done()
                        .json("samplesNeeded"))
                .isEqualTo(1_000_000);
        assertThat(Run.of("plan", "--p", 2, "--q", 2, "--max-depth", 2, "--target-error", 0.1)
                        .refusal())
                .contains("0.250");
    }

    @Test
    void badUsageIsRefused() throws IOException {
        assertThat(Run.of("plan").refusal()).contains("--p");
        assertThat(Run.of("plan", "--samples", 10, "--p", 1).refusal()).contains("--q");
        assertThat(Run.of("plan", "--samples", 10, "--p", -1, "--q", 1).refusal())
                .contains("p must");
        assertThat(Run.of("plan", "--samples", 2.5, "--p", 1, "--q", 1).refusal())
                .contains("2.5");
        assertThat(Run.of("plan", table(12, x -> x[0])).refusal()).contains("12");
    }

    @Test
    void noiseForbidsATargetBelowIt() throws IOException {
        SplittableRandom noise = new SplittableRandom(2);
        Run run = small(table(1000, x -> Math.sin(2 * x[0]) * x[1] + 0.1 * noise.nextGaussian()), 0.02, "--json");
        assertThat(new double[] {run.number("predictedRmse"), run.number("observedRmse"), run.number("floor")})
                .containsExactly(new double[] {0.1, 0.1, 0.1}, within(0.02));
        assertThat(run.json("limit")).isEqualTo("noise");
        assertThat(run.json("target", "verdict").toString()).contains("noise forbids");
    }

    @Test
    void aSmoothTableGetsALargeNetworkAndAPage() throws IOException, InterruptedException {
        Path page = folder.resolve("plan.html");
        Run run = small(
                table(600, x -> Math.sin(3 * x[0] * x[1]) + Math.cos(4 * x[1])), 1e-12, "--json", "--report", page);
        assertThat(run.number("width")).isGreaterThan(5);
        assertThat(run.number("observedRmse") / run.number("predictedRmse")).isBetween(0.25, 4.0);
        assertThat(run.json("target", "reachable")).isEqualTo(false);
        assertThat(Browser.open(page).charts()).isEqualTo(2);
    }

    @Test
    void anExactRidgeSumIsNotExtrapolated() throws IOException {
        Run run = Run.of(
                        "plan",
                        table(300, x -> Math.tanh(x[0] - x[1]) + Math.tanh(x[0] + 0.3)),
                        "--max-width",
                        5,
                        "--max-depth",
                        1,
                        "--json")
                .done();
        assertThat(run.json("lawFits")).isEqualTo(false);
        assertThat(run.json("forecasts")).isNull();
        assertThat(run.number("observedRmse")).isLessThan(1e-8);
    }
}
