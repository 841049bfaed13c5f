package dev.ridgeline.analysis;

import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** The principal axes of a cloud of vectors. */
final class Axes {
    private Axes() {}

    /** The mean outer product of each vector with itself. */
    static double[][] secondMoment(double[][] vectors) {
        int d = vectors[0].length;
        double[][] moment = new double[d][d];
        Matrices.addProduct(Matrices.transposed(vectors, d), vectors, moment, d, vectors.length, d);
        Arrays.stream(moment).forEach(row -> Vectors.scale(row, 1.0 / vectors.length, 0, d));
        return moment;
    }

    static double[] mean(double[][] vectors) {
        return Arrays.stream(Matrices.transposed(vectors, vectors[0].length))
                .mapToDouble(column -> Estimate.meanOf(column).value())
                .toArray();
    }

    static double[][] covariance(double[][] vectors) {
        double[] mean = mean(vectors);
        double[][] centred = Matrices.copy(vectors);
        Arrays.stream(centred).forEach(vector -> Arrays.setAll(vector, i -> vector[i] - mean[i]));
        return secondMoment(centred);
    }

    /** A symmetric matrix's unit eigenvectors by falling eigenvalue, each with its largest component positive. */
    static List<double[]> of(double[][] symmetric) {
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(symmetric.length, true, true);
        if (!eigen.decompose(new DMatrixRMaj(symmetric))) {
            throw new IllegalStateException("the eigenvalues of a symmetric matrix did not converge");
        }
        double[] falling = IntStream.range(0, symmetric.length)
                .mapToDouble(k -> -eigen.getEigenvalue(k).real)
                .toArray();
        return Arrays.stream(Ranks.lowest(falling, falling.length))
                .mapToObj(k -> oriented(eigen.getEigenVector(k).getData()))
                .toList();
    }

    private static double[] oriented(double[] vector) {
        double sign = Math.signum(
                vector[Ranks.lowest(Arrays.stream(vector).map(v -> -Math.abs(v)).toArray())]);
        return Arrays.stream(vector).map(v -> sign * v + 0.0).toArray();
    }
}
