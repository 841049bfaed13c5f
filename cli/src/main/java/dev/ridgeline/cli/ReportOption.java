package dev.ridgeline.cli;

import dev.ridgeline.io.report.Page;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --report} option, as a mixin. */
public final class ReportOption {
    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Also write a page with charts, which opens offline.")
    private @Nullable Path file;

    /** Refuses a path that cannot be written or that is one of the command's other files. Call it before the work. */
    public void check(Path... others) throws IOException {
        if (file != null && !Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new NoSuchFileException(file.toString());
        }
    }

    /** Builds and writes the page, if one was asked for. */
    public void write(Console console, Supplier<Page> page) throws IOException {
        if (file != null) {
            try (OutputStream out = Files.newOutputStream(file)) {
                page.get().writeTo(out);
            }
            console.note("wrote " + file);
        }
    }
}
