package dev.ridgeline.bench;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.Network;
import dev.ridgeline.network.Trainer;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.select.Method;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Networks on sums of ridges. The arguments name the parts to run: {@code speed}, {@code adam} and {@code digits}. */
public final class NetworksBench {
    private static final int ROWS = 2000;
    private static final int STEPS = 1500;
    private static final double RATE = 0.005;
    private static final int ROUNDS = 3;

    private record Run(int dimension, int ridges, int width) {}

    private NetworksBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (String part : args) {
            switch (part) {
                case "speed" -> speed();
                case "adam" -> adamErrors();
                case "digits" -> digits();
                default -> throw new IllegalArgumentException("no part is called " + part);
            }
        }
    }

    private static void speed() throws IOException, InterruptedException {
        List<Run> runs = List.of(new Run(20, 16, 8), new Run(20, 16, 32), new Run(20, 16, 128), new Run(50, 8, 64));
        runs.forEach(run -> adam(run, 0, STEPS / 4));
        Figures.table("Adam, four runs", "Round", "Our seconds", "PyTorch's time / ours", "JAX's time / ours");
        for (int round = 1; round <= ROUNDS; round++) {
            double ours = runs.stream()
                    .mapToDouble(run -> Timing.once(() -> adam(run, 1, STEPS)))
                    .sum();
            Figures.row(round, ours, peerSeconds("torch32") / ours, peerSeconds("jax64") / ours);
        }
    }

    private static double peerSeconds(String peer) throws IOException, InterruptedException {
        return Timing.process(Places.PYTHON, Places.PEERS.resolve("train_networks.py"), peer).jsonLines().stream()
                .mapToDouble(line -> Double.parseDouble(String.valueOf(line.get("seconds"))))
                .sum();
    }

    private static void adamErrors() {
        Figures.table("Adam, median of five draws", "Problem", "Width", "Error");
        Figures.row("sine (largest error)", 20, medianOfFive(draw -> {
            Trainer trainer = Trainer.of(grid(200), Analytic.SINE.values(grid(200)));
            Network network = trainer.adam(Architecture.of(1, 20, 1).uniform(new SplittableRandom(draw)), 2000, 0.01)
                    .network();
            return Arrays.stream(grid(400))
                    .mapToDouble(x -> Math.abs(network.value(x) - Analytic.SINE.value(x)))
                    .max()
                    .orElseThrow();
        }));
        Stream.concat(
                        Stream.of(8, 32, 128).map(width -> new Run(20, 16, width)),
                        Stream.of(1, 10, 30, 50).map(d -> new Run(d, 8, 64)))
                .forEach(run -> Figures.row(
                        run.ridges + " ridges, d = " + run.dimension,
                        run.width,
                        medianOfFive(draw -> adam(run, draw, STEPS))));
    }

    private static void digits() {
        Figures.table(
                "Method network, ten draws",
                "Problem",
                "Draws at the target",
                "Median error",
                "Worst error",
                "Median seconds");
        for (Run run : List.of(new Run(20, 16, 0), new Run(10, 8, 0), new Run(30, 8, 0), new Run(50, 8, 0))) {
            tenDraws(run.ridges + " ridges, d = " + run.dimension + " (RMSE 1e-9)", 1e-9, draw -> {
                Problem problem = Analytic.ridgeSum(run.dimension, run.ridges, 100 + draw);
                return score(problem, problem.draw(ROWS, draw), problem.draw(ROWS, 50 + draw), 0)
                        .rmse();
            });
        }
        tenDraws(
                "sine (largest error 1e-7)",
                1e-7,
                draw -> score(Analytic.SINE, grid(200), grid(400), draw).largest());
    }

    private static Score score(Problem problem, double[][] rows, double[][] test, long seed) {
        return Score.of(
                Ridgeline.fitter().method(Method.NETWORK).seed(seed).fit(rows, problem.values(rows)),
                test,
                problem.values(test));
    }

    private static void tenDraws(String name, double target, IntToDoubleFunction error) {
        double[] errors = new double[10];
        double[] seconds = IntStream.range(0, 10)
                .mapToDouble(draw -> Timing.once(() -> errors[draw] = error.applyAsDouble(draw)))
                .toArray();
        Figures.row(
                name,
                Arrays.stream(errors).filter(e -> e <= target).count(),
                Timing.median(errors),
                Arrays.stream(errors).max().orElseThrow(),
                Timing.median(seconds));
    }

    /** Trains, and returns the test RMSE. */
    private static double adam(Run run, int draw, int steps) {
        Problem problem = Analytic.ridgeSum(run.dimension, run.ridges, draw);
        double[][] rows = problem.draw(ROWS, 10 + draw);
        double[][] test = problem.draw(ROWS, 20 + draw);
        Network start = Architecture.of(run.dimension, run.width, 1).uniform(new SplittableRandom(30 + draw));
        double[] predicted = Trainer.of(rows, problem.values(rows))
                .adam(start, steps, RATE)
                .network()
                .values(test);
        return Math.sqrt(IntStream.range(0, ROWS)
                .mapToDouble(i -> Math.pow(predicted[i] - problem.value(test[i]), 2))
                .average()
                .orElseThrow());
    }

    private static double medianOfFive(IntToDoubleFunction error) {
        return Timing.median(IntStream.range(0, 5).mapToDouble(error).toArray());
    }

    private static double[][] grid(int points) {
        return IntStream.range(0, points)
                .mapToObj(i -> new double[] {2.0 * i / (points - 1) - 1})
                .toArray(double[][]::new);
    }
}
