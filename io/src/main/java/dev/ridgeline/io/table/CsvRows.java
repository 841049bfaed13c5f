package dev.ridgeline.io.table;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import tools.jackson.core.io.NumberOutput;

/** Rows of CSV, built in memory as UTF-8. */
final class CsvRows {
    /** Bytes that a number and its comma take, at most. */
    static final int NUMBER = 25;

    private byte[] bytes;
    private int size;
    private int cells;
    private int rowStart;

    CsvRows(int capacity) {
        this.bytes = new byte[capacity];
    }

    /** NaN makes an empty cell. */
    void number(double value) {
        startCell(NumberOutput.MAX_DOUBLE_BYTES);
        if (Double.isInfinite(value)) {
            put(value > 0 ? "Infinity" : "-Infinity");
        } else if (!Double.isNaN(value)) {
            size = NumberOutput.outputDouble(value, bytes, size);
        }
    }

    void text(String text) {
        boolean number = Notation.POINT.isPlain(text.toCharArray(), 0, text.length());
        String cell = number ? text : Cells.guarded(text);
        startCell(0);
        put(needsQuotes(cell) ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
    }

    /** Adds a cell whose characters are known to be a plain number. */
    void digits(char[] text, int from, int to) {
        startCell(to - from);
        for (int i = 0; i < to - from; i++) {
            bytes[size + i] = (byte) text[from + i];
        }
        size += to - from;
    }

    void endRow() {
        if (size == rowStart) {
            put("\"\"");
        }
        reserve(1);
        bytes[size++] = '\n';
        cells = 0;
        rowStart = size;
    }

    int size() {
        return size;
    }

    /** Hands over what has been built, and forgets it. */
    byte[] take() {
        byte[] built = Arrays.copyOf(bytes, size);
        rowStart -= size;
        size = 0;
        return built;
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
            bytes[size++] = ',';
        }
    }

    private void put(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        reserve(encoded.length);
        System.arraycopy(encoded, 0, bytes, size, encoded.length);
        size += encoded.length;
    }

    private void reserve(int length) {
        if (size + length > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + length));
        }
    }
}
