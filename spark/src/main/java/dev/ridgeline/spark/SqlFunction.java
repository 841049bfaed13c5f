package dev.ridgeline.spark;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.CreateStruct;
import org.apache.spark.sql.catalyst.expressions.EvalMode;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.ObjectType;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * A model as a SQL function. Spark's generated code calls it with its own row of the arguments, since a user-defined
 * function takes at most 22, and converting them for one costs more than the prediction.
 */
final class SqlFunction implements Function<InternalRow, @Nullable Object>, Serializable {
    private static final long serialVersionUID = 1;

    private final String name;
    private final Broadcast<Shipped> shipped;
    private final Columns columns;
    private transient @Nullable Model loaded;

    private SqlFunction(Model model, SparkSession spark, String name) {
        this.name = name;
        this.shipped = Shipped.broadcast(model, spark);
        this.columns = Columns.inOrder(model.domain().inputs());
    }

    static void register(Model model, SparkSession spark, String name) {
        Expression function = new Literal(new SqlFunction(model, spark, name), new ObjectType(Function.class));
        DataType type = model.outputs().size() == 1
                ? DataTypes.DoubleType
                : DataTypes.createStructType(model.outputs().stream()
                        .map(output -> DataTypes.createStructField(output.name(), DataTypes.DoubleType, false))
                        .toList());
        spark.sessionState()
                .functionRegistry()
                .createOrReplaceTempFunction(
                        name,
                        arguments -> new Invoke(
                                function,
                                "apply",
                                type,
                                seq(List.of(packed(name, model.domain(), arguments))),
                                seq(List.of()),
                                true,
                                true,
                                true),
                        "java_udf");
    }

    private static Expression packed(String name, Domain domain, Seq<Expression> arguments) {
        if (arguments.size() != domain.dimension()) {
            throw new IllegalArgumentException(
                    name + " takes the arguments " + domain.names() + ", but got " + arguments.size());
        }
        return CreateStruct.create(seq(IntStream.range(0, domain.dimension())
                .<Expression>mapToObj(i ->
                        new Cast(arguments.apply(i), Columns.typeOf(domain.input(i)), Option.empty(), EvalMode.TRY()))
                .toList()));
    }

    private static <T> Seq<T> seq(List<T> list) {
        return CollectionConverters.asScala(list).toSeq();
    }

    @Override
    public @Nullable Object apply(InternalRow arguments) {
        Model model = loaded;
        if (model == null) {
            model = shipped.value().model(); // Asking a broadcast takes a lock that the executor's tasks share.
            loaded = model;
        }
        double[] x = new double[columns.size()];
        for (int i = 0; i < x.length; i++) {
            x[i] = columns.read(arguments, i);
        }
        if (!model.domain().contains(x)) {
            return null;
        }
        List<Output> outputs = model.outputs();
        return outputs.size() == 1
                ? (Object) outputs.get(0).form().at(x)
                : new GenericInternalRow(
                        outputs.stream().map(output -> output.form().at(x)).toArray());
    }

    /** What plans and column names call this function. */
    @Override
    public String toString() {
        return name;
    }
}
