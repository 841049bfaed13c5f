package dev.ridgeline.select;

import dev.ridgeline.chebyshev.Resolution;
import dev.ridgeline.chebyshev.Tensor;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.sampling.BudgetSpentException;
import dev.ridgeline.sampling.ChebyshevGrid;
import dev.ridgeline.sampling.Evaluation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits a function on a Chebyshev grid, at given degrees or at those that a {@link Survey} and the tails call for. */
final class TensorFit {
    /** With more than three inputs, scattered points meet a loose tolerance in fewer calls than a grid of this size. */
    private static final int CHEAP = 1000;

    private static final double LOOSE = 1e-8;

    /** A search over the rows of a larger grid is slow, and cannot afford the terms to beat the transform. */
    private static final int MOST_FOR_SEARCH = 10_000;

    /** An error under this share of the range shows a function that a longer grid will resolve. */
    private static final double HOPEFUL = 1e-4;

    /** Fresh points may miss by this many times the floor that the lines showed. */
    private static final double STRAY = 16;

    private final Probe probe;
    private final Survey survey;
    private final Map<Integer, Output> series = new HashMap<>();
    private final Set<Integer> settled = new HashSet<>();
    private List<Evaluation> rows = List.of();
    private Check check = Check.NONE;
    private boolean growing = true;

    private TensorFit(Probe probe) {
        this.probe = probe;
        this.survey = new Survey(probe);
    }

    /** The grid that a tensor degree asks for, refused with its size if the budget cannot pay for it. */
    static ChebyshevGrid gridOf(Domain domain, Settings.DegreeChoice degree, Budget budget) {
        int[] degrees = degree.perInput(domain.dimension());
        int[] sizes = new int[degrees.length];
        Arrays.setAll(
                sizes, i -> domain.input(i).isConstant() ? 1 : (int) Math.min(Integer.MAX_VALUE, degrees[i] + 1L));
        ChebyshevGrid.requireWithin(sizes, budget.limit(), "calls of the budget; lower the degree or raise the budget");
        return new ChebyshevGrid(domain, sizes);
    }

    /** Interpolates on exactly this grid. */
    static Attempt on(Probe probe, ChebyshevGrid grid) {
        TensorFit fit = new TensorFit(probe);
        fit.interpolate(grid, "It is the series that was asked for.");
        return new Attempt(fit.series, fit.series.keySet(), fit.rows, fit.check, Map.of());
    }

    static Attempt attempt(Probe probe) {
        TensorFit fit = new TensorFit(probe);
        Optional<int[]> sizes = fit.survey.sizes().filter(fit::beatsScatteredPoints);
        while (sizes.isPresent()) {
            ChebyshevGrid grid = new ChebyshevGrid(probe.domain(), sizes.get());
            String reason = "The function is smooth enough for a Chebyshev grid of " + ChebyshevGrid.shape(grid.sizes())
                    + " points.";
            List<Tensor> tensors = fit.interpolate(grid, reason);
            sizes = tensors.isEmpty() || !fit.growing || fit.settled.size() == tensors.size()
                    ? Optional.empty()
                    : fit.grown(grid.sizes(), tensors);
        }
        fit.series.forEach((k, output) -> {
            boolean good =
                    output.accuracy().maxError() < HOPEFUL * output.accuracy().range();
            if (output.verdict() == Verdict.CONVERGED || (good && fit.rows.size() > MOST_FOR_SEARCH)) {
                fit.settled.add(k);
            }
        });
        List<Evaluation> rows = probe.monitor().stopped()
                ? Stream.concat(fit.survey.opening().stream(), fit.rows.stream())
                        .toList()
                : fit.rows;
        return new Attempt(fit.series, fit.settled, rows, fit.check, fit.survey.poles());
    }

    private boolean beatsScatteredPoints(int[] sizes) {
        return probe.axes().length <= 3
                || Survey.points(sizes) <= CHEAP
                || IntStream.range(0, probe.outputs().size()).anyMatch(k -> {
                    double range = Moments.of(probe.seen(k)).range();
                    return SeriesStatement.allowed(probe.settings(), range) < LOOSE * range;
                });
    }

    /** Samples the grid and states each output's series. Returns the tensors; none if calls failed or were stopped. */
    private List<Tensor> interpolate(ChebyshevGrid grid, String reason) {
        int before = probe.sampler().used();
        try {
            rows = probe.sampler().at(Arrays.asList(grid.points()), 0);
        } catch (BudgetSpentException e) {
            rows = probe.sampler().made().subList(before, probe.sampler().used());
            return List.of();
        }
        List<Tensor> tensors = new ArrayList<>();
        for (int k = 0; k < probe.outputs().size(); k++) {
            double[] values = Probe.column(rows, k);
            if (!Tensor.fillGaps(values, grid)) {
                return List.of();
            }
            tensors.add(Tensor.of(values, grid));
            if (k == 0 && check.calls().isEmpty()) {
                check = probe.check(Math.min(probe.checks(), probe.sampler().remaining()));
            }
            if (!settled.contains(k)) {
                state(k, tensors.get(k), values, reason);
            }
        }
        return tensors;
    }

