package dev.ridgeline.io.table;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Domain;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
    /** Blocks in work at once: enough to keep the threads busy while one of them reads. */
    private static final int BATCH = 8;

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
            throw named(source, e instanceof TableException fault ? fault : unreadable(e));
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
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /**
     * Maps every block, and hands the results over in order. One batch of blocks is mapped while the next is read and
     * the one before is handed over. Of several faults, the earliest in the file is thrown.
     */
    <T> void stream(Function<Block, T> map, Consumer<T> sink) {
        List<T> results = List.of();
        Batch batch = read();
        while (!batch.blocks.isEmpty()) {
            Batch current = batch;
            List<T> finished = results;
            AtomicReference<Batch> next = new AtomicReference<>(new Batch(List.of(), current.fault));
            results = Parallel.<Optional<T>>map(current.blocks.size() + 2, task -> {
                        if (task == 0 && current.fault == null) {
                            next.set(read());
                        } else if (task == 1) {
                            finished.forEach(sink);
                        }
                        return task < 2 ? Optional.empty() : Optional.of(map.apply(current.blocks.get(task - 2)));
                    })
                    .stream()
                    .flatMap(Optional::stream)
                    .toList();
            batch = Objects.requireNonNull(next.get());
        }
        if (batch.fault != null) {
            throw batch.fault;
        }
        results.forEach(sink);
    }

    private record Batch(List<Block> blocks, @Nullable TableException fault) {}

    private Batch read() {
        List<Block> blocks = new ArrayList<>();
        try {
            for (Block block = body.next(); block != null; block = blocks.size() < BATCH ? body.next() : null) {
                blocks.add(block);
            }
            return new Batch(blocks, null);
        } catch (TableException e) {
            return new Batch(blocks, e);
        } catch (IOException e) {
            return new Batch(blocks, unreadable(e));
        }
    }

    private static TableException unreadable(Exception cause) {
        return new TableException(
                "it is damaged, cut short or unreadable ("
                        + Objects.requireNonNullElse(cause.getMessage(), "it ends early") + ")",
                cause);
    }

    private static IllegalArgumentException named(String source, TableException fault) {
        return new IllegalArgumentException(source + ": " + fault.getMessage(), fault);
    }
}
