package dev.ridgeline.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;

class KernelTest {
    private static final int[] AWKWARD = {1, 3, 4, 7, 8, 13, 17, 25, 33, 149};
    private static final Kernel SCALAR = new ScalarKernel();
    private static final Kernel VECTOR = Kernel.BEST;

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void theVectorModuleSelectsTheVectorKernel() {
        assertThat(VECTOR).isNotInstanceOf(ScalarKernel.class);
    }

    @Test
    void bothProductsMatchEjmlAndEachOther() {
        for (int rows : AWKWARD) {
            for (int depth : new int[] {1, 5, 197}) {
                for (int columns : AWKWARD) {
                    double[][] a = matrix(rows, depth);
                    double[][] b = matrix(depth, columns);
                    double[][] scalar = new double[rows][columns];
                    double[][] vector = new double[rows][columns];
                    SCALAR.multiply(a, b, scalar, 0, rows, 0, depth, 0, columns);
                    VECTOR.multiply(a, b, vector, 0, rows, 0, depth, 0, columns);
                    assertThat(vector).isDeepEqualTo(scalar);
                    assertThat(new DMatrixRMaj(vector).data)
                            .containsExactly(
                                    CommonOps_DDRM.mult(new DMatrixRMaj(a), new DMatrixRMaj(b), null).data,
                                    within(1e-12));
                }
            }
        }
    }

    @Test
    void anAffineMapIgnoresWhatItsResultHeldAndKeepsToItsColumns() {
        for (int rows : AWKWARD) {
            for (int columns : AWKWARD) {
                double[][] a = matrix(rows, 197);
                double[][] b = matrix(197, columns);
                double[] offsets = matrix(1, rows)[0];
                double[][] vector = matrix(rows, columns + 1);
                double[][] expected = Arrays.stream(vector).map(double[]::clone).toArray(double[][]::new);
                IntStream.range(0, rows).forEach(i -> Arrays.fill(expected[i], 0, columns, offsets[i]));
                SCALAR.multiply(a, b, expected, 0, rows, 0, 197, 0, columns);
                VECTOR.affine(a, offsets, b, vector, 197, columns);
                assertThat(vector).isDeepEqualTo(expected);
            }
        }
    }

    @Test
    void aLowerProductMatchesTheWholeOneUpToTheDiagonal() {
        for (int size : AWKWARD) {
            double[][] a = matrix(size, 5);
            double[][] b = matrix(5, Kernel.padded(size));
            double[][] whole = new double[size][size];
            SCALAR.multiply(a, b, whole, size / 3, size, 1, 5, 0, size);
            for (Kernel kernel : List.of(SCALAR, VECTOR)) {
                double[][] lower = new double[size][Kernel.padded(size)];
                kernel.multiplyLower(a, b, lower, size / 3, size, 1, 5);
                for (int i = 0; i < size; i++) {
                    assertThat(lower[i]).startsWith(Arrays.copyOf(whole[i], i + 1));
                }
            }
        }
    }

    @Test
    void tanhIsGoodToSixUlpAtEveryScale() {
        double[] x = DoubleStream.generate(() -> random.nextGaussian() * Math.pow(10, random.nextDouble(-12, 2)))
                .limit(5003)
                .toArray();
        double[] scalar = x.clone();
        double[] vector = x.clone();
        SCALAR.tanh(scalar, x.length);
        VECTOR.tanh(vector, x.length);
        assertThat(vector).isEqualTo(scalar);
        assertThat(IntStream.range(0, x.length)
                        .mapToDouble(i -> Math.abs(vector[i] - Math.tanh(x[i])) / Math.ulp(Math.tanh(x[i])))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(6);
    }

    @Test
    void decayIsTheExponential() {
        double[] x = random.doubles(1001, -60, 0).toArray();
        for (Kernel kernel : List.of(SCALAR, VECTOR)) {
            double[] y = x.clone();
            kernel.decay(y, y.length);
            assertThat(y).containsExactly(Arrays.stream(x).map(Math::exp).toArray(), within(3e-16));
        }
    }

    @Test
    void dotAndClenshawAgreeAtAwkwardLengths() {
        for (int length : AWKWARD) {
            double[][] v = matrix(3, length);
            assertThat(VECTOR.dot(v[0], v[1], 0, length))
                    .isEqualTo(SCALAR.dot(v[0], v[1], 0, length))
                    .isCloseTo(
                            IntStream.range(0, length)
                                    .mapToDouble(i -> v[0][i] * v[1][i])
                                    .sum(),
                            within(1e-13));
            double[] scalar = new double[length];
            double[] vector = new double[length];
            SCALAR.clenshaw(v[0], v[2], scalar, length);
            VECTOR.clenshaw(v[0], v[2], vector, length);
            assertThat(vector).isEqualTo(scalar);
            assertThat(vector[0])
                    .isCloseTo(
                            IntStream.range(0, length)
                                    .mapToDouble(n -> v[0][n] * Math.cos(n * Math.acos(v[2][0])))
                                    .sum(),
                            within(1e-11));
        }
    }

    private double[][] matrix(int rows, int columns) {
        return Stream.generate(() -> random.doubles(columns, -1, 1).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }
}
