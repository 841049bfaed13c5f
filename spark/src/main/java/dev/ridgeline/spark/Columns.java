package dev.ridgeline.spark;

import static org.apache.spark.sql.functions.col;

import dev.ridgeline.model.Input;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;

/** Reads some named columns of Spark's own rows as numbers, a category as the index of its level. */
final class Columns implements Serializable {
    /** What a level that the model has not seen is read as; it is outside every category's domain. */
    static final double UNSEEN = -1;

    private static final long serialVersionUID = 1;

    private final int[] ordinals;
    private final ArrayList<Map<UTF8String, Double>> levels = new ArrayList<>();

    /** A frame with a converted copy of each column that needs one, after its own, and the reader of its rows. */
    record Bound(Dataset<Row> frame, Columns columns, List<String> copies) {
        JavaRDD<InternalRow> rows() {
            return frame.queryExecution().toRdd().toJavaRDD();
        }
    }

    private Columns(int[] ordinals, List<Input> inputs) {
        this.ordinals = ordinals;
        for (Input input : inputs) {
            levels.add(IntStream.range(0, input.levels().size())
                    .boxed()
                    .collect(Collectors.toMap(
                            k -> UTF8String.fromString(input.levels().get(k)), Integer::doubleValue)));
        }
    }

    /** The reader of rows that hold just these inputs. */
    static Columns inOrder(List<Input> inputs) {
        return new Columns(IntStream.range(0, inputs.size()).toArray(), inputs);
    }

    static Bound bind(Dataset<Row> frame, List<Input> inputs) {
        List<Column> selected = new ArrayList<>(List.of(col("*")));
        List<String> copies = new ArrayList<>();
        int[] ordinals = new int[inputs.size()];
        for (int i = 0; i < ordinals.length; i++) {
            StructField field = find(frame.schema(), inputs.get(i).name());
            ordinals[i] = frame.schema().fieldIndex(field.name());
            if (!field.dataType().equals(typeOf(inputs.get(i)))) {
                ordinals[i] = frame.schema().size() + copies.size();
                copies.add("ridgeline input " + i);
                selected.add(column(field).try_cast(typeOf(inputs.get(i))).as(copies.get(copies.size() - 1)));
            }
        }
        return new Bound(frame.select(selected.toArray(Column[]::new)), new Columns(ordinals, inputs), copies);
    }

    static DataType typeOf(Input input) {
        return input.isCategory() ? DataTypes.StringType : DataTypes.DoubleType;
    }

    /** The column of this name or, failing that, the one whose name differs only in case or padding. */
    static StructField find(StructType schema, String name) {
        List<StructField> alike = Arrays.stream(schema.fields())
                .filter(field -> field.name().strip().equalsIgnoreCase(name.strip()))
                .toList();
        List<StructField> found = alike.size() < 2
                ? alike
                : alike.stream().filter(field -> field.name().equals(name)).toList();
        if (found.size() != 1) {
            throw new IllegalArgumentException("the DataFrame has " + (alike.isEmpty() ? "no" : "more than one")
                    + " column '" + name + "'; its columns are " + List.of(schema.fieldNames()));
        }
        return found.get(0);
    }

    /** Quoted, since Spark reads a dot in a name as the way into a struct. */
    static Column column(StructField field) {
        return col("`" + field.name().replace("`", "``") + "`");
    }

    int size() {
        return ordinals.length;
    }

    /** One column's number in a row; NaN for a null. */
    double read(InternalRow row, int column) {
        int ordinal = ordinals[column];
        if (row.isNullAt(ordinal)) {
            return Double.NaN;
        }
        Map<UTF8String, Double> indices = levels.get(column);
        return indices.isEmpty()
                ? row.getDouble(ordinal)
                : indices.getOrDefault(row.getUTF8String(ordinal).trim(), UNSEEN);
    }
}
