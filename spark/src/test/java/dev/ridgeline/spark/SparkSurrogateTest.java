package dev.ridgeline.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ridgeline.Surrogate;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class SparkSurrogateTest {
    private static final SparkSession SPARK = Sessions.local();
    private static final Dataset<Row> RUNS = Sessions.runs(SPARK, 2000, 3);
    private static final Surrogate SURROGATE = Sessions.fit(RUNS);

    /** One good row, two with a missing input and three outside the domain. */
    private static final String AWKWARD = """
            select * from values ('0.5', 1, ' steel'), (null, 9, 'steel'), ('n/a', 1, 'steel'),
                ('1.5', 1, 'steel'), ('0.5', 1, 'wood'), ('Infinity', 1, 'steel') as t(A, b, material)""";

    @Test
    void predictionsAreTheLibrarysEvenWhenTasksAreRetried() {
        Sessions.assertPredictedAsByTheLibrary(SURROGATE, Sessions.failingOnce(RUNS));
    }

    @Test
    void missingAndOutsideRowsGetNullsAndAreCounted() {
        Predicted predicted = SparkSurrogate.of(SURROGATE).withoutIntervals().predict(SPARK.sql(AWKWARD));
        assertThat(predicted.missing()).isEqualTo(2);
        assertThat(predicted.outside()).isEqualTo(3);
        assertThat(predicted.frame().columns()).containsExactly("A", "b", "material", "y_predicted");
        assertThat(predicted.frame().collectAsList())
                .map(row -> row.get(3))
                .containsExactly(SURROGATE.value(0.5, 1, 0), null, null, null, null, null);
    }

    @Test
    void countsSurviveRetriesAndRepeatedAndPartialActions() {
        Dataset<Row> rows = Sessions.failingOnce(RUNS)
                .selectExpr("if(id % 10 = 0, null, a) as a", "if(id % 100 = 1, 7, b) as b", "material");
        Predicted predicted = SparkSurrogate.of(SURROGATE).predict(rows);
        assertThat(predicted.frame().takeAsList(1)).hasSize(1);
        assertThat(predicted.missing()).isEqualTo(200);
        assertThat(predicted.frame().where("y_low is null").count()).isEqualTo(220);
        assertThat(predicted.missing()).isEqualTo(200);
        assertThat(predicted.outside()).isEqualTo(20);
    }

    @Test
    void theSqlFunctionGivesTheValueOrNull() {
        SparkSurrogate.of(SURROGATE).register(SPARK, "flow");
        assertThat(SPARK.sql("select flow(A, b, material) from (" + AWKWARD + ")")
                        .collectAsList())
                .map(row -> row.get(0))
                .containsExactly(SURROGATE.value(0.5, 1, 0), null, null, null, null, null);
        assertThatThrownBy(() -> SPARK.sql("select flow(1)")).hasStackTraceContaining("[a, b, material]");
    }

    @Test
    void severalOutputsAndAwkwardNamesReachSql() {
        Dataset<Row> runs = RUNS.selectExpr("cast(a as float) as `a.b``c`", "exp(a) as `*/`", "a * a as class");
        Surrogate both = Sessions.fitter().fit(runs, List.of("a.b`c"), List.of("*/", "class"));
        SparkSurrogate.of(both).register(SPARK, "pair");
        Row row = SPARK.sql("select pair(0.5).`*/`, pair(0.5).class").first();
        assertThat(both.outputs(0.5)).containsExactly(row.getDouble(0), row.getDouble(1));
    }

    @Test
    void aMissingOrClashingColumnIsRefusedByName() {
        SparkSurrogate model = SparkSurrogate.of(SURROGATE);
        assertThatThrownBy(() -> model.predict(RUNS.drop("b"))).hasMessageContaining("no column 'b'");
        assertThatThrownBy(() -> model.predict(model.predict(RUNS).frame())).hasMessageContaining("'y_predicted'");
    }
}
