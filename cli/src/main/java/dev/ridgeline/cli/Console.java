package dev.ridgeline.cli;

import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Model;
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

    /** Prints maps, lists, arrays, strings and numbers as JSON. A number that is not finite becomes a string. */
    public void json(Object value) {
        out.println(JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(value));
        requireWritten();
    }

    /** Flushes the results, and throws if any of them was lost. */
    public void requireWritten() {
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

    /** Loads a model from a file or, for {@code -}, from standard input, which the table cannot then be as well. */
    Model model(Path file, Path table) throws IOException {
        boolean piped = file.toString().equals("-");
        if (piped && file.equals(table)) {
            throw new IllegalArgumentException("the model and the table cannot both be standard input");
        }
        return (piped ? Surrogate.load(in) : Surrogate.load(file)).model();
    }

    /** Prints why a command cannot run, in one line, and returns the exit status for that. */
    int refuse(String reason) {
        note("ridgeline: " + reason.replaceAll("\\p{Cntrl}+", " "));
        return Main.BAD_INPUT;
    }
}
