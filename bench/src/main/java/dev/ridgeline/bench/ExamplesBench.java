package dev.ridgeline.bench;

import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.problems.Simulators;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.util.Arrays;

/** Writes the tables in {@code examples}. */
public final class ExamplesBench {
    private ExamplesBench() {}

    public static void main(String[] args) throws IOException {
        write("borehole", Simulators.BOREHOLE, 600, 1);
        write("borehole-test", Simulators.BOREHOLE, 100, 2);
        write("piston", Simulators.PISTON, 80, 1);
        write("ridges", Analytic.ridgeSum(10, 4, 1), 600, 1);
    }

    private static void write(String name, Problem problem, int rows, long seed) throws IOException {
        double[][] points = problem.draw(rows, seed);
        MathContext typed = new MathContext(5);
        Arrays.stream(points)
                .forEach(row -> Arrays.setAll(
                        row, i -> BigDecimal.valueOf(row[i]).round(typed).doubleValue()));
        problem.writeTable(
                points, Files.createDirectories(Places.ROOT.resolve("examples")).resolve(name + ".csv"));
    }
}
