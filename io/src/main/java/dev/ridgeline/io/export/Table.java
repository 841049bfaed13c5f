package dev.ridgeline.io.export;

import java.nio.DoubleBuffer;
import java.util.Arrays;

/**
 * Constants that a step reads. Tables with the same content are equal, and are written once.
 *
 * @param role a word for what the numbers are, from which the table is named
 * @param columns the length of a matrix's rows, or 0 for a list
 * @param whole whether the numbers are indices
 */
record Table(String role, DoubleBuffer content, int columns, boolean whole) {
    static Table of(String role, double... numbers) {
        return new Table(role, DoubleBuffer.wrap(numbers), 0, false);
    }

    static Table matrix(String role, double[][] rows) {
        double[] flat = Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray();
        return new Table(role, DoubleBuffer.wrap(flat), rows[0].length, false);
    }

    static Table indices(String role, int[] indices) {
        return new Table(
                role, DoubleBuffer.wrap(Arrays.stream(indices).asDoubleStream().toArray()), 0, true);
    }

    /** The numbers, row by row; not a copy. */
    double[] numbers() {
        return content.array();
    }

    int[] asIndices() {
        return Arrays.stream(numbers()).mapToInt(index -> (int) index).toArray();
    }

    int length() {
        return content.capacity();
    }
}
