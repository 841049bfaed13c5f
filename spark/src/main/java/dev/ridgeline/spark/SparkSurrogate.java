package dev.ridgeline.spark;

import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Model;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * A surrogate's predictions for DataFrames and SQL. They are the library's own, to the bit. A row with a missing input,
 * or outside the domain, gets nulls.
 *
 * <pre>{@code
 * Predicted predicted = SparkSurrogate.of(flow).withGradient().predict(designs);
 * predicted.frame().write().parquet("predicted");
 * predicted.outside();
 * }</pre>
 */
public final class SparkSurrogate {
    private final Model model;
    private final Results results;

    private SparkSurrogate(Model model, Results results) {
        this.model = model;
        this.results = results;
    }

    /** Gives each output's value and prediction interval. */
    public static SparkSurrogate of(Surrogate surrogate) {
        return new SparkSurrogate(surrogate.model(), new Results(true, false));
    }

    /** Also gives the derivative with respect to each numeric input, as dNAME_dINPUT. */
    public SparkSurrogate withGradient() {
        return new SparkSurrogate(model, new Results(results.intervals(), true));
    }

    /** Leaves out NAME_low and NAME_high, which cost more than a small model's value. */
    public SparkSurrogate withoutIntervals() {
        return new SparkSurrogate(model, new Results(false, results.gradient()));
    }

    /** Adds predictions to a DataFrame whose columns include the inputs, matched by name. */
    public Predicted predict(Dataset<Row> frame) {
        return new Predicted(frame, model, results);
    }

    /** Registers a SQL function with an argument per input. It gives the value, or a struct of several outputs. */
    public void register(SparkSession spark, String name) {
        SqlFunction.register(model, spark, name);
    }
}
