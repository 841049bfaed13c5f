package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.problems.Analytic;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTableTest {
    @TempDir
    Path folder;

    private Path table;
    private Path model;

    @BeforeEach
    void writeTable() throws IOException {
        table = folder.resolve("bell.csv");
        model = folder.resolve("bell.json");
        Analytic.TILTED_BELL.writeTable(Analytic.TILTED_BELL.draw(600, 1), table);
    }

    @Test
    void theSummarySaysWhatWasFittedHowWellAndWhereItIs() throws IOException {
        assertThat(Run.of("fit", table, "-o", model).done().out())
                .contains("600 rows", "Inputs: x1, x2", "y: converged", "held-out rows", "Saved to " + model);
        assertThat(Surrogate.load(model).value(0.5, -0.5)).isCloseTo(Math.exp(-0.375), within(1e-12));
    }

    @Test
    void aWidthMeansOnePlainNetwork() {
        Run run = Run.of("fit", table, "-o", model, "--width", 5, "--depth", 2, "--steps", 30, "--json")
                .done();
        assertThat(run.json("method")).isEqualTo("network");
        assertThat(run.json("parameters")).isEqualTo(5 * 3 + 5 * 6 + 6);
        assertThat(run.json("evaluations")).isEqualTo(600);
        assertThat(run.number("outputs", 0, "rmse")).isPositive().isLessThan(0.01);
    }

    @Test
    void aMissedToleranceSavesTheModelAndExitsWithThree() throws IOException {
        assertThat(Run.of("fit", table, "-o", model, "--total-degree", 2, "--tolerance", "1e-6")
                        .status())
                .isEqualTo(Main.SHORTFALL);
        assertThat(Surrogate.load(model).verdict()).isEqualTo(Verdict.MISSED);
    }

    @Test
    void aStatedDomainIsKeptExactly() throws IOException {
        Run.of("fit", table, "-o", model, "--degree", 3, "--domain", "x1=-1:1", "--domain", "x2=-2:1")
                .done();
        assertThat(Surrogate.load(model).domain())
                .isEqualTo(Domain.of("x1", -1, 1).and("x2", -2, 1));
    }

    @ParameterizedTest
    @CsvSource({
        "--width, 0, width is 0",
        "--tolerance, -1, tolerance -1",
        "--method, forest, forest",
        "--degree, '1,2,3', 3 degrees for 2 inputs",
        "--domain, x1=0:1, outside"
    })
    void aBadOptionIsRefusedInOneLine(String option, String value, String message) {
        assertThat(Run.of("fit", table, "-o", model, option, value).refusal()).contains(message);
        assertThat(model).doesNotExist();
    }
}
