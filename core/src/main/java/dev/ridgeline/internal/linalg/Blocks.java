package dev.ridgeline.internal.linalg;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.kernel.Scratch;

/** Cuts a table into blocks of {@link Scratch#BLOCK} points, held by column, and works on them with all threads. */
public final class Blocks {
    /** Points that a thread takes at a time. */
    private static final int SHARE = 4 * Scratch.BLOCK;

    private Blocks() {}

    /** Work on the {@code count} points that start at row {@code from}. It may overwrite the block. */
    public interface Task {
        void run(double[][] x, int from, int count, Scratch scratch);
    }

    /** One number for each of a block's first {@code count} points. */
    public interface Values {
        void write(double[][] x, int count, double[] into);
    }

    /** Runs the task over rows, each of which must have one number per input. */
    public static void ofRows(double[][] rows, int inputs, Task task) {
        forEach(rows.length, inputs, (x, from, count, scratch) -> {
            for (int j = 0; j < count; j++) {
                double[] row = rows[from + j];
                if (row.length != inputs) {
                    throw new IllegalArgumentException((rows.length > 1 ? "row " + (from + j + 1) + ": " : "") + "got "
                            + row.length + " numbers for " + inputs + " inputs");
                }
                for (int i = 0; i < inputs; i++) {
                    x[i][j] = row[i];
                }
            }
            task.run(x, from, count, scratch);
        });
    }

    /** Runs the task over a table that is held by column. */
    public static void ofColumns(double[][] columns, Task task) {
        forEach(columns[0].length, columns.length, (x, from, count, scratch) -> {
            task.run(slice(columns, from, count, x), from, count, scratch);
        });
    }

    /** A function's value for each row. */
    public static double[] valuesOfRows(double[][] rows, int inputs, Values function) {
        double[] values = new double[rows.length];
        ofRows(rows, inputs, storing(function, values));
        return values;
    }

    /** A function's value for each point of a table that is held by column. */
    public static double[] valuesOfColumns(double[][] columns, Values function) {
        double[] values = new double[columns[0].length];
        ofColumns(columns, storing(function, values));
        return values;
    }

    private static Task storing(Values function, double[] values) {
        return (x, from, count, scratch) -> {
            double[] block = scratch.vector(Scratch.BLOCK);
            function.write(x, count, block);
            System.arraycopy(block, 0, values, from, count);
        };
    }

    /** Copies some rows of a table that is held by column into a block, and returns the block. */
    public static double[][] slice(double[][] columns, int from, int count, double[][] block) {
        for (int i = 0; i < columns.length; i++) {
            System.arraycopy(columns[i], from, block[i], 0, count);
        }
        return block;
    }

    /** Stores a block's points as new rows of this width, starting at row {@code from}. */
    public static void toRows(double[][] block, int width, int count, double[][] rows, int from) {
        for (int j = 0; j < count; j++) {
            double[] row = new double[width];
            for (int i = 0; i < width; i++) {
                row[i] = block[i][j];
            }
            rows[from + j] = row;
        }
    }

    private static void forEach(int points, int inputs, Task task) {
        Parallel.forRanges(points, SHARE, (first, last) -> {
            for (int from = first; from < last; from += Scratch.BLOCK) {
                try (Scratch scratch = Scratch.open()) {
                    task.run(scratch.block(inputs), from, Math.min(Scratch.BLOCK, last - from), scratch);
                }
            }
        });
    }
}
