package dev.ridgeline.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Domain;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** Runs the finished jar on two executors that are processes of their own. */
class ClusterIT {
    @Test
    void separateExecutorsEvaluateFitAndPredict() throws Exception {
        Path jar = locationOf(SparkFitter.class);
        assertThat(jar).hasExtension("jar");
        // A worker starts its executors from a Spark installation; here the class path stands in for its jars.
        Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
        String withoutRidgeline = Stream.of(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar") && !Path.of(entry).equals(jar))
                .collect(Collectors.joining(File.pathSeparator));
        try (SparkSession spark = Sessions.builder("local-cluster[2,1,1024]")
                .config("spark.executor.extraClassPath", withoutRidgeline)
                .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
                .config("spark.jars", jar + "," + testClasses())
                .getOrCreate()) {
            Set<Double> processes = new HashSet<>();
            SparkEvaluator.of(spark, x -> (double) ProcessHandle.current().pid())
                    .evaluate(
                            Collections.nCopies(4, new double[1]),
                            call -> processes.add(call.values()[0]),
                            () -> false);
            assertThat(processes).isNotEmpty().doesNotContain((double)
                    ProcessHandle.current().pid());

            Surrogate curve =
                    Ridgeline.fitter().fitBatches(SparkEvaluator.of(spark, x -> Math.sin(x[0])), Domain.of("x", 0, 3));
            assertThat(curve.value(1)).isCloseTo(Math.sin(1), within(1e-14));
            assertThat(curve.inspect().outputs()).hasSize(1);

            Dataset<Row> runs = Sessions.failingOnce(Sessions.runs(spark, 2000, 2));
            Surrogate surrogate = Sessions.fit(runs);
            assertThat(surrogate.accuracy().points()).isEqualTo(1400);
            Sessions.assertPredictedAsByTheLibrary(surrogate, runs);

            SparkSurrogate.of(curve).register(spark, "curve");
            assertThat(spark.sql("select curve(id) from range(1, 2)").first().getDouble(0))
                    .isEqualTo(curve.value(1));
        }
    }

    /** The tests' own classes, packed as an application's would be. */
    private static Path testClasses() throws URISyntaxException {
        Path jar = Path.of(System.getenv("SPARK_HOME"), "tests.jar");
        int status = ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cf",
                        jar.toString(),
                        "-C",
                        locationOf(ClusterIT.class).toString(),
                        ".");
        assertThat(status).isZero();
        return jar;
    }

    private static Path locationOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
