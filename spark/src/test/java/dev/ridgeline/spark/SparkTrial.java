package dev.ridgeline.spark;

import dev.ridgeline.Surrogate;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Domain;
import dev.ridgeline.sampling.Design;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import tools.jackson.jr.ob.JSON;

/**
 * The Spark part of the shipping benchmark, kept here so that other benchmarks need no Spark. For each model file it
 * prints a line of JSON with the seconds that ten million rows take on all cores. The models must share their inputs.
 */
final class PredictionTrial {
    private static final int ROWS = 10_000_000;
    private static final int RUNS = 2;

    private PredictionTrial() {}

    public static void main(String[] files) throws IOException {
        try (SparkSession spark = Sessions.builder("local[*]").getOrCreate()) {
            Domain box = Surrogate.load(Path.of(files[0])).model().box();
            Dataset<Row> frame = spark.range(0, ROWS, 1, 2 * Parallel.cores())
                    .selectExpr(box.inputs().stream()
                            .map(input -> input.lower() + "d + " + input.width() + "d * rand() as " + input.name())
                            .toArray(String[]::new));
            SplittableRandom random = new SplittableRandom(0);
            double[][] rows = new double[ROWS][];
            Arrays.setAll(
                    rows,
                    row -> Design.place(box, random.doubles(box.dimension()).toArray()));
            for (String file : files) {
                Surrogate surrogate = Surrogate.load(Path.of(file));
                SparkSurrogate model = SparkSurrogate.of(surrogate);
                model.register(spark, "surrogate");
                String call = "surrogate(" + String.join(", ", box.names()) + ")";
                System.out.println(JSON.std.asString(Map.of(
                        "source", seconds(() -> drain(frame)),
                        "libraryValues", seconds(() -> surrogate.values(rows)),
                        "sparkValues",
                                seconds(() -> drain(
                                        model.withoutIntervals().predict(frame).frame())),
                        "sqlValues", seconds(() -> drain(frame.selectExpr("*", call))),
                        "libraryIntervals", seconds(() -> surrogate.predictions(rows)),
                        "sparkIntervals",
                                seconds(() -> drain(model.predict(frame).frame())))));
            }
        }
    }

    /** Computes every column of every row, and stores none. */
    private static void drain(Dataset<Row> frame) {
        frame.write().format("noop").mode("overwrite").save();
    }

    /** The best of a few runs, of which the first warms the JIT. */
    private static double seconds(Runnable work) {
        double best = Double.POSITIVE_INFINITY;
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            work.run();
            best = Math.min(best, (System.nanoTime() - start) / 1e9);
        }
        return best;
    }
}
