package dev.ridgeline.bench;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.internal.linalg.Shuffle;
import dev.ridgeline.io.table.Table;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Samples;
import dev.ridgeline.select.Effort;
import dev.ridgeline.select.PlanLimits;
import dev.ridgeline.select.TablePlan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A plan from a table beside an exhaustive grid of fits, on the same rows, steps and limits, with five seeds each. Times
 * are the process's CPU time on one thread, so other load on the machine matters little.
 */
final class PlanAgainstGrid {
    private static final List<String> TABLES =
            List.of("piston", "friedman1", "ishigami", "concrete", "energy", "kin8nm");
    private static final int[] WIDTHS = {2, 4, 6, 9, 13};
    private static final int DEPTH = 3;
    private static final int SEEDS = 5;

    /** With these, the six tables take about five minutes of one core. */
    private static final int ROWS = 1000;

    private static final int STEPS = 80;

    private record Size(int width, int depth) {
        @Override
        public String toString() {
            return width + "x" + depth;
        }
    }

    private final Samples train;
    private final Samples test;
    private final Map<List<Object>, Double> errors = new HashMap<>();

    private PlanAgainstGrid(String table) throws IOException {
        Path folder = Places.PEERS.resolveSibling("data/tables");
        Samples whole = Table.read(folder.resolve(table + ".train.csv")).samples();
        train = sample(whole, Math.min(ROWS, whole.rows()), 0);
        test = Table.read(folder.resolve(table + ".test.csv")).samples();
    }

    static void run(List<String> tables) throws IOException {
        Figures.table(
                "plan TABLE beside an exhaustive grid",
                "table",
                "rows",
                "grid's best",
                "its RMSE",
                "recommended",
                "RMSE / best",
                "grid CPU s",
                "plan CPU s",
                "plan / grid",
                "predicted / observed",
                "forecast from a quarter / actual");
        for (String table : tables.isEmpty() ? TABLES : tables) {
            new PlanAgainstGrid(table).compare(table);
        }
    }

    private void compare(String table) {
        plan(train, SEEDS); // Warms the JIT, whose work would count as the grid's.
        double began = cpuSeconds();
        Size best = Arrays.stream(WIDTHS)
                .boxed()
                .flatMap(width -> IntStream.rangeClosed(1, DEPTH).mapToObj(depth -> new Size(width, depth)))
                .min(Comparator.comparingDouble(size -> overSeeds(seed -> error(size, seed))))
                .orElseThrow();
        double grid = cpuSeconds() - began;
        List<TablePlan> plans =
                IntStream.range(0, SEEDS).mapToObj(seed -> plan(train, seed)).toList();
        double plan = (cpuSeconds() - began - grid) / SEEDS;
        List<Size> sizes = plans.stream()
                .map(one -> new Size(one.check().width(), one.check().depth()))
                .toList();
        double least = overSeeds(seed -> error(best, seed));
        double reached = overSeeds(seed -> error(sizes.get(seed), seed));
        // A plan that declines to forecast counts as a miss.
        double forecast = overSeeds(seed -> plan(sample(train, train.rows() / 4, seed), seed)
                .forecast(train.rows())
                .map(TablePlan.Forecast::rmse)
                .orElse(Double.POSITIVE_INFINITY));
        Figures.row(
                table,
                train.rows(),
                best,
                least,
                sizes.stream().map(Size::toString).collect(Collectors.joining(" ")),
                reached / least,
                grid,
                plan,
                plan / grid,
                overSeeds(seed -> plans.get(seed).predictedRmse()
                        / plans.get(seed).check().rmse()),
                forecast / reached);
    }

    private static TablePlan plan(Samples rows, int seed) {
        PlanLimits limits =
                new PlanLimits(WIDTHS[WIDTHS.length - 1], DEPTH, Effort.NORMAL, OptionalInt.of(STEPS), seed);
        return Parallel.withThreads(1, () -> TablePlan.of(rows, limits, Monitor.NONE));
    }

    /** The test RMSE of a fit of this size. */
    private double error(Size size, int seed) {
        return errors.computeIfAbsent(List.of(size, seed), key -> {
            Surrogate fitted = Ridgeline.fitter()
                    .width(size.width)
                    .depth(size.depth)
                    .steps(STEPS)
                    .seed(seed)
                    .threads(1)
                    .fit(train);
            double[] values = fitted.model().outputs().get(0).form().valuesOfColumns(test.x());
            return Math.sqrt(IntStream.range(0, values.length)
                    .mapToDouble(row -> Math.pow(values[row] - test.y()[0][row], 2))
                    .average()
                    .orElseThrow());
        });
    }

    private static Samples sample(Samples table, int rows, int seed) {
        return table.pick(Arrays.copyOf(Shuffle.of(table.rows(), new SplittableRandom(seed)), rows));
    }

    private static double overSeeds(IntToDoubleFunction figure) {
        return Timing.median(IntStream.range(0, SEEDS).mapToDouble(figure).toArray());
    }

    private static double cpuSeconds() {
        return (double) ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .toMillis()
                / 1000;
    }
}
