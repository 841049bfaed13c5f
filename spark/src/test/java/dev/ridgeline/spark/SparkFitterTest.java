package dev.ridgeline.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.ShortfallException;
import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Accuracy;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class SparkFitterTest {
    private static final SparkSession SPARK = Sessions.local();
    private static final Dataset<Row> RUNS = Sessions.runs(SPARK, 30_000, 4);
    private static final Surrogate SURROGATE = Sessions.fit(RUNS);

    @Test
    void theStatedErrorIsThatOfAllTheOtherRows() {
        Accuracy stated = SURROGATE.accuracy();
        Row measured = SparkSurrogate.of(SURROGATE)
                .predict(RUNS)
                .frame()
                .selectExpr(
                        "sqrt(avg(pow(y_predicted - y, 2)))",
                        "max(abs(y_predicted - y))",
                        "avg(if(y between y_low and y_high, 1, 0))",
                        "count(y_predicted)")
                .first();
        assertThat(SURROGATE.model().provenance().evaluations()).isEqualTo(600);
        assertThat(stated.points()).isEqualTo(29_400);
        assertThat(stated.rmse()).isCloseTo(measured.getDouble(0), withinPercentage(1));
        assertThat(stated.maxError()).isBetween(0.9 * measured.getDouble(1), measured.getDouble(1));
        assertThat(measured.getDouble(2)).isCloseTo(0.95, within(0.01));
        assertThat(measured.getLong(3)).isEqualTo(30_000);
    }

    @Test
    void neitherPartitionsNorRetriesChangeTheModel() {
        Surrogate again = Sessions.fit(Sessions.failingOnce(Sessions.runs(SPARK, 30_000, 3)));
        assertThat(again.model().provenance()).isEqualTo(SURROGATE.model().provenance());
        assertThat(again.predict(0.3, 1.5, 0)).isEqualTo(SURROGATE.predict(0.3, 1.5, 0));
        assertThat(again.accuracy().rmse()).isCloseTo(SURROGATE.accuracy().rmse(), withinPercentage(1e-10));
    }

    @Test
    void aRareFaultThatTheSampleMissesStillFailsTheTolerance() {
        Dataset<Row> runs = RUNS.selectExpr("a", "if(id = 777, 50, a * a) as y");
        SparkFitter fitter =
                SparkFitter.of(Ridgeline.fitter().degree(2).tolerance(1e-6)).sampleRows(50);
        assertThatThrownBy(() -> fitter.fit(runs, List.of("a"), List.of("y")))
                .isInstanceOfSatisfying(ShortfallException.class, shortfall -> {
                    assertThat(shortfall.best().value(0.5)).isCloseTo(0.25, within(1e-12));
                    assertThat(shortfall.best().accuracy().maxError()).isBetween(49.0, 50.0);
                });
    }

    @Test
    void aRareLevelIsFittedAndRowsWithNullsAreCounted() {
        Dataset<Row> runs =
                RUNS.selectExpr("if(id % 1000 = 999, null, a) as a", "id < 10 as rare", "a + if(id < 10, 5, 0) as y");
        Surrogate surrogate = SparkFitter.of(Ridgeline.fitter().totalDegree(1))
                .sampleRows(100)
                .fit(runs, List.of("a", "rare"), List.of("y"));
        assertThat(surrogate.value(0.5, 1)).isCloseTo(5.5, within(1e-6));
        assertThat(surrogate.model().outputs().get(0).evidence().notes()).anyMatch(note -> note.contains("30 rows"));
    }

    @Test
    void repeatsOfFittedRowsAreNotScored() {
        Dataset<Row> runs = RUNS.selectExpr("id % 40 as a", "id % 40 + b as y");
        Surrogate surrogate =
                SparkFitter.of(Ridgeline.fitter().degree(1)).sampleRows(800).fit(runs, List.of("a"), List.of("y"));
        assertThat(surrogate.accuracy().basis()).isEqualTo(Accuracy.Basis.CROSS_VALIDATED);
    }

    @Test
    void numbersHeldAsTextAreRefusedWithTheRemedy() {
        assertThatThrownBy(() -> Sessions.fit(RUNS.selectExpr("string(a) as a", "b", "material", "y")))
                .hasMessageContainingAll("'a'", "cast it to double");
    }
}
