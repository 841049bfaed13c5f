package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PredictCommandTest {
    @TempDir
    static Path folder;

    private static Path model;
    private static Path runs;

    /** Two outputs on their own scales, a counter and a category, as a German spreadsheet saves them. */
    @BeforeAll
    static void fit() throws IOException {
        runs = Files.writeString(
                folder.resolve("runs.csv"),
                IntStream.range(0, 60)
                        .mapToObj(i -> {
                            double x = Math.sin(1.7 * i);
                            return (i + 1) + ";" + (i % 2 == 0 ? "tin" : "iron") + ";" + x + ";" + 1e6 * x * x + ";"
                                    + 1e-6 * (x + i % 2);
                        })
                        .collect(Collectors.joining("\r\n", "n;metal;x;big;small\r\n", ""))
                        .replace('.', ','));
        model = folder.resolve("model.json");
        Run.of("fit", runs, "--target", "BIG", "--target", "small", "--method", "chebyshev", "-o", model)
                .done();
    }

    private static Run predict(String table, Object... options) {
        return Run.withInput(
                table,
                Stream.concat(Stream.of("predict", model, "-"), Stream.of(options))
                        .toArray());
    }

    @Test
    void labelsAreCarriedAndEachOutputHasItsValuesAndDerivatives() {
        Run run = predict("case,X,Metal\nfirst,0.5,iron\n", "--gradient", "--hessian")
                .done();
        List<String> lines = run.out().lines().toList();
        assertThat(lines.get(0))
                .isEqualTo("case,X,Metal,big_predicted,big_low,big_high,small_predicted,small_low,small_high,"
                        + "dbig_dx,dsmall_dx,d2big_dx_dx,d2small_dx_dx");
        assertThat(lines.get(1)).startsWith("first,0.5,iron,");
        double[] cells = Stream.of(lines.get(1).split(",", -1))
                .skip(3)
                .mapToDouble(Double::parseDouble)
                .toArray();
        Map.of(0, 0.25e6, 3, 1.5e-6, 6, 1e6, 7, 1e-6, 8, 2e6)
                .forEach((cell, exact) -> assertThat(cells[cell]).isCloseTo(exact, withinPercentage(1e-6)));
        assertThat(run.err()).contains("the first derivatives of big", "the second derivatives of small");
    }

    @Test
    void aRowOutsideTheDomainMakesTheResultFallShortUnlessAllowed() {
        String table = "x,metal\n0.5,tin\n40,tin\n";
        Run refused = predict(table);
        assertThat(refused.status()).isEqualTo(Main.SHORTFALL);
        assertThat(refused.out()).endsWith("\n40,tin,,,,,,\n");
        assertThat(refused.err()).contains("row 3, column 'x': '40' is outside the domain", "--outside");
        assertThat(predict(table, "--outside", "clamp").done().err()).contains("Clamped 1 row");
    }

    @Test
    void badInputLateInATableLeavesTheOldResultAlone() throws IOException {
        Path result =
                Files.writeString(Files.createDirectory(folder.resolve("late")).resolve("result.csv"), "old");
        String table = "x,metal\n" + "0.5,tin\n".repeat(50_000) + "oops,tin\n";
        assertThat(predict(table, "-o", result).refusal()).contains("standard input: row 50002, column 'x': 'oops'");
        assertThat(result).hasContent("old");
        assertThat(result.getParent().toFile().list()).containsExactly("result.csv");
    }

    @Test
    void aMissingColumnIsNamedBeforeAnythingIsWritten() {
        Run run = predict("x\n0.5\n");
        assertThat(run.refusal()).contains("no column 'metal'");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aClosedPipeIsOneLine() {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        for (String[] command : List.of(
                new String[] {"predict", model.toString(), runs.toString()},
                new String[] {"score", model.toString(), runs.toString(), "--json"})) {
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            int status = Main.run(command, InputStream.nullInputStream(), closed, err);
            assertThat(new Run(status, "", err.toString(StandardCharsets.UTF_8)).refusal())
                    .contains("cannot write standard output");
        }
    }

    @Test
    void scoreGivesTheErrorsOfTheOutputsThatTheTableHas() {
        Run run = Run.withInput("metal,x,big\ntin,0,3\ntin,0.5,250004\n", "score", model, "-", "--json")
                .done();
        assertThat(run.json("method")).isEqualTo("chebyshev");
        assertThat(run.number("evaluations")).isEqualTo(60);
        assertThat(run.json("outputs", 0, "name")).isEqualTo("big");
        assertThat(run.number("outputs", 0, "rmse")).isCloseTo(Math.sqrt(12.5), within(1e-4));
        assertThat(run.number("outputs", 0, "maxError")).isCloseTo(4, within(1e-4));
        assertThat(run.err()).contains("no column for 'small'");
        assertThat(Run.of("score", model, runs).done().out()).contains("Scored 60 rows, all inside");
    }

    @Test
    void badOptionsAndFilesAreOneLineEach() {
        assertThat(predict("", "--encoding", "latin-99").refusal()).contains("--encoding");
        assertThat(predict("", "--separator", "pipes").refusal()).contains("--separator");
        assertThat(predict("", "-o", folder.resolve("out.xlsx")).refusal()).contains("plain CSV");
        assertThat(Run.of("predict", model, folder).refusal()).contains("is a folder");
        assertThat(Run.of("score", model, folder.resolve("none.csv")).refusal()).contains("no such file");
        assertThat(Run.of("predict", "-", "-").refusal()).contains("cannot both");
        assertThat(Run.of("predict", model, runs, "-o", runs).refusal()).contains("also uses that file");
    }

    @Test
    void inASmallHeapPredictStreamsAndFitRefuses() throws IOException, InterruptedException {
        Path table = Files.writeString(folder.resolve("long.csv"), "x,metal,y\n" + "0.5,tin,1\n".repeat(1_200_000));
        assertThat(inSmallHeap("fit", table, "-o", folder.resolve("never.json")).refusal())
                .contains("MB that Java may use");
        Path result = folder.resolve("long-result.csv");
        inSmallHeap("predict", model, table, "-o", result).done();
        try (Stream<String> lines = Files.lines(result)) {
            assertThat(lines.count()).isEqualTo(1_200_001);
        }
    }

    private static Run inSmallHeap(Object... arguments) throws IOException, InterruptedException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Stream<Object> start =
                Stream.of(java, "-Xmx32m", "-cp", System.getProperty("java.class.path"), Main.class.getName());
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(start, Stream.of(arguments)).map(String::valueOf).toList());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), "", err);
    }
}
