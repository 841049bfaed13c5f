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
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Times saving and loading, and each export beside the library. Name any of the parts store, exports and onnx, or none
 * for all. Models are fitted once and kept.
 */
public final class ShippingBench {
    private static final Path FOLDER = Places.ROOT.resolve("bench/target/shipping");

    private ShippingBench() {}

    public static void main(String[] args) throws Exception {
        List<String> parts = List.of(args.length > 0 ? args : new String[] {"store", "exports", "onnx"});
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
            double save = Timing.warm(() -> Timing.unchecked(() -> {
                Surrogate.of(model).save(file);
                return file;
            }));
            double load = Timing.warm(() -> Timing.unchecked(() -> Surrogate.load(file)));
            Figures.row(model.parameters(), Files.size(file) / 1000, 1e3 * save, 1e3 * load);
        }
    }
}
