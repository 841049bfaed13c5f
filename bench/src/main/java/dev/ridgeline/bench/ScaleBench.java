package dev.ridgeline.bench;

import dev.ridgeline.Surrogate;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** How the command's fit grows with the rows, in a heap of 512 MB. */
public final class ScaleBench {
    private static final Problem PROBLEM = Analytic.ridgeSum(10, 6, 77);

    private ScaleBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Figures.table("Fits of six ridges in ten inputs", "Rows", "Options", "Stated RMSE", "Seconds", "MB");
        fit(50, "");
        for (int rows : new int[] {10_000, 100_000, 1_000_000}) {
            fit(rows, "--width 8 --steps 30");
        }
        fit(1_000_000, "");
    }

    private static void fit(int rows, String options) throws IOException, InterruptedException {
        Path table = Files.createTempFile("ridgeline", ".csv");
        Path model = Files.createTempFile("ridgeline", ".json");
        try {
            PROBLEM.writeTable(PROBLEM.draw(rows, 1), table);
            Timing.Finished fit = Timing.process(
                    Map.of("JAVA_OPTS", "-Xmx512m"),
                    Stream.concat(
                                    Stream.of(Places.RIDGELINE, "fit", table, "-o", model),
                                    Arrays.stream(options.split(" ")).filter(word -> !word.isEmpty()))
                            .toArray());
            Figures.row(
                    rows, options, Surrogate.load(model).accuracy().rmse(), fit.seconds(), Math.round(fit.megabytes()));
        } finally {
            Files.delete(table);
            Files.delete(model);
        }
    }
}
