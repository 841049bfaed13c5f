package dev.ridgeline.cli;

import dev.ridgeline.io.table.Table;
import dev.ridgeline.io.table.TableFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a table's file is written, for commands that do not choose its columns. */
final class FormatOptions {
    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of an xlsx workbook, by name or number.")
    private @Nullable String sheet;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The text's encoding, such as windows-1252. Default: UTF-8.")
    private String encoding = "UTF-8";

    @Option(
            names = "--separator",
            paramLabel = "CHAR",
            description = "Between cells: a character, tab or space. Default: worked out.")
    private @Nullable String separator;

    @Option(
            names = "--decimal",
            paramLabel = "MARK",
            description = "The decimal mark: point or comma. Default: worked out.")
    private @Nullable String decimal;

    @Option(
            names = "--header",
            paramLabel = "ROW",
            description = "The row with the column names, or 0 for none. Default: worked out.")
    private @Nullable Integer header;

    /** Opens a file, or standard input for {@code -}. */
    Table open(Path file, Console console) throws IOException {
        TableFormat format = new TableFormat(
                charset(), character("--separator", separator), character("--decimal", decimal), header, sheet);
        return Console.isPiped(file) ? Table.open(console.in(), "standard input", format) : Table.open(file, format);
    }

    private Charset charset() {
        try {
            return Charset.forName(encoding);
        } catch (IllegalCharsetNameException | UnsupportedCharsetException e) {
            throw new IllegalArgumentException(
                    "--encoding: '" + encoding + "' is not an encoding; try UTF-8, windows-1252 or UTF-16LE", e);
        }
    }

    private static @Nullable Character character(String option, @Nullable String word) {
        if (word == null) {
            return null;
        }
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "tab", "\\t" -> '\t';
            case "space" -> ' ';
            case "comma" -> ',';
            case "semicolon" -> ';';
            case "point", "dot" -> '.';
            default -> {
                if (word.length() != 1) {
                    throw new IllegalArgumentException(
                            option + ": '" + word + "' is not one character, nor tab, space, comma or point");
                }
                yield word.charAt(0);
            }
        };
    }
}
