package dev.ridgeline.select;

import dev.ridgeline.chebyshev.GapException;
import dev.ridgeline.chebyshev.Goal;
import dev.ridgeline.chebyshev.Resolution;
import dev.ridgeline.chebyshev.Resolution.End;
import dev.ridgeline.chebyshev.Resolver;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.sampling.BudgetSpentException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;

/** Fits a function with one varying input by adaptive series, an output at a time. The outputs share their calls. */
final class LineFit {
    /** A series that is unfinished after more calls than this is better than what a search over scattered rows finds. */
    private static final int MOST_FOR_SEARCH = 2000;

    /** An error that is estimated from the coefficients is seldom more than this many times too large. */
    private static final double PESSIMISM = 8;

    private LineFit() {}

    static Attempt attempt(Probe probe) {
        int axis = probe.axes()[0];
        Input input = probe.domain().input(axis);
        DoubleFunction<double[]> path = Probe.along(probe.domain().lower(), axis);
        Settings settings = probe.settings();
        Goal goal = new Goal(range -> SeriesStatement.allowed(settings, range), probe.checks(), true, settings.seed());
        Map<Integer, Output> series = new HashMap<>();
        Set<Integer> settled = new HashSet<>();
        Check check = Check.NONE;
        for (int k = 0; k < probe.outputs().size(); k++) {
            // Later outputs reuse the grids of this one, but may need to split elsewhere.
            int left = probe.sampler().remaining();
            int share = k + 1 < probe.outputs().size() ? left - left / 3 : left;
            Resolution resolution;
            try {
                resolution = Resolver.resolve(probe.line(path, k, share), input.lower(), input.upper(), goal);
            } catch (GapException | BudgetSpentException e) {
                continue;
            }
            Check fresh = probe.checkAt(
                    Arrays.stream(resolution.checked()).mapToObj(path).toList());
            Output output = output(probe, k, resolution, fresh);
            boolean converged = output.verdict() == Verdict.CONVERGED;
            if (converged || resolution.end() != End.NOISE) {
                series.put(k, output);
                check = fresh;
                if (converged
                        || resolution.end() != End.UNFINISHED
                        || probe.sampler().used() > MOST_FOR_SEARCH) {
                    settled.add(k);
                }
            }
        }

        return new Attempt(series, settled, probe.sampler().made(), check, Map.of());
    }

    private static Output output(Probe probe, int k, Resolution resolution, Check check) {
        int axis = probe.axes()[0];
        Approximant form = probe.domain().dimension() == 1
                ? resolution.series()
                : new Transformed(
                        probe.domain().dimension(),
                        List.of(new Feature(axis, Feature.Kind.LINEAR, 0, 0, 1)),
                        resolution.series(),
                        0,
                        1,
                        false);
        End end = resolution.end();
        boolean noisy = end == End.RESIDUE || end == End.SLIGHT_NOISE || end == End.NOISE;
        Accuracy estimate = SeriesStatement.estimated(
                resolution.rmse() > 0 ? resolution.rmse() : resolution.error(),
                resolution.error(),
                noisy ? resolution.noise() : 0,
                probe.seen(k));
        String reason = resolution.series().pieces() == 1
                ? "With one input, a Chebyshev series converges fastest."
                : "The function is not smooth everywhere, so it was split where it is rough.";
        Evidence evidence = Evidence.of(
                reason,
                resolution.explain(probe.domain().input(axis).name()).stream().toList());
        Output estimated =
                SeriesStatement.output(probe.outputs().get(k), form, Verdict.BEST_EFFORT, estimate, evidence);
        Output checked = check.restate(estimated, k, resolution.error(), estimate.range());
        // Random points can all miss the one rough place that holds most of an unfinished series' error.
        Output output = PESSIMISM * checked.accuracy().rmse() < resolution.rmse() ? estimated : checked;

        boolean asked = probe.settings().tolerance().isPresent();
        boolean exact = asked
                ? end == End.RESIDUE || resolution.error() <= SeriesStatement.rounding(probe.seen(k))
                : end == End.RESOLVED || end == End.INPUT_ROUNDING;
        return Check.judged(
                SeriesSlopes.stated(output, resolution.series(), probe.domain()),
                end == End.POLE
                        ? Verdict.UNRESOLVED
                        : SeriesStatement.verdict(probe.settings(), output.accuracy(), exact));
    }
}
