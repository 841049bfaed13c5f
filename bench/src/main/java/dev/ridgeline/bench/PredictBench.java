package dev.ridgeline.bench;

import dev.ridgeline.io.table.CsvWriter;
import dev.ridgeline.io.table.Table;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * Tables in and out, beside pandas with scikit-learn. The arguments choose among the parts {@code predict}, {@code read}
 * and {@code stream}; the default is all three.
 */
public final class PredictBench {
    private static final Problem PROBLEM = Analytic.ridgeSum(10, 8, 1);
    private static final int MILLION = 1_000_000;
    private static final int WIDTH = 32;
    private static final Path PEER = Places.script("predict_table.py");

    private final Path folder;

    private PredictBench(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> parts = args.length == 0 ? List.of("predict", "read", "stream") : List.of(args);
        PredictBench bench = new PredictBench(Files.createTempDirectory("ridgeline"));
        try {
            for (String part : parts) {
                switch (part) {
                    case "predict" -> bench.predict();
                    case "read" -> bench.read();
                    case "stream" -> bench.stream();
                    default -> throw new IllegalArgumentException("there is no part " + part);
                }
            }
        } finally {
            try (Stream<Path> files = Files.list(bench.folder)) {
                files.forEach(file -> file.toFile().delete());
            }
            Files.delete(bench.folder);
        }
    }

    private void predict() throws IOException, InterruptedException {
        Path model = model();
        Path pickle = folder.resolve("model.pickle");
        Timing.process(Places.PYTHON, PEER, "fit", table(500, false), pickle, WIDTH);
        Figures.table(
                "Predicting from CSV to CSV, whole processes",
                "Rows",
                "Digits",
                "Ridgeline s",
                "MB",
                "Peer s",
                "MB",
                "Ratio");
        for (int rows : List.of(100, MILLION)) {
            for (boolean rounded : rows == MILLION ? List.of(false, true) : List.of(false)) {
                Path table = table(rows, rounded);
                Path out = folder.resolve("out.csv");
                Timing.Finished ours = Timing.process(Places.RIDGELINE, "predict", model, table, "-o", out);
                Files.delete(out);
                Timing.Finished peer = Timing.process(Places.PYTHON, PEER, "predict", pickle, table, out);
                Files.delete(out);
                Figures.row(
                        rows,
                        rounded ? 5 : 17,
                        ours.seconds(),
                        (int) ours.megabytes(),
                        peer.seconds(),
                        (int) peer.megabytes(),
                        peer.seconds() / ours.seconds());
            }
        }
    }

    private void read() throws IOException, InterruptedException {
        Figures.table(
                "Reading a million rows of 11 columns, with Ridgeline in a 180 MB heap",
                "Digits",
                "Ridgeline, first s",
                "Again s",
                "read_csv s",
                "read_csv, exact s",
                "Ratio, first to read_csv");
        for (boolean rounded : List.of(false, true)) {
            Path table = table(MILLION, rounded);
            Path java = Path.of(System.getProperty("java.home"), "bin", "java");
            double[] ours = seconds(Timing.process(
                    java,
                    "-Xmx180m",
                    "-XX:+UseParallelGC",
                    "-cp",
                    System.getProperty("java.class.path"),
                    Twice.class.getName(),
                    table));
            double usual = seconds(Timing.process(Places.PYTHON, PEER, "read", table, "high"))[0];
            double exact = seconds(Timing.process(Places.PYTHON, PEER, "read", table, "round_trip"))[0];
            Figures.row(rounded ? 5 : 17, ours[0], ours[1], usual, exact, usual / ours[0]);
        }
    }

    private void stream() throws IOException, InterruptedException {
        String script =
                "(cat \"$3\"; for i in 2 3 4 5 6 7 8 9 10; do tail -n +2 \"$3\"; done) | \"$1\" predict \"$2\" - | wc -l";
        Timing.Finished run = Timing.process(
                Map.of("JAVA_OPTS", "-Xmx128m"),
                "sh",
                "-c",
                script,
                "sh",
                Places.RIDGELINE,
                model(),
                table(MILLION, false));
        Figures.table("Predicting through a pipe, in a 128 MB heap", "Rows written", "Seconds", "Process MB");
        Figures.row(Long.parseLong(run.out().strip()) - 1, run.seconds(), (int) run.megabytes());
    }

    /** Reads a table twice in a JVM of its own, and prints the seconds. */
    public static final class Twice {
        private Twice() {}

        public static void main(String[] args) throws IOException {
            for (int run = 0; run < 2; run++) {
                long start = System.nanoTime();
                Table.read(Path.of(args[0]));
                System.out.println((System.nanoTime() - start) / 1e9);
            }
        }
    }

    private static double[] seconds(Timing.Finished run) {
        return run.out().lines().mapToDouble(Double::parseDouble).toArray();
    }

    /** The cost of predicting depends on the network's size, not on how well it is trained. */
    private Path model() throws IOException, InterruptedException {
        Path model = folder.resolve("model.json");
        if (!Files.exists(model)) {
            Timing.process(Places.RIDGELINE, "fit", table(500, false), "--width", WIDTH, "--steps", 5, "-o", model);
        }
        return model;
    }

    private Path table(int rows, boolean rounded) throws IOException {
        Path file = folder.resolve(rows + (rounded ? "-rounded.csv" : ".csv"));
        if (Files.exists(file)) {
            return file;
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            CsvWriter csv = new CsvWriter(out);
            csv.header(Stream.concat(PROBLEM.inputs().stream().map(Problem.Range::name), Stream.of("y"))
                    .toList());
            DoubleUnaryOperator shown = value -> rounded ? Math.rint(value * 1e5) / 1e5 : value;
            for (double[] row : PROBLEM.draw(rows, rows)) {
                Arrays.stream(row).map(shown).forEach(csv::number);
                csv.number(shown.applyAsDouble(PROBLEM.value(row))).endRow();
            }
            csv.flush();
        }
        return file;
    }
}
