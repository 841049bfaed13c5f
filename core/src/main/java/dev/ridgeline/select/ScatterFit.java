package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Shuffle;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.model.Words;
import dev.ridgeline.sampling.BudgetSpentException;
import dev.ridgeline.sampling.Design;
import dev.ridgeline.sampling.Evaluation;
import dev.ridgeline.sampling.Evaluations;
import dev.ridgeline.sampling.Sampler;
import dev.ridgeline.sampling.Sobol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fits a function as a table of space-filling points. With a tolerance the table grows in batches until fresh points
 * show that it is met; without one, the whole budget goes into a single table.
 */
final class ScatterFit {
    /** Rows in the first batch, per input and in all. */
    private static final int FIRST_PER_INPUT = 12;

    private static final int FIRST = 48;
    private static final double GROWTH = 1.7;

    /** A batch within this factor of the budget takes all of it. */
    private static final double LAST_BATCH = 1.4;

    /** A smaller budget is better spent on rows alone, with the error from cross-validation. */
    private static final int CHECKED_FROM = 240;

    /** One call in this many checks, within bounds that give an interval its level and an RMSE two digits. */
    private static final int CHECK_SHARE = 12;

    private static final int FEWEST_CHECKS = 24;
    private static final int MOST_CHECKS = 400;

    /** Sampling stops early only with this much to spare, since a few hundred points miss the very largest error. */
    private static final double SAFETY = 3;

    /** Rows nearer than this share of each range come from probing one spot, and count once. */
    private static final double SAME_SPOT = 1e-4;

    /** With the budget spent, this much must be to spare for the tolerance to count as met. */
    private static final double LEAST_SAFETY = 1.5;

    /** With fewer rows than this, the rows limit the error and more work does not lower it. */
    private static final int MANY_ROWS = 1000;

    /** The most rows that are taken over from a grid. */
    private static final int MOST_INHERITED = 20_000;

    /** 1 would give the density of Chebyshev points. This much halves the largest error at little cost in RMSE. */
    private static final double PULL = 0.8;

    private static final int FEW_INPUTS = 6;

    private final Probe probe;
    private final Attempt earlier;
    private final Supplier<double[]> points;
    private final List<Evaluation> rows;
    private final Map<Integer, Output> outputs = new HashMap<>();
    private final Set<Integer> settled;

    private Coverage coverage;

    /** {@code points} continues the design that {@code first} came from. */
    ScatterFit(Probe probe, Attempt earlier, Evaluation first, Supplier<double[]> points) {
        this.probe = probe;
        this.earlier = earlier;
        this.points = points;
        this.settled = new HashSet<>(earlier.settled());

        this.coverage = Coverage.everywhere(probe.domain());
        this.rows = inherited(first);
    }

    /**
     * Sobol points drawn toward the faces of the box, where a fit has neighbours on one side only and so errs most. In
     * many dimensions nearly every point is near some face already, so the pull weakens.
     */
    static Supplier<double[]> design(Domain domain, Settings settings) {
        Sobol sobol = new Sobol(domain.dimension(), settings.seed());
        double pull = PULL * Math.min(1, (double) FEW_INPUTS / domain.dimension());

        return () -> {
            double[] u = sobol.next();
            Arrays.setAll(
                    u,
                    i -> domain.input(i).isCategory()
                            ? u[i]
                            : u[i] + pull * ((1 - StrictMath.cos(Math.PI * u[i])) / 2 - u[i]));
            return Design.place(domain, u);
        };
    }

    Coverage coverage() {
        return coverage;
    }

    /** A model for each output that was not settled before. */
    Map<Integer, Output> fit() {
        Sampler sampler = probe.sampler();
        int calls = Math.min(sampler.remaining(), probe.budget().scattered());
        int end = sampler.used() + calls;
        boolean checked = calls >= CHECKED_FROM;
        NoiseTest test = checked ? NoiseTest.thorough(probe) : NoiseTest.cheap(probe, rows.get(0));
        int size = probe.settings().tolerance().isPresent()
                ? Math.max(FIRST, FIRST_PER_INPUT * probe.axes().length)
                : calls;
        for (int drawn = 0; ; drawn = size, size = (int) (GROWTH * size)) {
            boolean last = LAST_BATCH * size > calls - NoiseTest.CALLS;
            Check check = checked ? probe.check(checks(last ? calls : size)) : earlier.check();
            draw(last ? end - sampler.used() : size - drawn);
            sampler.requireMostlySuccesses();
            round(check, test, last);
            if (last
                    || probe.monitor().stopped()
                    || settled.size() == probe.outputs().size()) {
                return outputs;
            }
        }
    }

