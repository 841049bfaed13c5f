package dev.ridgeline.io.table;

import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Consecutive rows of a table as text, without padding, in one array. Rows may differ in width. */
final class Block {
    /** A block this large outweighs the cost of handing it to a thread, and still fits the second-level cache. */
    private static final int FULL_CHARS = 1 << 17;

    private static final int FULL_CELLS = 1 << 15;
    private static final int FULL_ROWS = 2048;

    // How a cell stood in the file. These are bytes because storing a reference for each cell slows reading.
    static final byte PLAIN = 0;
    static final byte QUOTED = 1;

    /** A number that a workbook stores as one, and so with a decimal point. */
    static final byte STORED = 2;

    /** After one space, in a table aligned by spaces: perhaps the second word of a name. */
    static final byte AFTER_ONE_SPACE = 3;

    private char[] chars;
    private int[] bounds;
    private byte[] settings;
    private int[] firsts;
    private int[] widths;
    private long[] lines;
    private int cells;
    private int rows;

    /** An empty block, which starts small. */
    Block() {
        this(1 << 10, 1 << 7, 1 << 4);
    }

    private Block(int charRoom, int cellRoom, int rowRoom) {
        chars = new char[charRoom];
        bounds = new int[cellRoom];
        settings = new byte[cellRoom];
        firsts = new int[rowRoom];
        widths = new int[rowRoom];
        lines = new long[rowRoom];
    }

    /** Some rows of another block, to be read and not changed. */
    Block(Block whole, int from, int to) {
        chars = whole.chars;
        bounds = whole.bounds;
        settings = whole.settings;
        firsts = Arrays.copyOfRange(whole.firsts, from, to);
        widths = Arrays.copyOfRange(whole.widths, from, to);
        lines = Arrays.copyOfRange(whole.lines, from, to);
        rows = to - from;
    }

    /** An empty block with room to be filled with rows like these. */
    Block successor() {
        int room = Math.min(FULL_ROWS, rows + rows / 8) + 1;
        return new Block(Math.min(FULL_CHARS, length()) * 9 / 8 + 1, Math.min(FULL_CELLS, cells) * 9 / 8 + 2, room);
    }

    /** Starts a row, with the number that an editor or a spreadsheet shows for it. */
    void beginRow(long line) {
        if (rows == firsts.length) {
            firsts = Arrays.copyOf(firsts, 2 * rows);
            widths = Arrays.copyOf(widths, 2 * rows);
            lines = Arrays.copyOf(lines, 2 * rows);
        }
        firsts[rows] = cells;
        widths[rows] = 0;
        lines[rows++] = line;
    }

    void add(String text, byte setting) {
        add(text.toCharArray(), 0, text.length(), setting);
    }

    void add(char[] source, int from, int to, byte setting) {
        while (from < to && isPadding(source[from])) {
            from++;
        }
        while (from < to && isPadding(source[to - 1])) {
            to--;
        }
        int end = bounds[cells] + to - from;
        if (end > chars.length || cells + 1 == bounds.length || to - from > Limits.CELL) {
            makeRoom(to - from, end);
        }
        System.arraycopy(source, from, chars, bounds[cells], to - from);
        settings[cells] = setting;
        bounds[++cells] = end;
        widths[rows - 1]++;
    }

    private void makeRoom(int length, int end) {
        if (length > Limits.CELL) {
            throw tooLong(Words.count(Limits.CELL, "character") + " in a cell; is a closing quote missing?");
        }
        requireWithinLimits();
        if (end > chars.length) {
            chars = Arrays.copyOf(chars, 2 * end);
        }
        if (cells + 1 == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
            settings = Arrays.copyOf(settings, bounds.length);
        }
    }

    /** Throws if the last row is too wide or too long. */
    void requireWithinLimits() {
        if (widths[rows - 1] > Limits.COLUMNS) {
            throw tooLong(Words.count(Limits.COLUMNS, "column"));
        }
        if (bounds[cells] - bounds[firsts[rows - 1]] > Limits.ROW) {
            throw tooLong(Words.count(Limits.ROW, "character") + " in a row");
        }
    }

    private TableException tooLong(String limit) {
        return new TableException("row " + lines[rows - 1] + " is past the limit of " + limit);
    }

    /** Spaces of every kind, and the marks that joined files, DOS and fixed-width exports leave behind. */
    private static boolean isPadding(char c) {
        return c <= ' '
                ? Character.isWhitespace(c) || c == 0x1A || c == 0
                : c > '~' && (Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B);
    }

    void dropLastRow() {
        cells = firsts[--rows];
    }

    /** Keeps the rows that pass. The test is asked once for each row, in order, and may look at that row alone. */
    void retain(IntPredicate test) {
        int kept = 0;
        for (int row = 0; row < rows; row++) {
            if (test.test(row)) {
                firsts[kept] = firsts[row];
                widths[kept] = widths[row];
                lines[kept++] = lines[row];
            }
        }
        rows = kept;
    }

    boolean isFull() {
        return rows >= FULL_ROWS || cells >= FULL_CELLS || bounds[cells] >= FULL_CHARS;
    }

    /** The characters in all the rows. */
    int length() {
        return rows == 0 ? 0 : from(rows - 1, widths[rows - 1]) - from(0, 0);
    }

    int rows() {
        return rows;
    }

    long line(int row) {
        return lines[row];
    }

    int width(int row) {
        return widths[row];
    }

    /** The width without the empty cells at the end. */
    int filledWidth(int row) {
        int width = widths[row];
        while (width > 0 && isEmpty(row, width - 1)) {
            width--;
        }
        return width;
    }

    char[] chars() {
        return chars;
    }

    /** Where a cell starts in {@link #chars}. A cell beyond the end of its row is empty. */
    int from(int row, int column) {
        return bounds[firsts[row] + Math.min(column, widths[row])];
    }

    int to(int row, int column) {
        return from(row, column + 1);
    }

    boolean isEmpty(int row, int column) {
        return from(row, column) == to(row, column);
    }

    byte setting(int row, int column) {
        return column < widths[row] ? settings[firsts[row] + column] : PLAIN;
    }

    /** A cell as it stands in the file. */
    String raw(int row, int column) {
        return new String(chars, from(row, column), to(row, column) - from(row, column));
    }

    List<String> rawRow(int row) {
        return IntStream.range(0, widths[row]).mapToObj(c -> raw(row, c)).toList();
    }

    /** A cell's value, or NaN if it is not a number. */
    double number(int row, int column, Notation notation) {
        return notation.parse(chars, from(row, column), to(row, column));
    }
}
