package dev.ridgeline.internal.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FactorisationTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 25, 103})
    void gramCholeskyAndQrMatchEjml(int size) {
        SplittableRandom random = new SplittableRandom(size);
        int rows = 8 * size + 5;
        double[][] columns = Stream.generate(() -> random.doubles(rows, -1, 1).toArray())
                .limit(size)
                .toArray(double[][]::new);
        double[] y = random.doubles(rows).toArray();
        double[][] gram = Matrices.square(size);
        Matrices.addGram(columns, size, rows, gram);
        Cholesky cholesky = new Cholesky(size);
        assertThat(cholesky.factor(gram, 4)).isTrue();

        DMatrixRMaj a = new DMatrixRMaj(columns);
        DMatrixRMaj inverse = CommonOps_DDRM.multTransB(a, a, null);
        CommonOps_DDRM.addEquals(inverse, 4, CommonOps_DDRM.identity(size));
        assertThat(cholesky.logDeterminant()).isCloseTo(Math.log(CommonOps_DDRM.det(inverse)), within(1e-9));
        assertThat(CommonOps_DDRM.invert(inverse)).isTrue();
        DMatrixRMaj right = CommonOps_DDRM.mult(a, new DMatrixRMaj(y), null);
        double[] solution = CommonOps_DDRM.mult(inverse, right, null).data;

        assertThat(cholesky.solve(right.data)).containsExactly(solution, within(1e-12));
        assertThat(Qr.solve((from, count, into) -> Blocks.slice(columns, from, count, into), size, y, 2))
                .containsExactly(solution, within(1e-12));
        assertThat(cholesky.inverseDiagonal())
                .containsExactly(
                        IntStream.range(0, size)
                                .mapToDouble(i -> inverse.get(i, i))
                                .toArray(),
                        within(1e-13));
        cholesky.invertInto(gram);
        assertThat(Arrays.copyOf(gram[size - 1], size))
                .containsExactly(CommonOps_DDRM.extractRow(inverse, size - 1, null).data, within(1e-13));
    }

    @Test
    void anIndefiniteMatrixIsRefused() {
        assertThat(new Cholesky(2).factor(new double[][] {{1, 0}, {2, 1}}, 0)).isFalse();
    }
}
