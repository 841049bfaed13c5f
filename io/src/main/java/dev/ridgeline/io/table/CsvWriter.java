package dev.ridgeline.io.table;

import dev.ridgeline.model.Domain;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;

/**
 * Writes CSV in UTF-8. Numbers have the fewest digits that read back to the same bits. Text that a spreadsheet would
 * run as a formula, such as {@code =1+1}, gets an apostrophe in front, which {@link Table} takes off again.
 *
 * <p>Nothing reaches the stream for certain until {@link #flush}. The stream is never closed.
 */
public final class CsvWriter implements Flushable {
    private static final int BUFFER = 1 << 16;

    private final OutputStream out;
    private final CsvRows rows = new CsvRows(BUFFER);

    public CsvWriter(OutputStream out) {
        this.out = out;
    }

    /** Writes a whole row of text. */
    public void header(List<String> names) throws IOException {
        names.forEach(this::text);
        endRow();
    }

    /** Writes a whole row of inputs, with each category's level by name, and then any further numbers. */
    public void row(Domain domain, double[] point, double... more) throws IOException {
        for (int i = 0; i < point.length; i++) {
            if (domain.input(i).isCategory()) {
                text(domain.input(i).levels().get((int) point[i]));
            } else {
                number(point[i]);
            }
        }
        Arrays.stream(more).forEach(this::number);
        endRow();
    }

    /** Adds a number to the row. NaN makes an empty cell. */
    public CsvWriter number(double value) {
        rows.number(value);
        return this;
    }

    /** Adds text to the row. */
    public CsvWriter text(String text) {
        rows.text(text);
        return this;
    }

    public void endRow() throws IOException {
        rows.endRow();
        if (rows.size() >= BUFFER) {
            out.write(rows.take());
        }
    }

    @Override
    public void flush() throws IOException {
        out.write(rows.take());
        out.flush();
    }
}
