package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Surrogate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FitFunctionTest {
    @TempDir
    Path folder;

    private Run fit(Object... arguments) {
        return Run.of(
                Stream.concat(Stream.of("fit", "--json", "-o", folder.resolve("m.json")), Arrays.stream(arguments))
                        .toArray());
    }

    private Surrogate model() throws IOException {
        return Surrogate.load(folder.resolve("m.json"));
    }

    @Test
    void aFormulaIsResolvedToRoundingAndReported() throws IOException {
        Path report = folder.resolve("r.html");
        Run run = fit("--function", "exp(x*y)", "--domain", "x=-1:1", "--domain", "y=0:pi/2", "--report", report)
                .done();
        assertThat(run.json("verdict")).isEqualTo("converged");
        assertThat(run.json("outputs", 0, "name")).isEqualTo("f");
        assertThat(model().value(0.3, 1.5)).isCloseTo(Math.exp(0.45), within(1e-14));
        assertThat(report).content().contains("<html");
    }

    @Test
    void severalFormulasKeepTheirNames() throws IOException {
        fit(
                        "--function",
                        "k*x",
                        "--function",
                        "abs(x)",
                        "--output",
                        "a",
                        "--output",
                        "b",
                        "--domain",
                        "x=-1:1",
                        "--domain",
                        "k=2")
                .done();
        assertThat(model().outputNames()).containsExactly("a", "b");
        assertThat(model().outputs(-0.5, 2)).containsExactly(new double[] {-1, 0.5}, within(1e-15));
    }

    @Test
    void aPoleIsAShortfallThatNamesItsPlace() {
        Run run = fit("--function", "tan(x)", "--domain", "x=0:pi");
        assertThat(run.status()).isEqualTo(Main.SHORTFALL);
        assertThat(run.out()).contains("unresolved", "x=1.5708");
        assertThat(folder.resolve("m.json")).exists();
    }

    @Test
    void mistakesAreRefusedInOneLineAndWriteNothing() {
        assertThat(fit().refusal()).contains("TABLE", "--function");
        assertThat(fit("--function", "x").refusal()).contains("--domain");
        assertThat(fit("--function", "x", "--domain", "x=2:1").refusal()).contains("2.0", "1.0");
        assertThat(fit("--function", "x", "--domain", "x=0-1").refusal()).contains("colon");
        assertThat(fit("--function", "x", "--domain", "x=0:1,y=0:1").refusal()).contains("one --domain per input");
        assertThat(fit("--function", "f", "--domain", "f=0:1").refusal()).contains("'f'");
        assertThat(fit("--function", "x", "--domain", "x=0:1", "--target", "y").refusal())
                .contains("--target");
        assertThat(fit("--function", "sqrt(x)", "--domain", "x=-1:1").refusal()).contains("x=-", "NaN");
        assertThat(fit(
                                "--function",
                                "x",
                                "--domain",
                                "x=0:1",
                                "--domain",
                                "y=0:1",
                                "--degree",
                                99,
                                "--max-evaluations",
                                500)
                        .refusal())
                .contains("10,000", "500");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void samplesHaveAHeaderAndFollowTheSeed() {
        Object[] arguments = {"sample", "--domain", "a=0:1", "--domain", "b=5:6", "-n", 8, "--design", "lhs"};
        String csv = Run.of(arguments).done().out();
        assertThat(csv.lines()).hasSize(9).first().isEqualTo("a,b");
        assertThat(csv).isEqualTo(Run.of(arguments).out());
        assertThat(Run.of("sample", "-n", 4).refusal()).contains("--domain");
        assertThat(Run.of("sample", "--domain", "a=0:1", "-n", 0).refusal()).contains("at least 1");
        assertThat(Run.of("sample", "--domain", "a=0:1", "-n", 2_000_000_000).refusal())
                .contains("20,000,000");
    }

    @Test
    void nextRunsLieInTheModelsBox() throws IOException {
        fit("--function", "sin(3*x)", "--domain", "x=0:2").done();
        Path table = Files.writeString(folder.resolve("t.csv"), "x,f\n0,0\n0.1,0.2955\n0.2,0.5646\n0.3,0.7833\n");
        Run run = Run.of("sample", "--model", folder.resolve("m.json"), "--table", table, "-n", 3)
                .done();
        assertThat(run.out().lines().skip(1).map(Double::valueOf)).hasSize(3).allMatch(x -> x > 0.3 && x <= 2);
    }

    @Test
    void chebyshevNodesEvaluatedElsewhereFitToRounding() throws IOException {
        String nodes = Run.of("sample", "--domain", "x=-1:1", "--domain", "y=0:2", "--design", "chebyshev", "-n", 625)
                .done()
                .out();
        String rows = nodes.lines()
                .skip(1)
                .sorted()
                .map(row -> row + ","
                        + Math.exp(Arrays.stream(row.split(","))
                                .mapToDouble(Double::parseDouble)
                                .reduce(1, (a, b) -> a * b)))
                .collect(Collectors.joining("\n", "x,y,f\n", "\n"));
        Run run = fit(Files.writeString(folder.resolve("t.csv"), rows)).done();
        assertThat(run.json("verdict")).isEqualTo("converged");
        assertThat(run.json("outputs", 0, "basis")).isEqualTo("tail-estimate");
        assertThat(model().value(0.3, 1.7)).isCloseTo(Math.exp(0.51), within(1e-12));
    }
}
