package dev.ridgeline.cli;

import dev.ridgeline.io.report.Page;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --report} option, as a mixin. */
final class ReportOption {
    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Also write a page with charts, which opens offline.")
    private @Nullable Path path;

    /**
     * Refuses a path that cannot be written. Call it before the work.
     *
     * @param others the command's inputs and its other outputs, none of which the page may replace
     */
    void check(@Nullable Path... others) throws IOException {
        Console unused = new Console(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream());
        if (path != null && OutputFile.of(path, unused, others).isStandardOutput()) {
            throw new IllegalArgumentException(
                    "--report needs a file, as standard output carries the command's results");
        }
    }

    /** Builds and writes the page, if one was asked for. */
    void write(Console console, Supplier<Page> page) throws IOException {
        if (path != null) {
            OutputFile.of(path, console).write(page.get()::writeTo);
            console.note("Wrote the report to " + path);
        }
    }
}
