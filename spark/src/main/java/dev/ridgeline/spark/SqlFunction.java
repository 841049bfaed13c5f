package dev.ridgeline.spark;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.CreateStruct;
import org.apache.spark.sql.catalyst.expressions.EvalMode;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ScalaUDF;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** A model as a SQL function. Its arguments are packed into one struct, as Spark's own functions take at most 22. */
final class SqlFunction implements Function1<Row, @Nullable Object>, Serializable {
    private static final long serialVersionUID = 1;

    private final Broadcast<Shipped> shipped;

    private SqlFunction(Broadcast<Shipped> shipped) {
        this.shipped = shipped;
    }

    static void register(Model model, SparkSession spark, String name) {
        SqlFunction function = new SqlFunction(Shipped.broadcast(model, spark));
        DataType type = model.outputs().size() == 1
                ? DataTypes.DoubleType
                : DataTypes.createStructType(model.outputs().stream()
                        .map(output -> DataTypes.createStructField(output.name(), DataTypes.DoubleType, false))
                        .toList());
        spark.sessionState()
                .functionRegistry()
                .createOrReplaceTempFunction(
                        name,
                        arguments -> new ScalaUDF(
                                function,
                                type,
                                seq(List.of(packed(name, model.domain(), arguments))),
                                seq(List.of()),
                                Option.empty(),
                                Option.apply(name),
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
    public @Nullable Object apply(Row arguments) {
        Model model = shipped.value().model();
        double[] x = new double[arguments.size()];
        for (int i = 0; i < x.length; i++) {
            if (arguments.isNullAt(i)) {
                return null;
            }
            Input input = model.domain().input(i);
            x[i] = input.isCategory()
                    ? input.levels().indexOf(arguments.getString(i).trim())
                    : arguments.getDouble(i);
        }
        if (!model.domain().contains(x)) {
            return null;
        }
        List<Output> outputs = model.outputs();
        return outputs.size() == 1
                ? (Object) outputs.get(0).form().at(x)
                : RowFactory.create(
                        outputs.stream().map(output -> output.form().at(x)).toArray());
    }
}
