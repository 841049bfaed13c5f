package dev.ridgeline.spark;

import dev.ridgeline.model.Model;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Collectors;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;

/**
 * A DataFrame with predictions, and the counts of the rows that got nulls. The counts are exact however often a task or
 * the whole frame is computed. They are free after an action that read every row; otherwise asking runs a job.
 */
public final class Predicted {
    private final Dataset<Row> frame;
    private final JavaRDD<InternalRow> rows;

    /** Each finished task's partition, then its two counts. */
    private final CollectionAccumulator<long[]> reports;

    /** Works on Spark's own rows, since converting each to a Row and back costs several times the prediction. */
    Predicted(Dataset<Row> given, Model model, Results results) {
        Columns.Bound bound = Columns.bind(given, model.domain().inputs());
        StructType schema = bound.frame().schema();
        for (String name : results.names(model)) {
            if (Arrays.stream(schema.fieldNames()).anyMatch(name::equalsIgnoreCase)) {
                throw new IllegalArgumentException(
                        "the DataFrame already has a column '" + name + "'; drop or rename it");
            }
            schema = schema.add(name, DataTypes.DoubleType);
        }
        SparkSession spark = (SparkSession) given.sparkSession();
        this.reports = spark.sparkContext().collectionAccumulator();
        this.rows = predicting(bound, Shipped.broadcast(model, spark), results, reports);
        this.frame = spark.internalCreateDataFrame(rows.rdd(), schema, false)
                .drop(bound.copies().toArray(String[]::new));
    }

    private static JavaRDD<InternalRow> predicting(
            Columns.Bound bound, Broadcast<Shipped> model, Results results, CollectionAccumulator<long[]> reports) {
        Columns columns = bound.columns();
        return bound.rows()
                .mapPartitionsWithIndex(
                        (partition, source) -> new PredictingRows(
                                source,
                                columns,
                                model.value().model(),
                                results,
                                counts -> reports.add(new long[] {partition, counts[0], counts[1]})),
                        false);
    }

    /** Every given column, then NAME_predicted and whatever else was asked for each output. */
    public Dataset<Row> frame() {
        return frame;
    }

    /** The rows with an input that is null, NaN, or text that is not a number. */
    public long missing() {
        return total(1);
    }

    /** The other rows that are outside the domain, those with an unseen level included. */
    public long outside() {
        return total(2);
    }

    private long total(int index) {
        if (byPartition().size() < rows.getNumPartitions()) {
            rows.count();
        }
        return byPartition().stream().mapToLong(report -> report[index]).sum();
    }

    private Collection<long[]> byPartition() {
        return reports.value().stream()
                .collect(Collectors.toMap(report -> report[0], report -> report, (earlier, later) -> later))
                .values();
    }
}
