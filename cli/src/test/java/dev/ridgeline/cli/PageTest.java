package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Bars;
import dev.ridgeline.io.report.HeatMap;
import dev.ridgeline.io.report.Page;
import dev.ridgeline.io.report.Plot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageTest {
    private static final List<String> NAMES =
            List.of("</script>", "<img src=x onerror=fail()>", "a\"b", "温度", "{a|b} &amp;", "__proto__");

    @TempDir
    Path folder;

    @Test
    void drawsEveryKindOfChartAndKeepsNamesAsText() throws Exception {
        double[] x = {1, 10, 100, 1000};
        double[] tiny = {3e-25, 2e-25, Double.NaN, 1e-25};
        Plot plot = new Plot("Lines", Axis.log(NAMES.get(0)), Axis.log(NAMES.get(1)));
        Bars bars = new Bars("Bars", NAMES, Axis.linear("share"));
        for (int k = 0; k < NAMES.size(); k++) {
            plot.line(NAMES.get(k), x, new double[] {1, 1e-3 / (k + 1), 1e-9 / (k + 1), k * 1e-15});
            bars.add(NAMES.get(k), new double[] {0.5, 0.4, 0.3, 0.2, 0.1, 0.1 * k});
        }
        Page page = new Page(NAMES.get(0))
                .verdict(NAMES.get(1), true)
                .table(NAMES, List.of(NAMES))
                .charts(plot.guide("bound", x, new double[] {10, 1, 0.1, 0.01}), bars)
                .charts(
                        new Plot("Tiny", Axis.linear("x"), Axis.linear("y"))
                                .band("interval", x, new double[] {2e-25, 1e-25, 0, -1e-25}, new double[] {
                                    4e-25, 3e-25, 3e-25, 2e-25
                                })
                                .points("seen", x, tiny),
                        new HeatMap(
                                        "Map",
                                        NAMES.get(2),
                                        x,
                                        NAMES.get(3),
                                        new double[] {1, 2},
                                        Axis.log(NAMES.get(1)),
                                        new double[][] {x, {5, 0, 50, 500}})
                                .mark(NAMES.get(0), 9, 2),
                        new Bars("Dots", List.of("a", "b"), Axis.log("error")).add("RMSE", new double[] {2e-9, 3e-4}));

        Browser shown = Browser.open(write(page));

        assertThat(shown.charts()).isEqualTo(5);
        assertThat(shown.text()).contains(NAMES).contains("e-25");
        assertThat(shown.tooltips()).contains(NAMES).contains("3e-25");
    }

    private Path write(Page page) throws IOException {
        Path file = folder.resolve("page.html");
        try (OutputStream out = Files.newOutputStream(file)) {
            page.writeTo(out);
        }
        return file;
    }
}