    private void state(int k, Tensor tensor, double[] values, String reason) {
        Settings settings = probe.settings();
        Output estimated = SeriesStatement.ofTail(probe.outputs().get(k), tensor, values, settings, reason);
        Output output = check.restate(estimated, k, 0, estimated.accuracy().range());
        Accuracy accuracy = output.accuracy();
        // Only the lines measure noise; in a tensor's tail, a gap that was filled badly looks the same.
        double noise = survey.noise(k);
        double rounding = Math.max(SeriesStatement.rounding(values), STRAY * tensor.drift());
        boolean exact = accuracy.maxError() <= rounding && noise <= rounding / STRAY;
        // Random points miss the corners, where the error peaks, so the tolerance needs room to spare.
        boolean met = 2 * accuracy.maxError() <= SeriesStatement.allowed(settings, accuracy.range());
        boolean floored = noise > 0 && accuracy.maxError() <= STRAY * noise;
        if (!exact && floored && accuracy.noise() == 0) {
            output = Check.noted(Check.withNoise(output, noise), List.of(Resolution.smoothed(noise)));
        }
        if (exact && accuracy.maxError() > SeriesStatement.rounding(values)) {
            output = Check.noted(output, List.of(Resolution.floor("the inputs", accuracy.maxError())));
            exact = settings.tolerance().isEmpty();
            floored = true;
        }
        Output before = series.get(k);
        if (before == null || accuracy.rmse() <= before.accuracy().rmse()) {
            output = SeriesSlopes.stated(output, output.form(), probe.domain());
            series.put(k, Check.judged(output, SeriesStatement.verdict(settings, output.accuracy(), exact)));
        }
        // Near the rounding level a longer grid is worth one try, and no more if that gains little.
        boolean stalled =
                before != null && 2 * accuracy.rmse() > before.accuracy().rmse();
        if ((exact && (stalled || accuracy.maxError() <= rounding / STRAY)) || met || floored) {
            settled.add(k);
        } else if (stalled) {
            growing = false;
        }
    }

    /**
     * The next grid: longer in the axes whose tails are too large, or in all if the tails hide the error. Doubling keeps
     * the samples, but for several axes at once a new grid is often cheaper.
     */
    private Optional<int[]> grown(int[] sizes, List<Tensor> tensors) {
        int[] fitted = sizes.clone();
        series.forEach((k, output) -> {
            double allowed =
                    SeriesStatement.allowed(probe.settings(), output.accuracy().range());
            double level = Math.max(
                    survey.floor(k),
                    Math.max(allowed / (8 * probe.axes().length), Math.ulp(Vectors.largest(probe.seen(k)))));
            for (int i : settled.contains(k) ? new int[0] : probe.axes()) {
                double length = tensors.get(k).lengthFor(i, level);
                if (length > sizes[i] - 2) {
                    fitted[i] = Math.max(fitted[i], Math.min(2 * sizes[i] - 1, Survey.sizeFor(length)));
                }
            }
        });
        boolean hidden = Arrays.equals(fitted, sizes);
        if (hidden && series.values().stream().allMatch(output -> output.verdict() == Verdict.CONVERGED)) {
            return Optional.empty();
        }
        int[] doubled = sizes.clone();
        Arrays.setAll(doubled, i -> hidden || fitted[i] > sizes[i] ? 2 * sizes[i] - 1 : sizes[i]);
        boolean doubling = hidden || Survey.points(doubled) - Survey.points(sizes) <= Survey.points(fitted);
        int[] next = doubling ? doubled : fitted;
        double cost = Survey.points(next) - (doubling ? Survey.points(sizes) : 0);
        // The rest of the budget is kept for scattered points in case the function is not smooth after all.
        boolean hopeful = series.values().stream()
                .allMatch(output -> output.accuracy().maxError()
                        <= HOPEFUL * output.accuracy().range());
        int calls = hopeful
                ? probe.sampler().remaining()
                : Math.min(probe.sampler().remaining() / 4, 4 * probe.budget().scattered());
        return cost <= calls && Survey.points(next) <= ChebyshevGrid.MOST_POINTS ? Optional.of(next) : Optional.empty();
    }
}
