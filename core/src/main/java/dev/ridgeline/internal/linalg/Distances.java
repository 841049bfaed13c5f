package dev.ridgeline.internal.linalg;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.kernel.Scratch;
import java.util.Arrays;

/** Squared distances to fixed centres, as |c|^2 - 2 c.x + |x|^2, so that a block of points is one matrix product. */
public final class Distances {
    /** The most centres that a block is measured against at a time: whole tiles, which stay in the first-level cache. */
    public static final int STRIP = 18;

    private static final double[] ZEROS = new double[STRIP];

    private final int count;
    private final int dimension;
    private final double[][] byCentre;
    private final double[][] byAxis;

    /** Prepares for these centres, one per row, which should be of order one. */
    public Distances(double[][] centres, int dimension) {
        this.count = centres.length;
        this.dimension = dimension;
        this.byCentre = new double[count][dimension + 2];
        for (int c = 0; c < count; c++) {
            for (int i = 0; i < dimension; i++) {
                byCentre[c][i] = -2 * centres[c][i];
                byCentre[c][dimension] += centres[c][i] * centres[c][i];
            }
            byCentre[c][dimension + 1] = 1;
        }
        this.byAxis = new double[dimension + 2][Kernel.padded(count)];
        Matrices.transpose(byCentre, count, dimension + 2, byAxis);
    }

    /** Writes the squared distance from one point to each centre. Rounding may leave one just below zero. */
    public void from(double[] x, double[] into, Scratch scratch) {
        from(x, count, into, scratch);
    }

    /** The same for the first few centres, whose number may be {@link Kernel#padded}. */
    public void from(double[] x, int centres, double[] into, Scratch scratch) {
        double[] lifted = scratch.zeros(dimension + 2);
        for (int i = 0; i < dimension; i++) {
            lifted[i] = x[i];
            lifted[dimension + 1] += x[i] * x[i];
        }
        lifted[dimension] = 1;
        Arrays.fill(into, 0, centres, 0);
        Kernel.BEST.combine(lifted, byAxis, into, 0, dimension + 2, 0, centres);
    }

    /** A block of points in the shape that {@link #fromLifted} takes. */
    public double[][] lift(double[][] x, int points, Scratch scratch) {
        double[][] lifted = scratch.block(dimension + 2);
        double[] squares = lifted[dimension + 1];
        Arrays.fill(lifted[dimension], 1);
        Arrays.fill(squares, 0);
        for (int i = 0; i < dimension; i++) {
            double[] axis = x[i];
            System.arraycopy(axis, 0, lifted[i], 0, points);
            for (int j = 0; j < points; j++) {
                squares[j] += axis[j] * axis[j];
            }
        }
        return lifted;
    }

    /** Sets {@code into[c - first][j]} to the squared distance from point j to centre c, for c below {@code last}. */
    public void fromLifted(double[][] lifted, int points, int first, int last, double[][] into) {
        Kernel.BEST.affine(Arrays.copyOfRange(byCentre, first, last), ZEROS, lifted, into, dimension + 2, points);
    }
}
