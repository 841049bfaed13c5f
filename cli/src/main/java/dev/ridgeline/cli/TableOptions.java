package dev.ridgeline.cli;

import dev.ridgeline.io.table.Reading;
import dev.ridgeline.io.table.Selection;
import dev.ridgeline.io.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that fits a table: which columns to use, and how the file is written. */
final class TableOptions {
    @Option(
            names = "--target",
            paramLabel = "COL",
            description = "A column to predict; repeat it for several. Default: the last.")
    private List<String> targets = new ArrayList<>();

    @Option(
            names = "--inputs",
            paramLabel = "A,B",
            description = "The columns to predict from. Default: all others but labels.")
    private List<String> inputs = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "A,B", description = "Columns to leave out.")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--category", paramLabel = "A,B", description = "Columns whose numbers are codes, not quantities.")
    private List<String> categories = new ArrayList<>();

    @Option(names = "--drop-missing", description = "Leave out rows that lack a value, output by output.")
    private boolean dropMissing;

    @Mixin
    private FormatOptions format = new FormatOptions();

    /** Opens a file, or standard input for {@code -}, with no choice of columns. */
    Table open(Path file, Console console) throws IOException {
        return format.open(file, console);
    }

    /** Reads a file, or standard input for {@code -}. The caller shows the notes. */
    Reading read(Path file, Console console) throws IOException {
        try (Table table = open(file, console)) {
            return table.samples(new Selection(targets, inputs, ignored, categories, dropMissing));
        }
    }
}
