package dev.ridgeline.bench;

import dev.ridgeline.Fitter;
import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.problems.Simulators;
import dev.ridgeline.select.Effort;
import dev.ridgeline.select.Method;
import dev.ridgeline.select.Optimizer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Times saving and loading, each export beside the library, and prediction on Spark. Name any of the parts models,
 * store, exports, onnx and spark, or none for all. Models are fitted once and kept; spark needs {@code mvn package}.
 */
public final class ShippingBench {
    private static final Path FOLDER = Places.ROOT.resolve("bench/target/shipping");

    private ShippingBench() {}

    public static void main(String[] args) throws Exception {
        List<String> parts = List.of(args.length > 0 ? args : new String[] {"store", "exports", "onnx", "spark"});
        Files.createDirectories(FOLDER);
        Map<String, Surrogate> models = models();
        if (parts.contains("store")) {
            store(models);
        }
        if (parts.contains("exports")) {
            ExportTrial.compare(models, FOLDER);
        }
        if (parts.contains("onnx")) {
            ExportTrial.raceOnnxRuntime(models, FOLDER);
        }
        if (parts.contains("spark")) {
            spark(models, "network");
        }
    }

    private static Map<String, Surrogate> models() throws IOException {
        Map<String, Supplier<Surrogate>> fits = new LinkedHashMap<>();
        fits.put("network", () -> fit(Ridgeline.fitter().width(12).depth(2).steps(100), Simulators.BOREHOLE, 1000));
        fits.put(
                "wide",
                () -> fit(
                        Ridgeline.fitter()
                                .width(64)
                                .depth(2)
                                .optimizer(Optimizer.ADAM)
                                .steps(200),
                        Simulators.BOREHOLE,
                        1000));
        fits.put("series", () -> fit(quick(Method.CHEBYSHEV), Simulators.BOREHOLE, 1000));
        fits.put("kriging", () -> fit(quick(Method.KRIGING), Analytic.ISHIGAMI, 600));
        fits.put("features", () -> fit(quick(Method.FEATURES), Analytic.ISHIGAMI, 1000));
        fits.put("automatic", () -> fit(quick(Method.AUTO), Simulators.PISTON, 100));
        fits.put(
                "tensor",
                () -> Ridgeline.fitter().fit(Analytic.ISHIGAMI.function(), Domain.cube(3, -Math.PI, Math.PI)));
        fits.put("pieces", () -> Ridgeline.fitter().fit(x -> Math.sqrt(x) + Math.abs(Math.sin(10 * x)), 0, 1));
        Map<String, Surrogate> models = new LinkedHashMap<>();
        for (Map.Entry<String, Supplier<Surrogate>> fit : fits.entrySet()) {
            Path file = FOLDER.resolve(fit.getKey() + ".json");
            if (!Files.exists(file)) {
                fit.getValue().get().save(file);
            }
            models.put(fit.getKey(), Surrogate.load(file));
        }
        return models;
    }

    private static Fitter quick(Method method) {
        return Ridgeline.fitter().method(method).effort(Effort.QUICK);
    }

    private static Surrogate fit(Fitter fitter, Problem problem, int count) {
        double[][] rows = problem.draw(count, 1);
        return fitter.fit(rows, problem.values(rows));
    }

    private static void store(Map<String, Surrogate> models) throws IOException {
        Model small = Objects.requireNonNull(models.get("network")).model();
        Output output = small.outputs().get(0);
        Approximant million =
                Architecture.of(small.domain().dimension(), 1000, 2).normal(new SplittableRandom(0), 1);
        Output enlarged = new Output("y", million, "network", output.verdict(), output.accuracy(), output.evidence());
        Model large = new Model(small.domain(), small.box(), List.of(enlarged), small.coverage(), small.provenance());
        Figures.table("Model files", "Parameters", "kB", "Save, ms", "Load, ms");
        for (Model model : List.of(small, large)) {
            Path file = FOLDER.resolve("saved.json");
            double save = Timing.warm(() -> unchecked(() -> {
                Surrogate.of(model).save(file);
                return file;
            }));
            double load = Timing.warm(() -> unchecked(() -> Surrogate.load(file)));
            Figures.row(model.parameters(), Files.size(file) / 1000, 1e3 * save, 1e3 * load);
        }
    }

    private static void spark(Map<String, Surrogate> models, String... names) throws IOException, InterruptedException {
        Path target = Places.ROOT.resolve("spark/target");
        String classPath = String.join(
                File.pathSeparator,
                target.resolve("classes").toString(),
                target.resolve("test-classes").toString(),
                Files.readString(target.resolve("class-path")));
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "--add-modules=jdk.incubator.vector",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "-Xms4g",
                "-Xmx4g",
                "-cp",
                classPath,
                "dev.ridgeline.spark.PredictionTrial");
        Object[] command = Stream.concat(java, Stream.of(names).map(name -> FOLDER.resolve(name + ".json")))
                .toArray();
        List<Map<String, Object>> lines =
                Timing.process(Map.of("SPARK_LOCAL_IP", "127.0.0.1"), command).jsonLines();
        Figures.table(
                "Seconds for ten million rows",
                "Model",
                "Result",
                "Library",
                "Spark",
                "Of which making the rows",
                "Share of the library's speed");
        for (int m = 0; m < names.length; m++) {
            Map<String, Object> line = lines.get(m);
            ToDoubleFunction<String> seconds = key -> ((Number) Objects.requireNonNull(line.get(key))).doubleValue();
            String summary = ExportTrial.summary(Objects.requireNonNull(models.get(names[m])));
            for (List<String> run : List.of(
                    List.of("value and interval", "libraryIntervals", "sparkIntervals"),
                    List.of("value", "libraryValues", "sparkValues"),
                    List.of("value, in SQL", "libraryValues", "sqlValues"))) {
                double library = seconds.applyAsDouble(run.get(1));
                double spark = seconds.applyAsDouble(run.get(2));
                Figures.row(summary, run.get(0), library, spark, seconds.applyAsDouble("source"), library / spark);
            }
        }
    }

    static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
