package dev.ridgeline.io.table;

import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Prediction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A model's values and intervals for the rows of one block, by output and then row. NaN marks a row left out. */
record Estimates(double[][] value, double[][] low, double[][] high, double[][][] gradient) {
    /**
     * Evaluates the rows that are not left out.
     *
     * @param x the inputs by column
     * @param measured where to measure each row's distance from the data, which is not x if x was clamped
     */
    static Estimates of(Model model, double[][] x, double[][] measured, BitSet leftOut, boolean withGradient) {
        int outputs = model.outputs().size();
        int d = model.domain().dimension();
        int rows = x[0].length;
        Estimates all = new Estimates(
                blank(outputs, rows),
                blank(outputs, rows),
                blank(outputs, rows),
                IntStream.range(0, outputs)
                        .mapToObj(k -> blank(withGradient ? d : 0, rows))
                        .toArray(double[][][]::new));
        int[] kept = IntStream.range(0, rows).filter(row -> !leftOut.get(row)).toArray();
        for (int from = 0; from < kept.length; from += Approximant.BLOCK) {
            all.fill(
                    model,
                    x,
                    measured,
                    Arrays.copyOfRange(kept, from, Math.min(kept.length, from + Approximant.BLOCK)));
        }
        return all;
    }

    /** The nearest points of the domain, for the inputs by column. */
    static double[][] clamped(Domain domain, double[][] x) {
        double[][] inside = new double[domain.dimension()][];
        for (int i = 0; i < inside.length; i++) {
            Input input = domain.input(i);
            inside[i] = Arrays.stream(x[i])
                    .map(v -> Math.max(input.lower(), Math.min(input.upper(), v)))
                    .toArray();
        }
        return inside;
    }

    private void fill(Model model, double[][] x, double[][] measured, int[] rows) {
        int d = model.domain().dimension();
        try (Scratch scratch = Scratch.open()) {
            double[][] points = gather(x, rows, scratch.block(d), d);
            double[][] slopes = scratch.block(d);
            double[] values = scratch.vector(Approximant.BLOCK);
            double[] distances = scratch.vector(Approximant.BLOCK);
            model.coverage()
                    .distances(
                            measured == x ? points : gather(measured, rows, scratch.block(d), d),
                            rows.length,
                            distances);
            for (int k = 0; k < value.length; k++) {
                Output output = model.outputs().get(k);
                if (gradient[k].length > 0) {
                    output.form().differentiate(points, rows.length, values, slopes);
                    scatter(slopes, rows, gradient[k]);
                } else {
                    output.form().evaluate(points, rows.length, values);
                }
                for (int j = 0; j < rows.length; j++) {
                    Prediction prediction = output.accuracy().band().around(values[j], distances[j]);
                    value[k][rows[j]] = prediction.value();
                    low[k][rows[j]] = prediction.low();
                    high[k][rows[j]] = prediction.high();
                }
            }
        }
    }

    /** Whether every output has a finite value for a row. */
    boolean isFinite(int row) {
        for (double[] output : value) {
            if (!Double.isFinite(output[row])) {
                return false;
            }
        }
        return true;
    }

    private static double[][] gather(double[][] columns, int[] rows, double[][] into, int count) {
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < rows.length; j++) {
                into[i][j] = columns[i][rows[j]];
            }
        }
        return into;
    }

    private static void scatter(double[][] block, int[] rows, double[][] columns) {
        for (int i = 0; i < columns.length; i++) {
            for (int j = 0; j < rows.length; j++) {
                columns[i][rows[j]] = block[i][j];
            }
        }
    }

    private static double[][] blank(int columns, int rows) {
        double[][] values = new double[columns][rows];
        Arrays.stream(values).forEach(column -> Arrays.fill(column, Double.NaN));
        return values;
    }
}
