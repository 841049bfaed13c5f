package dev.ridgeline.spark;

import static org.apache.spark.sql.functions.udf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Prediction;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;

/** Spark on this machine alone, and tables for it. */
final class Sessions {
    private Sessions() {}

    static SparkSession.Builder builder(String master) {
        return SparkSession.builder()
                .master(master)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.sql.shuffle.partitions", 2);
    }

    /** One session for all local tests, with two threads and two attempts per task. */
    static SparkSession local() {
        return builder("local[2,2]").getOrCreate();
    }

    /** Rows of a number a in [0, 1), a number b in [1, 2) and a category, with y = exp(a) b, plus 1 for steel. */
    static Dataset<Row> runs(SparkSession spark, int rows, int partitions) {
        return spark.range(0, rows, 1, partitions)
                .selectExpr(
                        "id",
                        "pmod(id * 0.7548776662466927d, 1) as a",
                        "1 + pmod(id * 0.5698402909980532d, 1) as b",
                        "if(id % 3 = 0, 'steel', '温度') as material")
                .selectExpr("*", "exp(a) * b + if(material = 'steel', 1, 0) as y");
    }

    /** The same rows, from tasks whose first attempt fails part of the way through. */
    static Dataset<Row> failingOnce(Dataset<Row> runs) {
        UDF1<Long, Boolean> survives = id -> {
            if (id % 500 == 499) {
                failFirstAttempt();
            }
            return true;
        };
        return runs.where(udf(survives, DataTypes.BooleanType).apply(new Column("id")));
    }

    static void failFirstAttempt() {
        if (TaskContext.get().attemptNumber() == 0) {
            throw new AssertionError("the first attempt fails");
        }
    }

    /** A fit that is quick, and has an error that is far above rounding. */
    static SparkFitter fitter() {
        return SparkFitter.of(Ridgeline.fitter().width(4).steps(20)).sampleRows(600);
    }

    static Surrogate fit(Dataset<Row> runs) {
        return fitter().fit(runs, List.of("a", "b", "material"), List.of("y"));
    }

    /** A row's inputs as the library takes them. */
    static double[] point(Row run) {
        return new double[] {
            run.getDouble(1), run.getDouble(2), run.getString(3).equals("steel") ? 0 : 1
        };
    }

    /** Asserts that a frame's values, intervals and gradients are the library's, to the bit. */
    static void assertPredictedAsByTheLibrary(Surrogate surrogate, Dataset<Row> runs) {
        Dataset<Row> predicted =
                SparkSurrogate.of(surrogate).withGradient().predict(runs).frame();
        assertThat(predicted.columns())
                .containsExactly("id", "a", "b", "material", "y", "y_predicted", "y_low", "y_high", "dy_da", "dy_db");
        assertThat(predicted.collectAsList()).hasSize((int) runs.count()).allSatisfy(row -> {
            Prediction expected = surrogate.predict(point(row));
            double[] gradient = surrogate.gradient(point(row));
            assertThat(IntStream.range(5, 10).mapToDouble(row::getDouble).toArray())
                    .containsExactly(expected.value(), expected.low(), expected.high(), gradient[0], gradient[1]);
        });
    }
}
