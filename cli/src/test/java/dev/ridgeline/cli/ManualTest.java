package dev.ridgeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Surrogate;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README's examples work, and the command reference is the commands' own help. */
class ManualTest {
    private static final Path ROOT = Path.of("..");

    @TempDir
    Path folder;

    @Test
    void theReadmesCommandsRun() throws IOException {
        List<String> commands = Files.readAllLines(ROOT.resolve("README.md")).stream()
                .filter(line -> line.startsWith("./ridgeline "))
                .toList();
        assertThat(commands).hasSizeGreaterThan(3);
        for (String command : commands) {
            String line =
                    command.replaceFirst("\\s*#.*", "") + (command.contains(" fit ") ? " -o borehole.model.json" : "");
            Run.of(Arrays.stream(line.split(" "))
                            .skip(1)
                            .map(word -> word.startsWith("examples/")
                                    ? ROOT.resolve(word)
                                    : word.contains(".") ? folder.resolve(word) : word)
                            .toArray())
                    .done();
        }
        assertThat(folder.resolve("borehole.c")).isNotEmptyFile();
    }

    @Test
    void theReadmesJavaExampleRuns() throws IOException, InterruptedException {
        Matcher code = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(ROOT.resolve("README.md")));
        assertThat(code.find()).isTrue();
        Path source = Files.writeString(folder.resolve("Example.java"), code.group(1));
        String classPath = System.getProperty("java.class.path");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
                .isZero();
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classPath + File.pathSeparator + folder,
                        "Example")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(java.waitFor()).as(printed).isZero();
        assertThat(Surrogate.load(folder.resolve("price.model.json")).value(100, 1))
                .isCloseTo(10 * Math.log(2), within(1e-7));
    }

    /** Run with {@code -Drewrite} to bring the page up to date. */
    @Test
    void theCommandReferenceIsTheHelp() throws IOException {
        Path page = ROOT.resolve("docs/commands.md");
        String written = Files.readString(page).split("\n## ", 2)[0]
                + Main.commands().stream()
                        .map(name -> "\n## " + name + "\n\n```text\n"
                                + Run.of(name, "--help").done().out().replace("\r", "") + "```\n")
                        .collect(Collectors.joining());
        if (System.getProperty("rewrite") != null) {
            Files.writeString(page, written);
        }
        assertThat(Files.readString(page)).isEqualTo(written);
    }
}
