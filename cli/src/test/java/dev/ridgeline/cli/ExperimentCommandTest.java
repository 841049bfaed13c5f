package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentCommandTest {
    @Test
    void interpolationFindsTheKnownCoefficients() {
        Run run = Run.of("experiment", "chebyshev2d", "--json").done();
        assertThat(run.json("significant")).isEqualTo(87);
        assertThat(run.json("highestDegrees")).isEqualTo(List.of(16, 11));
        assertThat(run.number("rmse")).isLessThan(1e-14);
    }

    @Test
    void featuresAndSeriesConvergeFarFasterThanTheGuide() {
        Run run = Run.of("experiment", "features", "--widths", "16,64,256", "--json")
                .done();
        assertThat(run.number("runs", 2, "error")).isBetween(1e-8, 2e-6);
        assertThat(run.number("chebyshev", 2, "error")).isCloseTo(8.52862e-6, within(1e-11));
    }

    @Test
    void onTheSineLevenbergMarquardtGainsDigitsOnAdam() {
        Run run = Run.of("experiment", "sine", "--json").done();
        assertThat(List.of(run.json("runs", 0, "method"), run.json("runs", 1, "method")))
                .containsExactly("adam", "lm");
        assertThat(run.number("runs", 0, "error")).isBetween(0.008, 0.14);
        assertThat(run.number("runs", 1, "error")).isLessThan(1e-5);
        assertThat(run.number("chebyshev", "error")).isLessThan(1e-14);
    }

    @Test
    void allExperimentsDrawTheirChartsOnOnePage(@TempDir Path folder) throws IOException, InterruptedException {
        Path page = folder.resolve("theory.html");
        Run run = Run.of(
                        "experiment",
                        "all",
                        "--rows",
                        60,
                        "--steps",
                        20,
                        "--widths",
                        "4,8",
                        "--dimensions",
                        "2",
                        "--networks",
                        5,
                        "--grid",
                        12,
                        "--report",
                        page,
                        "--json")
                .done();
        assertThat(run.json("width", "runs", 1, "width")).isEqualTo(8);
        assertThat(run.json("dimension", "rerun", "rows")).isEqualTo(240);
        Browser browser = Browser.open(page);
        assertThat(browser.charts()).isEqualTo(21);
        assertThat(browser.text()).contains("Barron's construction", "degree in x");
    }

    @Test
    void badNamesAndSizesAreRefused() {
        assertThat(Run.of("experiment", "cake").refusal()).contains("layer-cake");
        assertThat(Run.of("experiment", "width", "--widths", 0).refusal()).contains("--widths");
    }
}
