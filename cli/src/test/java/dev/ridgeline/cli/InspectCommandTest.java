package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Samples;
import dev.ridgeline.sampling.Design;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
    private static final List<String> NAMES = List.of("</script>", "*/", "class", "a\"b", "=1+1");

    @TempDir
    Path folder;

    @Test
    void givesTheContractsFiguresAsJson() throws IOException {
        Domain square = Domain.of("a", -1, 1).and("b", -1, 1);
        Path model = fit(square, Design.SOBOL.points(square, 60, 0), 2, x -> x[0] + x[1] * x[1]);

        Run run = Run.of("inspect", model, "--json").done();

        assertThat(run.json("over")).isEqualTo("box");
        assertThat(run.json("outputs", 0, "name")).isEqualTo("温度");
        assertThat(run.number("outputs", 0, "integral")).isCloseTo(4.0 / 3, within(1e-9));
        assertThat(run.number("outputs", 0, "mean")).isCloseTo(1.0 / 3, within(1e-9));
        assertThat(run.number("outputs", 0, "std")).isCloseTo(Math.sqrt(19.0 / 45), within(1e-9));
        assertThat(run.number("outputs", 0, "min", "value")).isCloseTo(-1, within(1e-9));
        assertThat(run.number("outputs", 0, "min", "at", "b")).isCloseTo(0, within(1e-6));
        assertThat(run.number("outputs", 0, "max", "at", "a")).isEqualTo(1);
        assertThat(run.number("outputs", 0, "sobol", "first", "a")).isCloseTo(15.0 / 19, within(1e-9));
        assertThat(run.number("outputs", 0, "sobol", "total", "b")).isCloseTo(4.0 / 19, within(1e-9));
        assertThat(run.json("outputs", 0, "roots")).isNull();
    }

    @Test
    void printsRootsOfAModelFromStandardInput() throws IOException {
        Domain line = Domain.of("t", -2, 2);
        Path model = fit(line, Design.SOBOL.points(line, 40, 0), 2, x -> x[0] * x[0] - 2);

        Run run = Run.withInput(Files.readString(model), "inspect", "-").done();

        assertThat(run.out())
                .containsPattern("Roots +-1.414213562\\d*, 1.414213562")
                .containsPattern("Minimum +-2 at t = ");
    }

    @Test
    void correlatedRowsGetFiguresOverTheDataUnlessTheBoxIsAsked() throws IOException {
        Domain square = Domain.cube(2, 0, 1);
        double[][] rows = Design.SOBOL.points(square, 100, 0);
        Arrays.stream(rows).forEach(row -> row[1] = 0.9 * row[0] + 0.1 * row[1]);
        Path model = fit(square, rows, 1, x -> x[1] - x[0]);

        Run overData = Run.of("inspect", model, "--json").done();
        Run overBox = Run.of("inspect", model, "--json", "--over", "box").done();

        assertThat(overData.number("outputs", 0, "max", "value")).isBetween(0.05, 0.1);
        assertThat(overData.out()).containsPattern("\"integral\" ?: null");
        assertThat(overData.err()).contains("would be guesses");
        assertThat(overBox.number("outputs", 0, "max", "value")).isCloseTo(1, within(1e-6));
        assertThat(overBox.err()).contains("largely guesses");
    }

    @Test
    void theReportStartsWithTheVerdictStaysSmallAndKeepsNamesAsText() throws Exception {
        Domain box = new Domain(Stream.concat(
                        NAMES.stream().map(name -> Input.numeric(name, 0, 1)),
                        Stream.of(Input.category("alloy", List.of("<b>steel", "tin"))))
                .toList());
        Path model = fit(box, Design.SOBOL.points(box, 10_000, 0), 1, x -> Math.exp(x[0]) + x[1] * x[2] + x[5]);
        Path page = folder.resolve("report.html");

        Run.of("inspect", model, "--report", page).done();
        Browser shown = Browser.open(page);

        assertThat(shown.text().strip()).startsWith("Model of 温度\n温度: ");
        assertThat(shown.text())
                .containsSubsequence("held-out values", "Residuals", "Sobol indices", "Along </script>");
        assertThat(shown.tooltips()).contains(NAMES).contains("<b>steel");
        assertThat(Files.size(page)).isLessThan(1_300_000);
    }

    @Test
    void aFitThatFallsShortStillGetsItsReportWithAWarning() throws Exception {
        Path page = folder.resolve("pole.html");

        Run run = Run.of(
                "fit",
                "--function",
                "tan(x)",
                "--domain",
                "x=0:3",
                "-o",
                folder.resolve("pole.json"),
                "--report",
                page);

        assertThat(run.status()).isEqualTo(Main.SHORTFALL);
        assertThat(Browser.open(page).text())
                .containsSubsequence(
                        "unresolved", "1.5708", "Decay of the coefficients", "not the function's", "Along x");
    }

    @Test
    void aReportNeverReplacesTheModel() throws IOException {
        Domain line = Domain.of("t", 0, 1);
        Path model = fit(line, Design.SOBOL.points(line, 30, 0), 1, x -> x[0]);
        String before = Files.readString(model);

        assertThat(Run.of("inspect", model, "--report", model).refusal()).contains("also uses that file");
        assertThat(Run.of("inspect", model, "--report", folder.resolve("no/page.html"))
                        .refusal())
                .contains("folder");
        assertThat(Run.of("inspect", model, "--report", "-").refusal()).contains("needs a file");
        assertThat(model).hasContent(before);
    }

    private Path fit(Domain box, double[][] rows, int degree, ToDoubleFunction<double[]> function) throws IOException {
        double[][] y = {Arrays.stream(rows).mapToDouble(function).toArray()};
        Path file = folder.resolve("model.json");
        Ridgeline.fitter()
                .totalDegree(degree)
                .domain(box)
                .fit(new Samples(box, Samples.columns(rows), List.of("温度"), y))
                .save(file);
        return file;
    }
}
