package dev.ridgeline.model;

import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Blocks;

/**
 * An immutable function of several numbers: a Chebyshev series, a network, a {@link Sum} or a {@link Transformed}.
 *
 * <p>A form evaluates wherever it is asked; a surrogate checks the domain. A block holds up to {@link #BLOCK} points by
 * column, so that {@code x[i][j]} is input i of point j, in arrays of at least that length. A point has the same value,
 * to the bit, alone and in any block.
 */
public interface Approximant {
    /** The most points in a block. */
    int BLOCK = Scratch.BLOCK;

    int inputs();

    /** The count of fitted numbers. */
    int parameters();

    /** A few words on the form and its size, such as "tanh network 12x8". */
    String summary();

    /** The value at the first {@link #inputs} numbers of x, with no check and no allocation. */
    double at(double[] x);

    /** Writes the values of a block's first {@code count} points. */
    void evaluate(double[][] x, int count, double[] values);

    /** Writes the values of a block's first {@code count} points, and their gradients as a block. */
    void differentiate(double[][] x, int count, double[] values, double[][] gradients);

    /** The value and the first two derivatives at a point. */
    Jet jet(double[] x);

    /** The computation as array operations on the given point. */
    Node describe(Node x);

    /** The value at a point. */
    default double value(double... x) {
        return at(requireLength(x, inputs()));
    }

    /** The gradient at a point. */
    default double[] gradient(double... x) {
        return gradients(new double[][] {x})[0];
    }

    /** The value for each row, on all threads. */
    default double[] values(double[][] rows) {
        return Blocks.valuesOfRows(rows, inputs(), this::evaluate);
    }

    /** The gradient for each row, on all threads. */
    default double[][] gradients(double[][] rows) {
        double[][] gradients = new double[rows.length][];
        Blocks.ofRows(rows, inputs(), (x, from, count, scratch) -> {
            double[][] block = scratch.block(inputs());
            differentiate(x, count, scratch.vector(BLOCK), block);
            Blocks.toRows(block, inputs(), count, gradients, from);
        });
        return gradients;
    }

    /** The value for each point of a table that is held by column, on all threads. */
    default double[] valuesOfColumns(double[][] columns) {
        return Blocks.valuesOfColumns(columns, this::evaluate);
    }

    /** Returns the point, or throws if it does not have one number per input. */
    static double[] requireLength(double[] point, int inputs) {
        if (point.length != inputs) {
            throw new IllegalArgumentException("got " + point.length + " numbers for " + inputs + " inputs");
        }
        return point;
    }
}
