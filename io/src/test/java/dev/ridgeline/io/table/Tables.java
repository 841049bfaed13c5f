package dev.ridgeline.io.table;

import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tables and a known model for the tests. */
final class Tables {
    private Tables() {}

    static Table open(byte[] bytes, TableFormat format) throws IOException {
        return Table.open(new ByteArrayInputStream(bytes), "t.csv", format);
    }

    static Table open(String text) throws IOException {
        return open(text.getBytes(StandardCharsets.UTF_8), TableFormat.AUTO);
    }

    static Reading read(byte[] bytes, TableFormat format, Selection selection) throws IOException {
        try (Table table = open(bytes, format)) {
            return table.samples(selection);
        }
    }

    static Reading read(String text, TableFormat format) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8), format, Selection.DEFAULT);
    }

    static Reading read(String text, Selection selection) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8), TableFormat.AUTO, selection);
    }

    static Reading read(String text) throws IOException {
        return read(text, Selection.DEFAULT);
    }

    /** A header and then a line for each index from 0. */
    static String table(String header, int rows, IntFunction<String> row) {
        return header + "\n"
                + IntStream.range(0, rows).mapToObj(i -> row.apply(i) + "\n").collect(Collectors.joining());
    }

    /** A model whose one output, y, has intervals of plus and minus 0.5. */
    static Model model(Domain domain, Approximant form) {
        Accuracy accuracy = new Accuracy(0.25, 0.5, Band.constant(0.95, 0.5), Accuracy.Basis.HELD_OUT, 20, 1, 4, 0);
        Output y = new Output("y", form, "chebyshev", Verdict.BEST_EFFORT, accuracy, Evidence.of("", List.of()));
        return new Model(
                domain, domain, List.of(y), Coverage.everywhere(domain), new Provenance("0", Map.of(), 0, 20, ""));
    }

    /** y = a b + 2 a^2 - 1 on the square from -1 to 1. */
    static Model quadratic() {
        return model(
                Domain.of("a", -1, 1).and("b", -1, 1),
                ChebyshevSeries.onCube(new int[][] {{1, 1}, {2, 0}}, new double[] {1, 1}));
    }
}