    private static int checks(int calls) {
        return Math.max(FEWEST_CHECKS, Math.min(MOST_CHECKS, calls / CHECK_SHARE));
    }

    private List<Evaluation> inherited(Evaluation first) {
        Set<List<Long>> spots = new HashSet<>();
        Set<Evaluation> checks = new HashSet<>(earlier.check().calls());
        List<Evaluation> all = earlier.rows();
        int[] order =
                Shuffle.of(all.size(), new SplittableRandom(probe.settings().seed()));
        return Stream.concat(
                        Stream.of(first),
                        Arrays.stream(order).limit(MOST_INHERITED).mapToObj(all::get))
                .filter(row -> !checks.contains(row) && spots.add(spot(row.point())))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private List<Long> spot(double[] point) {
        return Arrays.stream(probe.axes())
                .mapToObj(i -> Math.round((point[i] - probe.domain().input(i).lower())
                        / probe.domain().input(i).width()
                        / SAME_SPOT))
                .toList();
    }

    private void draw(int count) {
        Sampler sampler = probe.sampler();
        int before = sampler.used();
        try {
            sampler.at(Stream.generate(points).limit(count).toList(), 0);
        } catch (BudgetSpentException e) {
            // The fit was stopped; the calls that ended still count.
        }
        rows.addAll(sampler.made().subList(before, sampler.used()));
    }

    private void round(Check check, NoiseTest test, boolean last) {
        if (probe.monitor().stopped() && rows.size() < Budget.FEWEST) {
            throw new IllegalArgumentException("the fit was stopped after "
                    + Words.count(probe.sampler().used(), "call") + ", too few for a model");
        }
        Samples table = Evaluations.table(rows, probe.domain(), probe.outputs());
        for (int k = 0; k < probe.outputs().size(); k++) {
            if (settled.contains(k)) {
                continue;
            }
            Model model = search(table.output(k), last && table.rows() >= MANY_ROWS && test.isQuiet(k, table));
            Output found = model.outputs().get(0);
            coverage = model.coverage();
            if (outputs.containsKey(k)
                    && probe.monitor().stopped()
                    && outputs.get(k).accuracy().rmse() < found.accuracy().rmse()) {
                continue;
            }
            Output output = judged(
                    check.restate(
                            found,
                            k,
                            found.accuracy().maxError(),
                            Moments.of(probe.seen(k)).range()),
                    k,
                    test);
            outputs.put(k, output);
            Accuracy accuracy = output.accuracy();
            if (output.verdict() == Verdict.DIVERGED
                    || accuracy.rmse() <= TableFit.rounding(table.output(k))
                    || isMet(accuracy, SAFETY)) {
                settled.add(k);
            }
        }
    }

    /**
     * Clean rows that used up the budget are worth a thorough search, since work is then what limits the error and is
     * cheaper than calls. A fit that was stopped while it sampled still owes its calls a model, and gets a quick one.
     */
    private Model search(Samples table, boolean precious) {
        Settings asked = probe.settings();
        boolean owed = probe.monitor().stopped();
        Effort effort = precious && asked.effort() == Effort.NORMAL ? Effort.THOROUGH : asked.effort();
        Settings settings = new Settings(
                asked.method(),
                owed ? Effort.QUICK : effort,
                asked.seed(),
                asked.tolerance().map(tolerance -> new Tolerance(tolerance.size() / SAFETY, tolerance.relative())),
                asked.network(),
                asked.degree());
        return TableFit.fit(table, settings, owed ? Monitor.NONE : probe.monitor());
    }

    private Output judged(Output fitted, int k, NoiseTest test) {
        Accuracy accuracy = fitted.accuracy();
        boolean exact = accuracy.maxError() <= SeriesStatement.rounding(probe.seen(k)) / 10;
        Output output = Check.withNoise(fitted, exact ? 0 : test.noise(k, accuracy));
        if (fitted.verdict() == Verdict.DIVERGED) {
            return output;
        }
        Verdict verdict = SeriesStatement.verdict(probe.settings(), output.accuracy(), exact);
        if (verdict == Verdict.CONVERGED && !exact && !isMet(accuracy, LEAST_SAFETY)) {
            return Check.noted(
                    Check.judged(output, Verdict.MISSED),
                    List.of(
                            "The errors seen are within the tolerance, but too near it to vouch for the whole domain."));
        }
        return Check.judged(output, verdict);
    }

    private boolean isMet(Accuracy accuracy, double safety) {
        return safety * accuracy.maxError() <= SeriesStatement.allowed(probe.settings(), accuracy.range());
    }
}
