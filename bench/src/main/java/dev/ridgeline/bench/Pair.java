package dev.ridgeline.bench;

import dev.ridgeline.io.table.Table;
import dev.ridgeline.model.Samples;
import dev.ridgeline.problems.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A table to fit, NAME.train.csv, and one to score on, NAME.test.csv. */
record Pair(String name, Path train, Path test) {
    private static final String SUFFIX = ".train.csv";

    /** The named pairs of a folder, or all of them. */
    static List<Pair> in(Path folder, List<String> names) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(file -> file.endsWith(SUFFIX))
                    .map(file -> file.substring(0, file.length() - SUFFIX.length()))
                    .filter(name -> names.isEmpty() || names.contains(name))
                    .sorted()
                    .map(name -> of(folder, name))
                    .toList();
        }
    }

    static Pair of(Path folder, String name) {
        return new Pair(name, folder.resolve(name + SUFFIX), folder.resolve(name + ".test.csv"));
    }

    /** Draws a problem's rows into a folder. */
    static Pair draw(Path folder, Problem problem, int rows, long seed) throws IOException {
        Pair pair = of(folder, problem.name());
        problem.writeTable(problem.draw(rows, seed), pair.train);
        problem.writeTable(problem.draw(3000, seed + 1000), pair.test);
        return pair;
    }

    /** A table whose output is its last column. */
    static Samples read(Path file) throws IOException {
        return Table.read(file).samples();
    }

    /** Runs one of the peers of {@code fit_tables.py}, as a whole process. */
    Timing.Finished peer(String... arguments) throws IOException, InterruptedException {
        return Timing.process(Stream.concat(
                        Stream.of(Places.PYTHON, Places.PEERS.resolve("fit_tables.py"), train, test),
                        Arrays.stream(arguments))
                .toArray());
    }
}
