package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;

/** An orthonormal basis of the columns accepted so far, with the residual and the leverage that it leaves at each row. */
final class Orthogonaliser {
    private final int rows;
    private final double[][] q;
    private final double[][] byRow;
    private final double[] residual;
    private final double[] leverage;
    private int size;

    Orthogonaliser(double[] y, int capacity) {
        this.rows = y.length;
        this.q = new double[capacity][];
        this.byRow = new double[rows][Kernel.padded(capacity)];
        this.residual = y.clone();
        this.leverage = new double[rows];
    }

    int size() {
        return size;
    }

    double squares(double[] column) {
        return Kernel.BEST.dot(column, column, 0, rows);
    }

    double alongResidual(double[] column) {
        return Kernel.BEST.dot(column, residual, 0, rows);
    }

    /** The root mean square of the weighted residuals that the rows would have if each in turn were left out. */
    double leaveOneOut(double[] weights) {
        double sum = 0;
        for (int row = 0; row < rows; row++) {
            double miss = weights[row] * residual[row] / Math.max(1e-12, 1 - leverage[row]);
            sum += miss * miss;
        }
        return Math.sqrt(sum / rows);
    }

    /** The coordinates of some columns along the basis vectors from {@code first} on; earlier ones may be left at 0. */
    double[][] coordinates(double[][] columns, int count, int first) {
        double[][] coordinates = new double[count][Kernel.padded(size)];
        Matrices.multiply(
                columns,
                byRow,
                coordinates,
                0,
                count,
                0,
                rows,
                first / Kernel.LANES * Kernel.LANES,
                Kernel.padded(size));
        return coordinates;
    }

    /** Removes from each column what the basis spans. */
    void project(double[][] columns) {
        double[][] coordinates = coordinates(columns, columns.length, 0);
        for (double[] row : coordinates) {
            Vectors.scale(row, -1, 0, size);
        }
        Matrices.multiply(coordinates, q, columns, 0, columns.length, 0, size, 0, rows);
    }

    /** Takes over a column that is orthogonal to the basis vectors before {@code first}. */
    void accept(double[] column, int first) {
        for (int k = first; k < size; k++) {
            Vectors.addMultiple(-Kernel.BEST.dot(q[k], column, 0, rows), q[k], column, 0, rows);
        }
        Vectors.scale(column, 1 / Math.sqrt(squares(column)), 0, rows);
        Vectors.addMultiple(-alongResidual(column), column, residual, 0, rows);
        for (int i = 0; i < rows; i++) {
            leverage[i] += column[i] * column[i];
            byRow[i][size] = column[i];
        }
        q[size++] = column;
    }
}
