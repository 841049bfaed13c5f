package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.Surrogate;
import dev.ridgeline.problems.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BarronCommandTest {
    @TempDir
    Path folder;

    private static double rmse(Path model, Problem truth) throws IOException {
        double[][] rows = truth.draw(2000, 99);
        double[] values = Surrogate.load(model).values(rows);
        return Math.sqrt(IntStream.range(0, rows.length)
                .mapToDouble(i -> Math.pow(values[i] - truth.value(rows[i]), 2))
                .average()
                .orElseThrow());
    }

    @Test
    void aFileOfTermsObeysTheFormatOptions() {
        Run run = Run.withInput("amplitude!x!y\n2!3!4\n", "barron", "--cosines", "-", "--separator", "!", "--json")
                .done();
        assertThat(run.number("fourierNorm")).isEqualTo(10);
    }

    @Test
    void aGaussiansNormSetsTheWidthForAnError() {
        Run run = Run.of("barron", "--gaussian", 1, "--dim", 20, "--radius", 1, "--error", 0.01, "--json")
                .done();
        assertThat(run.number("fourierNorm")).isCloseTo(4.4166051, within(1e-7));
        assertThat(run.number("width")).isEqualTo(Math.ceil(Math.pow(200 * 4.4166051, 2)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"amplitude,x,y\n2,3,4\n-1,0,1\n", "y,phase,x,a\n4,0,3,2\n1,0,0,-1\n", "2,3,4,0\n-1,0,1,0\n"})
    void cosinesAreBuiltIntoAModelThatStatesItsError(String terms) throws IOException {
        Path model = folder.resolve("waves.json");
        Run run = Run.withInput(
                        terms,
                        "barron",
                        "--cosines",
                        "-",
                        "--domain",
                        "x=-1:1",
                        "--domain",
                        "y=-1:1",
                        "--width",
                        2000,
                        "-o",
                        model,
                        "--json")
                .done();
        assertThat(List.of(run.number("fourierNorm"), run.number("norm"))).containsExactly(11.0, 15.0);
        int x = Surrogate.load(model).domain().names().indexOf("x");
        double measured = rmse(
                model,
                new Problem(
                        "",
                        Problem.cube(2, -1, 1),
                        "",
                        p -> 2 * Math.cos(3 * p[x] + 4 * p[1 - x]) - Math.cos(p[1 - x])));
        assertThat(measured).isLessThan(run.number("bound"));
        assertThat(Surrogate.load(model).accuracy().rmse()).isCloseTo(measured, withinPercentage(10));
    }

    @Test
    void aModelBuiltOnABallStatesItsErrorOverItsWholeDomain() throws IOException {
        Path model = folder.resolve("bell.json");
        Run.of("barron", "--gaussian", 1, "--dim", 8, "--width", 1000, "-o", model)
                .done();
        Problem bell = new Problem(
                "",
                Problem.cube(8, -1, 1),
                "",
                x -> Math.exp(-Arrays.stream(x).map(v -> v * v).sum() / 2));
        assertThat(Surrogate.load(model).accuracy().rmse()).isCloseTo(rmse(model, bell), withinPercentage(10));
    }

    @Test
    void aLayerCakeApproachesItsCosine() throws IOException {
        Path model = folder.resolve("cake.json");
        Run.of("barron", "--layer-cake", 6, "--width", 800, "-o", model).done();
        assertThat(rmse(model, new Problem("", Problem.cube(1, -1, 1), "", x -> Math.cos(6 * x[0]))))
                .isLessThan(1e-3);
    }

    @Test
    void aTableCertifiesALowerBoundAndItsNetworkCanBeShrunk() throws IOException {
        Problem ridge = new Problem("", Problem.cube(2, -1, 1), "y", x -> 5 + 2 * Math.tanh(0.6 * x[0] + 0.8 * x[1]));
        Path table = folder.resolve("ridge.csv");
        ridge.writeTable(ridge.draw(600, 1), table);
        Path wide = folder.resolve("wide.json");
        Run fitted = Run.of("barron", "--table", table, "--width", 8, "-o", wide, "--json")
                .done();
        assertThat(fitted.number("lowerBound")).isBetween(1.99, 2.0);
        assertThat(fitted.number("networks", 0, "fourierNorm")).isGreaterThan(1.99);
        Path narrow = folder.resolve("narrow.json");
        Run.of("barron", "--model", wide, "--width", 2, "-o", narrow).done();
        assertThat(rmse(narrow, ridge))
                .isLessThan(1.1 * Surrogate.load(narrow).accuracy().rmse());
        Run.of("barron", "--model", wide, "--width", 2, "--polish", "-o", narrow)
                .done();
        assertThat(rmse(narrow, ridge)).isLessThan(1e-4);
        assertThat(Surrogate.load(narrow).model().parameters()).isLessThanOrEqualTo(9);
    }

    @Test
    void badUsageIsRefusedAndWritesNothing() {
        Path model = folder.resolve("none.json");
        assertThat(Run.of("barron", "--gaussian", 1).refusal()).contains("--dim");
        assertThat(Run.of("barron", "--gaussian", 0, "--dim", 2).refusal()).contains("sigma");
        assertThat(Run.of("barron", "--gaussian", 1, "--dim", 2, "-o", model).refusal())
                .contains("--width");
        assertThat(Run.of("barron", "--gaussian", 1, "--dim", 2, "--error", 1e-6, "-o", model)
                        .refusal())
                .contains("too large");
        assertThat(Run.withInput("u,v\n1,2\n", "barron", "--ridges", "-").refusal())
                .contains("amplitude");
        assertThat(Run.withInput("a,x\n1,2\n", "barron", "--ridges", "-", "--activation", "relu")
                        .refusal())
                .contains("infinite");
        assertThat(model).doesNotExist();
    }
}
