package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Surrogate;
import dev.ridgeline.io.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class FitProgramTest {
    private static final String SQUARE =
            "awk -v x=\"$1\" 'BEGIN { print \"starting\"; printf \"%.17g\\n\\n\", x * x }'";

    @TempDir
    Path folder;

    /** A script in a file with a space in its name, which counts its runs in a second file. */
    private String command(String body) throws IOException {
        Path script = Files.writeString(
                folder.resolve("my solver.sh"), "echo \"$1\" >> '" + folder.resolve("calls") + "'\n" + body + "\n");
        return "sh '" + script + "' {x}";
    }

    private Run fit(String command, Object... more) {
        Stream<Object> usual = Stream.of(
                "fit",
                "--command",
                command,
                "--domain",
                "x=0:2",
                "--max-evaluations",
                60,
                "-o",
                folder.resolve("m.json"));
        return Run.of(Stream.concat(usual, Arrays.stream(more)).toArray());
    }

    private List<String> calls() throws IOException {
        return Files.readAllLines(folder.resolve("calls"));
    }

    private Path log() {
        return folder.resolve("m.runs.csv");
    }

    @Test
    void aProgramIsFittedAndItsLogIsATable() throws IOException {
        Run run = fit(command(SQUARE), "--jobs", 3).done();
        assertThat(run.err()).contains("60 runs", "3 at a time");
        assertThat(Surrogate.load(folder.resolve("m.json")).value(1.5)).isCloseTo(2.25, within(1e-14));
        assertThat(calls()).doesNotHaveDuplicates();
        assertThat(Table.read(log()).samples().rows()).isEqualTo(calls().size());
    }

    @Test
    void aRunThatCannotStartCostsThatRunAndNotTheFit() throws IOException {
        Path solver = folder.resolve("solver");
        command(SQUARE + "\n[ $(wc -l < '" + folder.resolve("calls") + "') -lt 25 ] || rm '" + solver + "'");
        Files.createSymbolicLink(solver, Path.of("/bin/sh"));
        Run run = fit("'" + solver + "' '" + folder.resolve("my solver.sh") + "' {x}", "--degree", 24)
                .done();
        assertThat(run.err()).contains("failed: interrupted");
        assertThat(calls()).hasSize(25);
        assertThat(Surrogate.load(folder.resolve("m.json")).value(1.5)).isCloseTo(2.25, within(1e-13));
    }

    @Test
    void afterACrashOnlyUnfinishedRunsAreRepeated() throws IOException {
        fit(command(SQUARE)).done();
        int runs = calls().size();
        String model = Files.readString(folder.resolve("m.json"));
        List<String> lines = Files.readAllLines(log());
        Files.writeString(
                log(),
                String.join("\n", lines.subList(0, 12)) + "\n" + lines.get(12).substring(0, 5));
        fit(command(SQUARE), "--jobs", 2).done();
        assertThat(calls()).hasSize(2 * runs - 10);
        assertThat(Files.readAllLines(log())).containsExactlyInAnyOrderElementsOf(lines);
        assertThat(folder.resolve("m.json")).hasContent(model);
    }

    @Test
    void theLogOfAnotherCommandAndAnyOtherFileAreRefusedUntouched() throws IOException {
        fit(command(SQUARE)).done();
        String before = Files.readString(log());
        assertThat(fit("echo {x}").refusal()).contains("another command", "--log");
        assertThat(fit(command(SQUARE), "--output", "g").refusal()).contains("columns");
        assertThat(log()).hasContent(before);
        Path other = Files.writeString(folder.resolve("data.csv"), "x,f\n1,2\n");
        assertThat(fit("echo {x}", "--log", other).refusal()).contains("not a log");
        assertThat(other).hasContent("x,f\n1,2\n");
        assertThat(fit("echo {x}", "--log", folder.resolve("m.json")).refusal()).contains("m.json");
    }

    @Test
    void aFailedRunIsReportedAndTheFitGoesOn() throws IOException {
        String command = command("[ \"$1\" = 1.0 ] && { echo 'mesh is tangled' >&2; exit 4; }\n" + SQUARE);
        assertThat(fit(command).done().err()).contains("x=1.0", "exit status 4", "mesh is tangled");
        assertThat(Surrogate.load(folder.resolve("m.json")).value(1)).isCloseTo(1, within(1e-13));
        fit(command).done();
        assertThat(calls()).doesNotHaveDuplicates();
        assertThat(Table.read(log()).samples().rows()).isEqualTo(calls().size() - 1);
    }

    @Test
    void aRunThatHangsIsEndedAndTriedAgainUnderAnotherLimit() throws IOException {
        assertThat(fit(command("[ \"$1\" = 1.0 ] && sleep 60\n" + SQUARE), "--timeout", 1.5)
                        .done()
                        .err())
                .contains("no result within 1.5 s");
        assertThat(fit(command(SQUARE)).done().out()).doesNotContain("failed");
    }

    @Test
    void anOutageEndsTheFitAndLosesNoResult() throws IOException {
        String outage =
                "[ $(wc -l < '" + folder.resolve("calls") + "') -gt 6 ] && { echo 'no licence' >&2; exit 1; }\n";
        Run run = fit(command(outage + SQUARE));
        assertThat(run.status()).isEqualTo(Main.BAD_INPUT);
        assertThat(run.err()).contains("no licence", "keeps 6 results");
        List<String> succeeded = calls().subList(0, 6);
        assertThat(fit(command(SQUARE)).done().out()).contains("converged").doesNotContain("failed");
        assertThat(calls()).containsOnlyOnceElementsOf(succeeded);
    }

    @Test
    void severalOutputsComeFromOneLine() throws IOException {
        fit("echo {x}, 2.5D0", "--output", "a", "--output", "b").done();
        assertThat(Surrogate.load(folder.resolve("m.json")).outputs(0.7))
                .containsExactly(new double[] {0.7, 2.5}, within(1e-14));
    }

    @Test
    void aCommandThatCannotWorkIsRefusedInOneLine() {
        assertThat(fit("no-such-solver {x}").refusal()).contains("no-such-solver");
        assertThat(fit("echo {x} 1").refusal()).contains("2 numbers", "--output");
        assertThat(fit("echo lift = {x}").refusal()).contains("lift =", "x=");
        assertThat(fit("echo $(true) {x}").refusal()).contains("$(true)");
        assertThat(fit("echo {x} | cat").refusal()).contains("without a shell");
        assertThat(fit("echo {y}").refusal()).contains("{y}", "{x}");
        assertThat(fit("echo '{x}").refusal()).contains("never closed");
        assertThat(folder).isEmptyDirectory();
    }
}
