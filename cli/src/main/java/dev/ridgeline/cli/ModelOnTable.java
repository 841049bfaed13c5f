package dev.ridgeline.cli;

import dev.ridgeline.io.table.Table;
import dev.ridgeline.model.Model;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments of a command that applies a model to a table. */
final class ModelOnTable {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A model file.")
    private Path model;

    @Parameters(
            index = "1",
            paramLabel = "TABLE",
            description = "A table with the model's columns, or - for standard input.")
    private Path table;

    @Mixin
    private FormatOptions format = new FormatOptions();

    Model model(Console console) throws IOException {
        ShortJob.declareIfSmall(model, table);
        return console.model(model, table);
    }

    Table open(Console console) throws IOException {
        return format.open(table, console);
    }

    /** A file to write, which must be neither the model nor the table. */
    OutputFile output(@Nullable Path file, Console console) throws IOException {
        return OutputFile.of(file, console, model, table);
    }
}
