package dev.ridgeline.bench;

import dev.ridgeline.Fitter;
import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.chebyshev.SeriesCalculus;
import dev.ridgeline.chebyshev.Tensor;
import dev.ridgeline.internal.linalg.Dct;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Words;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.problems.Simulators;
import dev.ridgeline.sampling.ChebyshevGrid;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chebyshev series beside NumPy ({@code series}), and accuracy per call of a function ({@code calls}). */
public final class FunctionsBench {
    /** Runs that are timed together, since one is near the clock's resolution. */
    private static final int REPEATS = 100;

    private FunctionsBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> parts = args.length == 0 ? List.of("series", "calls") : List.of(args);
        if (parts.contains("series")) {
            Map<String, Object> peer = Timing.process(Places.PYTHON, Places.script("series.py"))
                    .jsonLines()
                    .get(0);
            series(task -> ((Number) Objects.requireNonNull(peer.get(task))).doubleValue());
            overhead();
        }
        if (parts.contains("calls")) {
            calls();
        }
    }

    private static void series(ToDoubleFunction<String> peer) {
        Figures.table("Chebyshev series", "Task", "Ridgeline, ms", "NumPy or SciPy, ms", "Times faster");
        SplittableRandom random = new SplittableRandom(0);
        for (int points : new int[] {1_000, 1_000_000}) {
            double[] x = random.doubles(points, -1, 1).toArray();
            for (int length : new int[] {28, 185}) {
                Chebyshev f = Chebyshev.ofPieces(new double[] {-1, 1}, Vectors.normal(length, random));
                compare(
                        Words.count(points, "value") + ", " + length + " coefficients",
                        Timing.warm(() -> f.values(x)),
                        peer.applyAsDouble("values " + points + " " + length));
            }
        }
        for (int length : new int[] {28, 185, 1100}) {
            Chebyshev f = Chebyshev.ofPieces(new double[] {-1, 1}, Vectors.normal(length, random));
            compare(
                    "Real roots, " + length + " coefficients",
                    Timing.warm(f::roots),
                    peer.applyAsDouble("roots " + length));
        }
        ChebyshevGrid grid = new ChebyshevGrid(Domain.cube(3, -1, 1), 33, 33, 33);
        double[] values = Vectors.normal(grid.size(), random);
        compare("DCT of 33 x 33 x 33", Timing.warm(() -> Tensor.of(values, grid)), peer.applyAsDouble("transform"));
        ChebyshevSeries dense = Tensor.of(values, grid).series(0);
        double[] axis = IntStream.range(0, 100).mapToDouble(k -> k / 49.5 - 1).toArray();
        compare(
                "That series on a grid of 100 x 100 x 100",
                Timing.warm(() -> SeriesCalculus.onGrid(dense, axis, axis, axis)),
                peer.applyAsDouble("grid"));
        compare(
                "Fit of sin(2 pi x); NumPy is told the degree",
                each(() -> Chebyshev.of(FunctionsBench::sine, -1, 1)),
                peer.applyAsDouble("fit"));
    }

    private static void overhead() {
        DoubleStream.Builder called = DoubleStream.builder();
        Chebyshev.of(
                x -> {
                    called.add(x);
                    return sine(x);
                },
                -1,
                1);
        double[] points = called.build().toArray();
        double[][] grids =
                IntStream.of(17, 33, 65).mapToObj(n -> Arrays.copyOf(points, n)).toArray(double[][]::new);
        double needed = each(() -> {
            double[] values = new double[points.length];
            for (int k = 0; k < points.length; k++) {
                values[k] = sine(points[k]);
            }
            return List.of(values, Dct.coefficients(grids[0]), Dct.coefficients(grids[1]), Dct.coefficients(grids[2]));
        });
        double fit = each(() -> Chebyshev.of(FunctionsBench::sine, -1, 1));
        Figures.table("The adaptive fit of sin(2 pi x)", "Calls", "Fit, us", "Its calls and transforms, us", "Ratio");
        Figures.row(points.length, 1e6 * fit, 1e6 * needed, fit / needed);
    }

    private static void calls() {
        Figures.table(
                "Accuracy per call",
                "Function",
                "Options",
                "Calls",
                "Verdict",
                "Stated RMSE",
                "Test RMSE",
                "Largest test error",
                "Seconds");
        Problem call = Simulators.BLACK_SCHOLES;
        SplittableRandom random = new SplittableRandom(1);
        fit(Analytic.TILTED_BELL, Analytic.TILTED_BELL::value, "none", Ridgeline.fitter());
        fit(Analytic.ISHIGAMI, Analytic.ISHIGAMI::value, "none", Ridgeline.fitter());
        fit(call, call::value, "3,700 calls", Ridgeline.fitter().maxEvaluations(3700));
        fit(call, call::value, "tolerance 1e-4", Ridgeline.fitter().tolerance(1e-4));
        fit(
                call,
                x -> call.value(x) + 0.05 * random.nextGaussian(),
                "noise of 0.05, 2,000 calls",
                Ridgeline.fitter().maxEvaluations(2000));
        fit(
                Simulators.BOREHOLE,
                Simulators.BOREHOLE::value,
                "tolerance 1e-4",
                Ridgeline.fitter().tolerance(1e-4));
    }

    /** The test points are uniform, and their values exact. */
    private static void fit(Problem problem, ToDoubleFunction<double[]> function, String options, Fitter fitter) {
        Domain domain = new Domain(problem.inputs().stream()
                .map(range -> Input.numeric(range.name(), range.lower(), range.upper()))
                .toList());
        long start = System.nanoTime();
        Surrogate model = fitter.fit(function, domain);
        double seconds = (System.nanoTime() - start) / 1e9;
        double[] errors = Arrays.stream(problem.draw(10_000, 7))
                .mapToDouble(x -> Math.abs(model.value(x) - problem.value(x)))
                .toArray();
        Figures.row(
                problem.name(),
                options,
                model.model().provenance().evaluations(),
                model.verdict(),
                model.accuracy().rmse(),
                Math.sqrt(Arrays.stream(errors).map(e -> e * e).average().orElseThrow()),
                Arrays.stream(errors).max().orElseThrow(),
                seconds);
    }

    private static double sine(double x) {
        return Math.sin(2 * Math.PI * x);
    }

    private static double each(Supplier<?> work) {
        return Timing.warm(() -> Stream.generate(work).limit(REPEATS).toArray()) / REPEATS;
    }

    private static void compare(String task, double ours, double theirs) {
        Figures.row(task, 1e3 * ours, 1e3 * theirs, theirs / ours);
    }
}
