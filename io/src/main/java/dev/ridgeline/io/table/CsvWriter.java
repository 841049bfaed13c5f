package dev.ridgeline.io.table;

import dev.ridgeline.model.Domain;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import tools.jackson.core.io.NumberOutput;

/**
 * Writes CSV in UTF-8. Numbers have the fewest digits that read back to the same bits. Text that a spreadsheet would
 * run as a formula, such as {@code =1+1}, gets an apostrophe in front, which {@link Table} takes off again.
 *
 * <p>Nothing reaches the stream for certain until {@link #flush}. The stream is never closed.
 */
public final class CsvWriter implements Flushable {
    private static final int BUFFER = 1 << 16;

    private final OutputStream out;
    private byte[] buffer = new byte[2 * BUFFER];
    private int size;
    private int cells;
    private int rowStart;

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
        startCell(NumberOutput.MAX_DOUBLE_BYTES);
        if (Double.isInfinite(value)) {
            put(value > 0 ? "Infinity" : "-Infinity");
        } else if (!Double.isNaN(value)) {
            size = NumberOutput.outputDouble(value, buffer, size);
        }
        return this;
    }

    /** Adds text to the row. */
    public CsvWriter text(String text) {
        boolean number = Notation.POINT.isPlain(text.toCharArray(), 0, text.length());
        String cell = number ? text : Cells.guarded(text);
        startCell(0);
        put(needsQuotes(cell) ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
        return this;
    }

    /** Adds a cell whose characters are known to be a plain number. */
    void digits(char[] text, int from, int to) {
        startCell(to - from);
        for (int i = 0; i < to - from; i++) {
            buffer[size + i] = (byte) text[from + i];
        }
        size += to - from;
    }

    public void endRow() throws IOException {
        if (size == rowStart) {
            put("\"\"");
        }
        reserve(1);
        buffer[size++] = '\n';
        cells = 0;
        rowStart = size;
        if (size >= BUFFER) {
            drain();
        }
    }

    @Override
    public void flush() throws IOException {
        drain();
        out.flush();
    }

    /** Any reader's separator is quoted, and so is a start that would make the row a comment. */
    private static boolean needsQuotes(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if ((i == 0 ? ",;|\t\"\r\n#%/" : ",;|\t\"\r\n").indexOf(cell.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private void startCell(int length) {
        reserve(length + 1);
        if (cells++ > 0) {
            buffer[size++] = ',';
        }
    }

    private void put(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        reserve(bytes.length);
        System.arraycopy(bytes, 0, buffer, size, bytes.length);
        size += bytes.length;
    }

    private void reserve(int length) {
        if (size + length > buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * (size + length));
        }
    }

    private void drain() throws IOException {
        out.write(buffer, 0, size);
        rowStart -= size;
        size = 0;
    }
}
