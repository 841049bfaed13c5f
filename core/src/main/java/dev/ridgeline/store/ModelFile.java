package dev.ridgeline.store;

import dev.ridgeline.model.Model;
import dev.ridgeline.model.Provenance;
import java.io.CharConversionException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;

/**
 * Reads and writes model files. A model reloads to the same bits. A file that is cut short, altered, too large or of a
 * newer format is refused with an {@link IOException} whose message says which.
 */
public final class ModelFile {
    /** The newest format that this version reads, and the one that it writes. */
    public static final int VERSION = 1;

    /** The most numbers in a model, with a series counted as one per term and input. */
    static final long MOST_NUMBERS = 40_000_000;

    /** Room for that many numbers at full length. */
    static final long MOST_BYTES = 1L << 30;

    /** The most arrays and objects within one another. */
    static final int MOST_NESTING = 200;

    /** The most for a series' highest degrees, summed over its inputs. */
    static final int MOST_DEGREE = 1 << 18;

    /** The most inputs in one term of a series. */
    static final int MOST_FACTORS = 200;

    private static final String FORMAT = "ridgeline-model";
    private static final String FOREIGN = "not a Ridgeline model file";

    private ModelFile() {}

    /** Writes a model by {@link AtomicFile#write}. */
    public static void write(Model model, Path file) throws IOException {
        AtomicFile.write(file, out -> write(model, out));
    }

    /** Writes a model, flushes the stream and leaves it open. */
    public static void write(Model model, OutputStream out) throws IOException {
        Map<String, Object> tree = Json.object("format", FORMAT, "version", VERSION);
        tree.putAll(Models.write(model));
        Checksum checksum = new Checksum(tree);
        requireNumbers(checksum.numbers());
        tree.put("checksum", checksum.text());
        try {
            Json.write(tree, out);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    /** Reads a model. A refusal starts with the file's name. */
    public static Model read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            try {
                if (Files.size(file) > MOST_BYTES) {
                    throw tooLarge(null);
                }
                return read(in);
            } catch (IOException e) {
                throw new IOException(file + ": " + e.getMessage(), e);
            }
        }
    }

    /** Reads a model from the rest of a stream, and leaves the stream open. */
    public static Model read(InputStream in) throws IOException {
        Map<?, ?> tree = parse(in);
        if (!FORMAT.equals(tree.get("format"))) {
            throw new IOException(FOREIGN);
        }
        try {
            Field root = Field.root(tree);
            int version = root.get("version").count();
            if (version > VERSION) {
                throw new IOException("the model file has format version " + version + ", and Ridgeline "
                        + Provenance.VERSION + " reads up to " + VERSION + "; use a newer Ridgeline");
            }
            Object stated = tree.remove("checksum");
            Checksum checksum = new Checksum(tree);
            requireNumbers(checksum.numbers());
            boolean edited = Json.NULL.equals(stated);
            if (!edited && !checksum.text().equals(stated)) {
                throw new IOException("the model file is damaged: its content does not match its checksum; "
                        + "if you edited it on purpose, set \"checksum\" to null");
            }
            Model model = Models.read(root);
            if (edited) {
                Soundness.require(model);
            }
            return model;
        } catch (IllegalArgumentException e) {
            throw new IOException("the model file cannot be used: " + e.getMessage(), e);
        }
    }

    private static Map<?, ?> parse(InputStream in) throws IOException {
        Ending source = new Ending(in);
        boolean started = false;
        try (JsonParser parser = Json.parser(source)) {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                throw new IOException(first == null ? "the model file is empty" : FOREIGN);
            }
            started = true;
            Map<?, ?> tree = (Map<?, ?>) Json.read(parser);
            if (parser.nextToken() != null) {
                throw new IOException("the model file is damaged: there is more text after the model");
            }
            return tree;
        } catch (JacksonIOException e) {
            throw e.getCause() instanceof CharConversionException ? new IOException(FOREIGN, e) : e.getCause();
        } catch (StreamConstraintsException e) {
            throw started ? tooLarge(e) : new IOException(FOREIGN, e);
        } catch (JacksonException e) {
            if (!started) {
                throw new IOException(FOREIGN, e);
            }
            throw new IOException(
                    source.ended
                            ? "the model file is cut short; copy or fit it again"
                            : "the model file is damaged: it is not valid JSON at "
                                    + e.getLocation().offsetDescription(),
                    e);
        }
    }

    private static IOException tooLarge(@Nullable Exception cause) {
        return new IOException(
                "too large for a model file, which has at most " + (MOST_BYTES >> 30) + " GB, " + MOST_NESTING
                        + " levels of nesting, and no number or string of extreme length",
                cause);
    }

    static void requireNumbers(long numbers) {
        requireAtMost(numbers, MOST_NUMBERS, "numbers");
    }

    static void requireAtMost(long count, long limit, String what) {
        if (count > limit) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT, "the model has %,d %s, and a model file holds at most %,d", count, what, limit));
        }
    }

    /** Notes whether the parser asked for more than there is, which tells a cut from other damage. */
    private static final class Ending extends FilterInputStream {
        boolean ended;

        Ending(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            int count = in.read(into, from, length);
            ended |= count < 0;
            return count;
        }
    }
}
