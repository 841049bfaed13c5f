package dev.ridgeline.io.table;

import dev.ridgeline.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns of numbers that grow a block at a time, with no copy of the whole table at any point. */
final class Store {
    /** The share of the heap that a table may take. Beyond it the collector thrashes, and no fit has room. */
    private static final double HEAP_SHARE = 0.6;

    private final List<List<double[]>> pieces;

    /** For each block's first row, the numbers that the user sees; a block without gaps keeps only the first. */
    private final NavigableMap<Integer, long[]> lines = new TreeMap<>();

    private int rows;

    Store(int columns) {
        this.pieces =
                Stream.<List<double[]>>generate(ArrayList::new).limit(columns).toList();
    }

    /** Appends a block's values, given by column. */
    void add(Block block, double[][] values) {
        long lastLine = block.line(block.rows() - 1);
        boolean gapless = lastLine - block.line(0) == block.rows() - 1;
        lines.put(
                rows,
                IntStream.range(0, gapless ? 1 : block.rows())
                        .mapToLong(block::line)
                        .toArray());
        rows += block.rows();
        for (int c = 0; c < values.length; c++) {
            pieces.get(c).add(values[c]);
        }
        if (rows > Limits.ROWS) {
            throw new TableException(
                    "it is past the limit of " + Words.count(Limits.ROWS, "row") + "; fit a sample of them");
        }
        long heap = Runtime.getRuntime().maxMemory();
        if ((pieces.size() + 1.0) * rows * Double.BYTES > HEAP_SHARE * heap) {
            throw new TableException("by row " + lastLine + " it is too large for the " + (heap >> 20)
                    + " MB that Java may use; allow more, as with JAVA_OPTS=-Xmx8g");
        }
    }

    int rows() {
        return rows;
    }

    /** The number that the user sees for a row. */
    long line(int row) {
        Map.Entry<Integer, long[]> block = Objects.requireNonNull(lines.floorEntry(row));
        long[] numbers = block.getValue();
        return numbers.length == 1 ? numbers[0] + row - block.getKey() : numbers[row - block.getKey()];
    }

    /** Joins a column's pieces and lets them go. */
    double[] take(int column) {
        if (rows == 0) {
            throw new TableException("it has a header but no rows of data");
        }
        double[] whole = new double[rows];
        int at = 0;
        for (double[] piece : pieces.get(column)) {
            System.arraycopy(piece, 0, whole, at, piece.length);
            at += piece.length;
        }
        pieces.get(column).clear();
        return whole;
    }
}
