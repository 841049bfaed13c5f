package dev.ridgeline.problems;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A function on a box, with names for its inputs and its output. */
public record Problem(String name, List<Range> inputs, String output, ToDoubleFunction<double[]> function) {
    /** A named input and its bounds. */
    public record Range(String name, double lower, double upper) {}

    /** Inputs x1, x2, ... that share their bounds. */
    public static List<Range> cube(int dimension, double lower, double upper) {
        return IntStream.rangeClosed(1, dimension)
                .mapToObj(i -> new Range("x" + i, lower, upper))
                .toList();
    }

    public int dimension() {
        return inputs.size();
    }

    public double value(double... x) {
        return function.applyAsDouble(x);
    }

    /** The value for each row. */
    public double[] values(double[][] rows) {
        return Arrays.stream(rows).mapToDouble(function).toArray();
    }

    /** Independent points, uniform on the box. */
    public double[][] draw(int rows, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Stream.generate(() -> inputs.stream()
                        .mapToDouble(range -> random.nextDouble(range.lower, range.upper))
                        .toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    /** Writes the rows and their values as CSV, with the header first and the output last. */
    public void writeTable(double[][] rows, Path file) throws IOException {
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write(inputs.stream().map(Range::name).collect(Collectors.joining(",", "", "," + output + "\n")));
            for (double[] row : rows) {
                for (double x : row) {
                    out.write(x + ",");
                }
                out.write(value(row) + "\n");
            }
        }
    }
}
