package dev.ridgeline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Samples;
import dev.ridgeline.sampling.Design;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NextRunsTest {
    private static final Domain SQUARE = Domain.cube(2, 0, 1);

    @Test
    void runsGatherAtALocalFeatureAndStillExplore() {
        double[] peak = {0.3, 0.7};
        Samples done = table(
                SQUARE,
                Design.SOBOL.points(SQUARE, 64, 1),
                x -> x[0] + x[1] + Math.exp(-100 * Space.squaredDistance(x, peak)));

        double[][] next = NextRuns.choose(Forms.model(done, Forms.linear(1, 1)), done, 40, 0);

        // The disc is a fifth of the square, so even runs would put 8 in it.
        assertThat(Arrays.stream(next)
                        .filter(x -> Space.squaredDistance(x, peak) < 0.25 * 0.25)
                        .count())
                .isBetween(16L, 38L);
    }

    @Test
    void noRunRepeatsTheSameSeedsDesignEvenIfNoResultIsIn() {
        double[][] design = Design.SOBOL.points(SQUARE, 10_000, 0);
        Samples pending = table(SQUARE, design, x -> Double.NaN);

        double[][] next = NextRuns.choose(Forms.model(SQUARE, Forms.linear(1, 1)), pending, 300, 0);

        assertThat(Stream.of(design, next)
                        .flatMap(Arrays::stream)
                        .map(Arrays::toString)
                        .distinct())
                .hasSize(10_300);
        assertThat(Arrays.stream(next)).allMatch(SQUARE::contains);
    }

    @Test
    void categoriesRunOut() {
        Domain box =
                new Domain(List.of(Input.category("a", List.of("p", "q")), Input.category("b", List.of("r", "s"))));
        Samples done = table(box, new double[][] {{0, 0}, {0, 1}, {1, 1}}, x -> x[0]);
        Model model = Forms.model(done, Forms.linear(1, 0));

        assertThat(NextRuns.choose(model, done, 1, 0)[0]).containsExactly(1, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NextRuns.choose(model, done, 2, 0))
                .withMessageContaining("only 1 new run");
    }

    private static Samples table(Domain box, double[][] rows, ToDoubleFunction<double[]> function) {
        double[][] y = {Arrays.stream(rows).mapToDouble(function).toArray()};
        return new Samples(box, Samples.columns(rows), List.of("y"), y);
    }
}
