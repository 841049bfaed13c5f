package dev.ridgeline.spark;

import dev.ridgeline.sampling.Evaluation;
import dev.ridgeline.sampling.Evaluator;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.spark.FutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import scala.Function1;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Calls a function on Spark's executors, for the same fitting that runs on one machine. Each task has its own copy of
 * the function. A task's results are recorded as soon as it ends, once, even if it was retried.
 */
public final class SparkEvaluator implements Evaluator {
    /** Enough that slow points even out and that a lost task loses little. */
    private static final int TASKS_PER_CORE = 8;

    /** How often the wait for results looks for a request to stop. */
    private static final int POLL_MILLISECONDS = 5;

    private final JavaSparkContext context;
    private final Several function;

    /** A function of one output that can be sent to executors. */
    @FunctionalInterface
    public interface One extends ToDoubleFunction<double[]>, Serializable {}

    /** A function of several outputs that can be sent to executors. */
    @FunctionalInterface
    public interface Several extends Function<double[], double[]>, Serializable {}

    /** An {@link Evaluation} on its way back. */
    private record Result(double[] point, double[] values, String failure) implements Serializable {}

    private SparkEvaluator(SparkSession spark, Several function) {
        this.context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        this.function = function;
    }

    public static SparkEvaluator of(SparkSession spark, One function) {
        return ofSeveral(spark, x -> new double[] {function.applyAsDouble(x)});
    }

    public static SparkEvaluator ofSeveral(SparkSession spark, Several function) {
        return new SparkEvaluator(spark, function);
    }

    /** Stopping cancels the tasks that are running. If the job fails, the results that arrived are recorded first. */
    @Override
    public void evaluate(List<double[]> points, Consumer<Evaluation> results, BooleanSupplier stopped) {
        if (points.isEmpty() || stopped.getAsBoolean()) {
            return;
        }
        BlockingQueue<Result[]> arrived = new LinkedBlockingQueue<>();
        FutureAction<BoxedUnit> job = submit(points, arrived);
        try {
            for (boolean running = true; running || !arrived.isEmpty(); ) {
                running = !job.isCompleted() && !stopped.getAsBoolean();
                Result[] batch = running ? arrived.poll(POLL_MILLISECONDS, TimeUnit.MILLISECONDS) : arrived.poll();
                for (Result result : Objects.requireNonNullElse(batch, new Result[0])) {
                    results.accept(new Evaluation(result.point(), result.values(), result.failure()));
                }
            }
            // Throws the job's failure, if it had one.
            job.value().foreach(outcome -> outcome.get());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            if (!job.isCompleted()) {
                job.cancel();
            }
        }
    }

    private FutureAction<BoxedUnit> submit(List<double[]> points, Queue<Result[]> arrived) {
        int tasks = Math.min(points.size(), TASKS_PER_CORE * context.defaultParallelism());
        JavaRDD<double[]> design = context.parallelize(points, tasks);
        List<Object> partitions =
                IntStream.range(0, tasks).<Object>mapToObj(p -> p).toList();
        return context.sc()
                .submitJob(
                        design.rdd(),
                        new Task(function),
                        CollectionConverters.asScala(partitions).toSeq(),
                        (partition, batch) -> {
                            arrived.add(batch);
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT);
    }

    private record Task(Several function)
            implements Function1<scala.collection.Iterator<double[]>, Result[]>, Serializable {
        @Override
        public Result[] apply(scala.collection.Iterator<double[]> points) {
            List<Result> results = new ArrayList<>();
            while (points.hasNext()) {
                Evaluation evaluation = Evaluation.call(function, points.next());
                results.add(new Result(evaluation.point(), evaluation.values(), evaluation.failure()));
            }
            return results.toArray(Result[]::new);
        }
    }
}
