package dev.ridgeline.theory;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Samples;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The two rows with the largest |y_i - y_j| / |x_i - x_j|. If the data are free of noise, C_f is at least that slope.
 * No table bounds C_f from above: a fast oscillation that vanishes at every row would raise it at will.
 *
 * @param slope infinite if two rows have the same inputs and different outputs, which shows noise
 * @param first the index of one row
 * @param compared how many rows were compared; a subset still gives a valid lower bound
 */
public record SteepestPair(double slope, int first, int second, int compared) {
    /** Keeps the search over all pairs to about a second. */
    private static final double MOST_WORK = 4e9;

    /** The steepest pair for the first output, among rows that share their categories. */
    public static SteepestPair of(Samples samples) {
        int[] present = IntStream.range(0, samples.rows())
                .filter(row -> !Double.isNaN(samples.y()[0][row]))
                .toArray();
        int size = (int) Math.min(present.length, Math.sqrt(2 * MOST_WORK / (samples.x().length + 4)));
        int[] rows = Arrays.stream(Vectors.evenlySpaced(size, present.length))
                .map(i -> present[i])
                .toArray();
        Samples picked = samples.pick(rows);
        return Parallel.map(size, i -> from(picked, i, rows)).stream()
                .max(Comparator.comparingDouble(SteepestPair::slope))
                .orElse(new SteepestPair(0, 0, 0, 0));
    }

    /** The steepest pair of row i and an earlier one. */
    private static SteepestPair from(Samples samples, int i, int[] rows) {
        try (Scratch scratch = Scratch.open()) {
            double[] squares = scratch.zeros(rows.length);
            for (int axis = 0; axis < samples.x().length; axis++) {
                // Another level is so far away that the square overflows, and the slope is zero.
                double stretch = samples.box().input(axis).isCategory() ? Double.MAX_VALUE : 1;
                addSquares(samples.x()[axis], i, stretch, squares);
            }
            double[] y = samples.y()[0];
            double steepest = 0;
            int other = i;
            for (int j = 0; j < i; j++) {
                double rise = (y[j] - y[i]) * (y[j] - y[i]);
                if (rise > steepest * squares[j]) {
                    steepest = rise / squares[j];
                    other = j;
                }
            }
            return new SteepestPair(Math.sqrt(steepest), rows[other], rows[i], rows.length);
        }
    }

    private static void addSquares(double[] column, int i, double stretch, double[] squares) {
        double own = column[i];
        for (int j = 0; j < i; j++) {
            double gap = (column[j] - own) * stretch;
            squares[j] += gap * gap;
        }
    }
}
