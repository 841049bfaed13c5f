package dev.ridgeline.bench;

import dev.ridgeline.Fitter;
import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.analysis.Estimate;
import dev.ridgeline.analysis.Findings;
import dev.ridgeline.analysis.Inspection;
import dev.ridgeline.io.export.Export;
import dev.ridgeline.io.export.Format;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.problems.Simulators;
import dev.ridgeline.select.Method;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inspection beside SciPy, the choice of next runs, and derivatives. Arguments pick among inspect, next and greeks. */
public final class AnalysisBench {
    private AnalysisBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> parts = args.length > 0 ? List.of(args) : List.of("inspect", "next", "greeks");
        if (parts.contains("inspect")) {
            inspect();
        }
        if (parts.contains("next")) {
            NextRunsTrial.run(parts);
        }
        if (parts.contains("greeks")) {
            GreeksTrial.run();
        }
    }

    /** The root mean squared difference. */
    static double rms(double[] a, double[] b) {
        return Math.sqrt(IntStream.range(0, a.length)
                        .mapToDouble(j -> Math.pow(a[j] - b[j], 2))
                        .sum()
                / a.length);
    }

    static Domain domain(Problem problem) {
        return new Domain(problem.inputs().stream()
                .map(range -> Input.numeric(range.name(), range.lower(), range.upper()))
                .toList());
    }

    private static void inspect() throws IOException, InterruptedException {
        Figures.table(
                "Sobol indices and extrema of one model, seconds",
                "Model",
                "Library",
                "SciPy",
                "Ratio",
                "Command",
                "SciPy's process",
                "Ratio",
                "Largest index error, stated",
                "SciPy's largest gap",
                "Share of the range that SciPy misses");
        Path folder = Files.createDirectories(Places.ROOT.resolve("bench/target/analysis"));
        compare(folder, Analytic.ISHIGAMI, 1000, Ridgeline.fitter().method(Method.CHEBYSHEV));
        compare(folder, Simulators.BOREHOLE, 1000, Ridgeline.fitter().totalDegree(3));
        compare(
                folder,
                Simulators.PISTON,
                500,
                Ridgeline.fitter().width(12).depth(2).steps(50));
        compare(folder, Simulators.PISTON, 300, Ridgeline.fitter().method(Method.KRIGING));
        compare(
                folder,
                Analytic.ridgeSum(20, 16, 1),
                2000,
                Ridgeline.fitter().width(20).steps(30));
    }

    private static void compare(Path folder, Problem problem, int count, Fitter fitter)
            throws IOException, InterruptedException {
        double[][] rows = problem.draw(count, 1);
        Surrogate surrogate = fitter.domain(domain(problem)).fit(rows, problem.values(rows));
        Path model = folder.resolve("model.json");
        Path source = folder.resolve("model.py");
        surrogate.save(model);
        Export.as(Format.PYTHON).write(surrogate, source);
        double library = Timing.warm(() -> Inspection.of(surrogate.model()));
        double command =
                Timing.process(Places.RIDGELINE, "inspect", model, "--json").seconds();
        Timing.Finished process = Timing.process(Places.PYTHON, Places.script("inspect_model.py"), source);
        Map<String, Object> peer = process.jsonLines().get(0);
        Findings found = Inspection.of(surrogate.model()).outputs().get(0);
        List<Estimate> indices = Stream.concat(
                        found.sensitivities().stream().map(Findings.Sensitivity::first),
                        found.sensitivities().stream().map(Findings.Sensitivity::total))
                .toList();
        double[] theirs = numbers(peer, "indices");
        double seconds = numbers(peer, "seconds")[0];
        Figures.row(
                problem.name() + ", "
                        + surrogate.model().outputs().get(0).form().summary(),
                library,
                seconds,
                seconds / library,
                command,
                process.seconds(),
                process.seconds() / command,
                indices.stream().mapToDouble(Estimate::error).max().orElseThrow(),
                IntStream.range(0, theirs.length)
                        .mapToDouble(k -> Math.abs(theirs[k] - indices.get(k).value()))
                        .max()
                        .orElseThrow(),
                1
                        - numbers(peer, "range")[0]
                                / (found.maximum().value() - found.minimum().value()));
    }

    private static double[] numbers(Map<String, Object> json, String name) {
        Object value = Objects.requireNonNull(json.get(name));
        return (value instanceof List<?> list ? list : List.of(value))
                .stream().mapToDouble(number -> ((Number) number).doubleValue()).toArray();
    }
}
