package dev.ridgeline.cli;

import dev.ridgeline.model.Model;
import dev.ridgeline.store.ModelFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import tools.jackson.jr.ob.JSON;

/** A command's standard streams. Text is UTF-8. */
public final class Console {
    private final InputStream in;
    private final OutputStream bytes;
    private final PrintWriter out;
    private final PrintWriter err;

    Console(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.bytes = out;
        this.out = new PrintWriter(out, false, StandardCharsets.UTF_8);
        this.err = new PrintWriter(err, true, StandardCharsets.UTF_8);
    }

    public InputStream in() {
        return in;
    }

    /** Standard output for bulk results; unlike {@link #out}, it reports a failed write. */
    public OutputStream bytes() {
        return bytes;
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    /** Prints a line of results, formatted the same in every locale. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    public void line(String format, Object... arguments) {
        out.println(String.format(Locale.ROOT, format, arguments));
    }

    /** Prints a note on standard error. */
    public void note(String text) {
        err.println(text);
    }

    /** Prints maps, lists, arrays, strings, numbers and nulls as JSON. A number that is not finite becomes a string. */
    public void json(Object value) {
        out.println(JSON.std
                .with(JSON.Feature.PRETTY_PRINT_OUTPUT, JSON.Feature.WRITE_NULL_PROPERTIES)
                .asString(value));
        requireWritten();
    }

    /** Flushes the results, and throws if any of them was lost. */
    void requireWritten() {
        if (out.checkError()) {
            throw new UncheckedIOException(
                    new IOException("cannot write standard output: the disk is full or the pipe is closed"));
        }
    }

    /** A JSON object from alternating names and values, which keeps their order. */
    public static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return object;
    }

    /** Loads a model from a file or, for {@code -}, from standard input. */
    Model model(Path file) throws IOException {
        return isPiped(file) ? ModelFile.read(in) : ModelFile.read(file);
    }

    /** Loads a model for use with a table. Only one of them may be standard input. */
    Model model(Path file, Path table) throws IOException {
        if (isPiped(file) && isPiped(table)) {
            throw new IllegalArgumentException("the model and the table cannot both be standard input");
        }
        return model(file);
    }

    /** Whether this name stands for a standard stream. */
    static boolean isPiped(Path file) {
        return file.toString().equals("-");
    }

    /** Prints why a command cannot run, in one line, and returns the exit status for that. */
    int refuse(String reason) {
        note("ridgeline: " + reason.replaceAll("\\p{Cntrl}+", " "));
        return Main.BAD_INPUT;
    }
}
