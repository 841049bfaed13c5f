package dev.ridgeline.spark;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Domain;
import dev.ridgeline.sampling.Design;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import tools.jackson.jr.ob.JSON;

/**
 * The Spark part of the benchmark sweep, kept here so that other benchmarks need no Spark. Given a model file, it prints a
 * line of JSON for each feature and size, with the seconds that Spark and the library take on all cores.
 */
final class SparkTrial {
    private static final int[] SIZES = {5_000, 500_000, 5_000_000};
    private static final int RUNS = 3;

    private SparkTrial() {}

    public static void main(String[] args) throws IOException {
        Surrogate surrogate = Surrogate.load(Path.of(args[0]));
        try (SparkSession spark = Sessions.builder("local[*]").getOrCreate()) {
            for (int size : SIZES) {
                time(surrogate, spark, size);
            }
        }
    }

    private static void time(Surrogate surrogate, SparkSession spark, int size) {
        Domain box = surrogate.model().box();
        Dataset<Row> frame = spark.range(0, size, 1, 2 * Parallel.cores())
                .selectExpr(box.inputs().stream()
                        .map(input -> input.lower() + "d + " + input.width() + "d * rand("
                                + input.name().hashCode() + ") as " + input.name())
                        .toArray(String[]::new));
        SplittableRandom random = new SplittableRandom(0);
        double[][] rows = new double[size][];
        Arrays.setAll(
                rows, row -> Design.place(box, random.doubles(box.dimension()).toArray()));
        SparkSurrogate model = SparkSurrogate.of(surrogate);
        model.register(spark, "surrogate");
        Dataset<Row> runs = frame.selectExpr("*", "surrogate(" + String.join(", ", box.names()) + ") as y");
        SparkFitter fitter =
                SparkFitter.of(Ridgeline.fitter().width(4).steps(10)).sampleRows(SIZES[0]);

        print("Making the rows alone", size, seconds(() -> drain(frame)), null);
        print(
                "Value and interval",
                size,
                seconds(() -> drain(model.predict(frame).frame())),
                seconds(() -> surrogate.predictions(rows)));
        double values = seconds(() -> surrogate.values(rows));
        print(
                "Value",
                size,
                seconds(() -> drain(model.withoutIntervals().predict(frame).frame())),
                values);
        print("Value, in SQL", size, seconds(() -> drain(runs)), values);
        Dataset<Row> known = frame.selectExpr("*", "sqrt(" + String.join(" + ", box.names()) + ") as y");
        print(
                "Fit a sample, and score all rows",
                size,
                seconds(() -> fitter.fit(known, box.names(), List.of("y"))),
                null);
    }

    private static void print(String feature, int rows, double spark, Double library) {
        System.out.println(JSON.std.asString(
                Map.of("feature", feature, "rows", rows, "spark", spark, "library", library == null ? "" : library)));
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
