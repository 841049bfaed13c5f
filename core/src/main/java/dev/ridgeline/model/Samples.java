package dev.ridgeline.model;

import dev.ridgeline.internal.linalg.Matrices;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table of a function's results, held by column. The arrays are shared, not copied.
 *
 * @param box the inputs, with bounds that hold every row
 * @param x one array per input; a category holds the indices of its levels
 * @param y one array per output; NaN marks a row that this output lacks
 */
public record Samples(Domain box, double[][] x, List<String> outputNames, double[][] y) {
    public Samples {
        outputNames = List.copyOf(outputNames);
        if (x.length != box.dimension() || y.length != outputNames.size() || y.length == 0) {
            throw new IllegalArgumentException("there are " + box.dimension() + " input and " + outputNames.size()
                    + " output names for " + x.length + " inputs and " + y.length + " outputs");
        }
        Set<String> names = new HashSet<>(box.names());
        for (int k = 0; k < y.length; k++) {
            if (!names.add(outputNames.get(k))) {
                throw new IllegalArgumentException("output '" + outputNames.get(k) + "' shares its name with a column");
            }
            requireRows(y[k], x[0].length, outputNames.get(k));
            for (int row = 0; row < y[k].length; row++) {
                if (Double.isInfinite(y[k][row])) {
                    throw new IllegalArgumentException("row " + (row + 1) + ", output '" + outputNames.get(k) + "': "
                            + y[k][row] + " is not finite");
                }
            }
        }
        for (int i = 0; i < x.length; i++) {
            Input input = box.input(i);
            requireRows(x[i], x[0].length, input.name());
            for (int row = 0; row < x[i].length; row++) {
                if (!input.contains(x[i][row])) {
                    throw new IllegalArgumentException("row " + (row + 1) + ", " + input.refusal(x[i][row]));
                }
            }
        }
    }

    /** Samples from rows of inputs named x1, x2, ... and one output named y. */
    public static Samples of(double[][] rows, double[] values) {
        double[][] x = columns(rows);
        List<String> names =
                IntStream.range(0, x.length).mapToObj(Domain::defaultName).toList();
        return new Samples(boxOf(names, x), x, List.of("y"), new double[][] {values});
    }

    /** The columns of a table given by rows, which must be equally long. */
    public static double[][] columns(double[][] rows) {
        if (rows.length == 0) {
            throw new IllegalArgumentException("the table has no rows");
        }
        for (int row = 0; row < rows.length; row++) {
            if (rows[row].length != rows[0].length) {
                throw new IllegalArgumentException(
                        "row " + (row + 1) + " has " + rows[row].length + " numbers, but row 1 has " + rows[0].length);
            }
        }
        return Matrices.transposed(rows, rows[0].length);
    }

    /** The smallest box around these named columns. */
    public static Domain boxOf(List<String> names, double[][] x) {
        if (names.size() != x.length) {
            throw new IllegalArgumentException("there are " + names.size() + " names for " + x.length + " inputs");
        }
        return new Domain(IntStream.range(0, x.length)
                .mapToObj(i -> rangeOf(names.get(i), x[i]))
                .toList());
    }

    /** The numeric input that just holds a column. */
    public static Input rangeOf(String name, double[] column) {
        requireFinite(name, column);
        DoubleSummaryStatistics range = Arrays.stream(column).summaryStatistics();
        return Input.numeric(name, range.getMin(), range.getMax());
    }

    /** Throws, naming the row, unless every value is finite. */
    public static void requireFinite(String name, double[] column) {
        for (int row = 0; row < column.length; row++) {
            if (!Double.isFinite(column[row])) {
                throw new IllegalArgumentException(
                        "row " + (row + 1) + ", column '" + name + "': " + column[row] + " is not a finite number");
            }
        }
    }

    public int rows() {
        return x[0].length;
    }

    /** The inputs of one row. */
    public double[] row(int index) {
        return Arrays.stream(x).mapToDouble(column -> column[index]).toArray();
    }

    /** The given rows, in the same box. */
    public Samples pick(int[] rows) {
        return new Samples(box, Matrices.pick(x, rows), outputNames, Matrices.pick(y, rows));
    }

    /** One output, with the rows that have it. */
    public Samples output(int index) {
        Samples one = new Samples(box, x, List.of(outputNames.get(index)), new double[][] {y[index]});
        int[] present = IntStream.range(0, rows())
                .filter(row -> !Double.isNaN(y[index][row]))
                .toArray();
        return present.length == rows() ? one : one.pick(present);
    }

    /** The SHA-256 of the numbers, column by column, in hexadecimal. */
    public String digest() {
        try {
            MessageDigest sha = MessageDigest.getInstance("SHA-256");
            ByteBuffer bytes = ByteBuffer.allocate(rows() * Double.BYTES);
            Stream.concat(Arrays.stream(x), Arrays.stream(y)).forEach(column -> {
                bytes.asDoubleBuffer().put(column);
                sha.update(bytes.clear());
                bytes.clear();
            });
            return HexFormat.of().formatHex(sha.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void requireRows(double[] column, int rows, String name) {
        if (column.length != rows) {
            throw new IllegalArgumentException(
                    "column '" + name + "' has " + column.length + " values for " + rows + " rows");
        }
    }
}
