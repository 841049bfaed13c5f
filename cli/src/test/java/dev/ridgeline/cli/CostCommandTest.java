package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.model.Domain;
import dev.ridgeline.problems.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CostCommandTest {
    @Test
    void countsStandBesideBarronsWidthOnTheCube() {
        Run run = Run.of("cost", "--dim", 4, "--error", 1e-3, "--smoothness", 3, "--json")
                .done();
        assertThat(Stream.of("tensor", "totalDegree", "barronWidth").map(run::json))
                .containsExactly(10_000, 715, 16_000_000);
    }

    @Test
    void aCountBeyondADoubleIsWrittenInPowersOfTen() {
        assertThat(Run.of("cost", "--dim", 1000, "--error", 1e-10, "--rho", 10, "--json")
                        .done()
                        .json("tensor"))
                .isEqualTo("1.000e+1000");
    }

    @Test
    void aFittedSeriesHasItsSobolevNorm(@TempDir Path folder) throws IOException {
        Problem parabola = new Problem("", Problem.cube(1, -1, 1), "y", x -> 2 * x[0] * x[0]);
        double[][] rows = parabola.draw(30, 1);
        Path model = folder.resolve("series.json");
        Ridgeline.fitter()
                .domain(Domain.cube(1, -1, 1))
                .degree(4)
                .fit(rows, parabola.values(rows))
                .save(model);
        Run run = Run.of("cost", "--model", model, "--error", 1e-6, "--smoothness", 2, "--json")
                .done();
        assertThat(run.number("outputs", 0, "sobolevNorm")).isCloseTo(Math.sqrt(26), within(1e-9));
        assertThat(run.json("outputs", 0, "radius")).isEqualTo(2);
    }

    @Test
    void badUsageIsRefused() {
        assertThat(Run.of("cost", "--dim", 3, "--error", 0.1).refusal()).contains("--smoothness");
        assertThat(Run.of("cost", "--dim", 3, "--error", 0.1, "--rho", 1).refusal())
                .contains("rho");
        assertThat(Run.of("cost", "--dim", 0, "--error", 0.1, "--rho", 2).refusal())
                .contains("dimension");
    }
}
