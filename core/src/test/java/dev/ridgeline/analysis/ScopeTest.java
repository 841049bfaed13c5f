package dev.ridgeline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Samples;
import dev.ridgeline.sampling.Design;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScopeTest {
    @ParameterizedTest
    @CsvSource({"12,1", "12,2", "30,3", "20,10", "100,10", "3000,2", "3000,8", "400,40"})
    void uniformRowsFillTheirBox(int rows, int inputs) {
        for (int seed = 0; seed < 10; seed++) {
            assertThat(filled(draw(rows, seed, random -> random.doubles(inputs).toArray())))
                    .isGreaterThan(0.67);
        }
    }

    @Test
    void gridsAndSweepsFillTheirBox() {
        assertThat(filled(Design.CHEBYSHEV.points(Domain.cube(3, 0, 1), 2000, 0)))
                .isGreaterThan(0.8);
        assertThat(filled(draw(
                        500, 1, random -> random.ints(5, 0, 3).asDoubleStream().toArray())))
                .isGreaterThan(0.8);
        assertThat(filled(draw(500, 1, random -> new double[] {random.nextInt(2), random.nextDouble()})))
                .isGreaterThan(0.8);
    }

    @Test
    void dependentInputsAndHolesDoNot() {
        assertThat(filled(draw(500, 1, random -> {
                    double[] row = random.doubles(10).toArray();
                    row[7] = row[2] + 0.1 * row[7];
                    return row;
                })))
                .as("one pair among many")
                .isLessThan(0.4);
        assertThat(filled(draw(500, 1, random -> {
                    double[] row = random.doubles(8).toArray();
                    row[0] = Arrays.stream(row, 1, 8).sum();
                    return row;
                })))
                .as("a total of the others")
                .isLessThan(0.1);
        assertThat(filled(draw(500, 1, random -> {
                    double angle = random.nextDouble(2 * Math.PI);
                    return new double[] {Math.cos(angle), Math.sin(angle), random.nextDouble()};
                })))
                .as("a ring")
                .isLessThan(0.6);
        assertThat(filled(draw(500, 1, random -> new double[] {random.nextDouble() + 5 * random.nextInt(2)})))
                .as("two clusters")
                .isLessThan(0.4);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 20_000})
    void correlatedRowsGetFiguresOverTheData(int count) {
        // With a correlation of 0.96, x1 - x2 + x3 spans far more over the box than over the rows.
        double[][] rows = draw(count, 2, random -> {
            double x = random.nextGaussian();
            return new double[] {x, 0.96 * x + 0.28 * random.nextGaussian(), 0.4 * random.nextGaussian()};
        });
        Approximant form = Forms.linear(1, -1, 1);
        double[] values = form.values(rows);
        DoubleSummaryStatistics table = Arrays.stream(values).summaryStatistics();
        Model model = Forms.model(Samples.of(rows, values), form);

        Inspection inspection = Inspection.of(model);
        Findings found = inspection.output("y");

        assertThat(inspection.scope()).isEqualTo(Scope.DATA);
        assertThat(found.integral()).isEmpty();
        assertThat(found.mean().error()).isLessThan(0.03);
        assertThat(found.mean().value())
                .isCloseTo(table.getAverage(), within(4 * found.mean().error() + 1e-14));
        assertThat(found.deviation().value()).isCloseTo(Math.sqrt(0.24), within(0.06));
        assertThat(found.maximum().value()).isBetween(0.8 * table.getMax(), table.getMax());
        assertThat(found.sensitivity("x3").first().value()).isCloseTo(0.16 / 0.24, within(0.15));
        assertThat(found.sensitivity("x3").total().value()).isCloseTo(0.16 / 0.24, within(0.2));
        assertThat(found.sensitivity("x1").first().value()).isCloseTo(0, within(0.2));
        assertThat(found.sensitivity("x1").total().value()).isCloseTo(0.28 * 0.28 / 0.24, within(0.12));
        assertThat(Inspection.of(model, Scope.BOX).output("y").maximum().value())
                .isGreaterThan(3 * table.getMax());
    }

    @Test
    void aModelWithoutRowsHasNoFiguresOverThem() {
        Model model = Forms.model(Domain.cube(2, 0, 1), Forms.linear(1, 1));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Inspection.of(model, Scope.DATA))
                .withMessageContaining("keeps no rows");
    }

    private static double filled(double[][] rows) {
        Samples table =
                Samples.of(rows, Arrays.stream(rows).mapToDouble(row -> row[0]).toArray());
        return Filling.of(table.box(), Coverage.of(table).anchors());
    }

    private static double[][] draw(int rows, long seed, Function<SplittableRandom, double[]> row) {
        SplittableRandom random = new SplittableRandom(seed).split();
        return Stream.generate(() -> row.apply(random)).limit(rows).toArray(double[][]::new);
    }
}
