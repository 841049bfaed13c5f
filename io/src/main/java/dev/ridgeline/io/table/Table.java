package dev.ridgeline.io.table;

import dev.ridgeline.model.Domain;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * A table in a text file, a gzip file or an xlsx workbook, open to be read once.
 *
 * <pre>{@code
 * Samples samples = Table.read(Path.of("runs.csv")).samples();
 * }</pre>
 *
 * <p>A fault in the table is an {@link IllegalArgumentException} that names the file, the row, the column and the
 * remedy. Rows are numbered as an editor or a spreadsheet shows them.
 */
public final class Table implements Closeable {

    private final String source;
    private final Rows rows;
    private final Body body;
    private boolean consumed;

    private Table(String source, Rows rows, Body body) {
        this.source = source;
        this.rows = rows;
        this.body = body;
    }

    /** Reads a file's last column as a function of the others. */
    public static Reading read(Path file) throws IOException {
        try (Table table = open(file, TableFormat.AUTO)) {
            return table.samples(Selection.DEFAULT);
        }
    }

    public static Table open(Path file, TableFormat format) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "it is a folder, not a table");
        }
        // A channel's stream asks for its position, which a pipe does not have.
        boolean pipe = Files.exists(file) && !Files.isRegularFile(file);
        return open(pipe ? new FileInputStream(file.toFile()) : Files.newInputStream(file), file.toString(), format);
    }

    /** Opens a stream, which is closed with the table. Messages call it {@code source}. */
    public static Table open(InputStream in, String source, TableFormat format) throws IOException {
        Closeable opened = in;
        try {
            Rows rows = Rows.of(in, format);
            opened = rows;
            return new Table(source, rows, new Body(rows, format));
        } catch (IOException | UncheckedIOException | TableException e) {
            opened.close();
            throw named(source, e instanceof TableException fault ? fault : TableException.unreadable(e));
        }
    }

    /** The columns' names. Without a header they are x1, x2, ... and y. */
    public List<String> names() {
        return layout().columns().stream().map(Layout.Column::name).toList();
    }

    /** Reads the table for a fit. */
    public Reading samples(Selection selection) throws IOException {
        return consume(() -> new Roles(this, selection).read());
    }

    /**
     * Reads a model's inputs and outputs by name, with categories coded as the domain codes them. Rows may lie outside
     * the domain; the samples' box is their own.
     */
    public Reading samples(Domain domain, List<String> outputs, boolean dropMissing) throws IOException {
        return consume(() -> new Binding(layout(), domain, outputs, true).read(this, dropMissing));
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }

    Layout layout() {
        return body.layout();
    }

    /** What has been skipped or assumed so far. */
    List<String> notes() {
        return body.notes();
    }

    /** Work that reads the rows. */
    interface Pass<T> {
        T run() throws IOException;
    }

    /** Runs the one pass over the table, and puts the file's name on its faults. */
    <T> T consume(Pass<T> pass) throws IOException {
        if (consumed) {
            throw new IllegalStateException(source + " has been read; open it again");
        }
        consumed = true;
        try {
            return pass.run();
        } catch (TableException e) {
            throw named(source, e);
        }
    }

    /** Maps every block on all threads, and hands the results over in order. */
    <T> void stream(Function<Block, T> map, Pipeline.Sink<T> sink) throws IOException {
        stream(Integer.MAX_VALUE, map, sink);
    }

    <T> void stream(int mostRows, Function<Block, T> map, Pipeline.Sink<T> sink) throws IOException {
        new Pipeline(body, mostRows).run(map, sink);
    }

    private static IllegalArgumentException named(String source, TableException fault) {
        return new IllegalArgumentException(source + ": " + fault.getMessage(), fault);
    }
}
