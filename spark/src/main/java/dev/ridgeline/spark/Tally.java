package dev.ridgeline.spark;

import static dev.ridgeline.model.Approximant.BLOCK;

import dev.ridgeline.model.Model;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.IntStream;

/**
 * One output's errors over some rows.
 *
 * @param norm the root of the sum of their squares, which unlike that sum cannot overflow
 */
record Tally(long rows, double norm, double largest) implements Serializable {
    static final Tally NONE = new Tally(0, 0, 0);

    /** A tally per output, over rows that hold the inputs and then the outputs. A NaN output is passed over. */
    static Tally[] of(Model model, Iterator<double[]> rows) {
        int d = model.domain().dimension();
        Tally[] tallies = new Tally[model.outputs().size()];
        Arrays.fill(tallies, NONE);
        double[][] block = new double[d + tallies.length][BLOCK];
        double[] predicted = new double[BLOCK];
        while (rows.hasNext()) {
            int count = 0;
            for (; count < BLOCK && rows.hasNext(); count++) {
                double[] row = rows.next();
                for (int c = 0; c < row.length; c++) {
                    block[c][count] = row[c];
                }
            }
            for (int k = 0; k < tallies.length; k++) {
                model.outputs().get(k).form().evaluate(block, count, predicted);
                tallies[k] = tallies[k].plus(of(predicted, block[d + k], count));
            }
        }
        return tallies;
    }

    private static Tally of(double[] predicted, double[] actual, int count) {
        double[] errors = IntStream.range(0, count)
                .filter(j -> !Double.isNaN(actual[j]))
                .mapToDouble(j -> Math.abs(predicted[j] - actual[j]))
                .toArray();
        double largest = Arrays.stream(errors).max().orElse(0);
        double squares = Arrays.stream(errors)
                .map(e -> e == largest ? 1 : (e / largest) * (e / largest))
                .sum();
        return new Tally(errors.length, largest * Math.sqrt(squares), largest);
    }

    Tally plus(Tally other) {
        return new Tally(rows + other.rows, Math.hypot(norm, other.norm), Math.max(largest, other.largest));
    }

    double rmse() {
        return norm / Math.sqrt((double) rows);
    }
}
