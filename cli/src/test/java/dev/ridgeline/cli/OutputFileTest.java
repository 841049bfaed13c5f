package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    private final ByteArrayOutputStream standardOutput = new ByteArrayOutputStream();
    private final Console console =
            new Console(InputStream.nullInputStream(), standardOutput, OutputStream.nullOutputStream());

    @TempDir
    Path folder;

    @Test
    void aBadPathIsFoundBeforeTheWork() {
        assertThatThrownBy(() -> OutputFile.of(folder.resolve("none/m.json"), console))
                .hasMessageContaining("its folder does not exist");
        assertThatThrownBy(() -> OutputFile.of(folder, console)).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> OutputFile.of(folder.resolve("m".repeat(5000)), console))
                .isInstanceOf(IOException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInputIsRefusedUnderAnyOfItsNames() throws IOException {
        Path input = Files.writeString(folder.resolve("runs.csv"), "data");
        for (Path alias : List.of(
                folder.resolve("./runs.csv"),
                Files.createSymbolicLink(folder.resolve("soft"), input),
                Files.createLink(folder.resolve("hard"), input),
                Files.createSymbolicLink(folder.resolve("here"), folder).resolve("runs.csv"))) {
            assertThatThrownBy(() -> OutputFile.of(alias, console, input)).hasMessageContaining("also uses that file");
        }
    }

    @Test
    void twoOutputsCannotShareAFileThatIsYetToBeMade() {
        assertThatThrownBy(() -> OutputFile.of(folder.resolve("a"), console, folder.resolve("./a")))
                .hasMessageContaining("also uses that file");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsWrittenThroughEvenIfItsFileIsYetToBeMade() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("latest"), Path.of("v2"));
        OutputFile.of(link, console).write(out -> out.write('x'));
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("v2")).hasContent("x");
    }

    @Test
    void aDefaultNameReplacesNothingEvenIfTakenDuringTheWork() throws IOException {
        Files.writeString(folder.resolve("runs.model.json"), "first");
        OutputFile file = OutputFile.unused(folder.resolve("runs"), ".model.json", console);
        Files.writeString(folder.resolve("runs-2.model.json"), "second");
        file.write(out -> out.write('x'));
        assertThat(file.path()).hasFileName("runs-3.model.json").hasContent("x");
        assertThat(folder.resolve("runs-2.model.json")).hasContent("second");
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void aStemDropsTheFolderAndTheExtensions() {
        assertThat(OutputFile.stemOf(Path.of("data", "wing.v2.csv.gz"))).hasToString("wing.v2");
        assertThat(OutputFile.stemOf(Path.of("-"))).hasToString("table");
    }

    @Test
    void aFullDiskIsNamedAndLeavesTheOldFile() throws IOException {
        Path old = Files.writeString(folder.resolve("m.json"), "old");
        assertThatThrownBy(() -> OutputFile.of(old, console).write(out -> {
                    out.write(new byte[1 << 17]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage("cannot write " + old + ": No space left on device");
        assertThat(old).hasContent("old");
    }

    @Test
    void aDashIsStandardOutput() throws IOException {
        OutputFile.of(Path.of("-"), console).write(out -> out.write('x'));
        assertThat(standardOutput.toByteArray()).containsExactly('x');
    }
}
