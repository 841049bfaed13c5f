package dev.ridgeline.sampling;

import dev.ridgeline.internal.linalg.Shuffle;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * One fit's calls of a function: within a budget, never twice at a point, and only while most of them succeed. A result
 * that comes from the record counts as a call, so a fit that is run again takes the same path.
 */
public final class Sampler {
    /** A function that fails at this many spread-out points before its first success is broken. */
    private static final int FIRST_TRIES = 5;

    /** So is one that fails this often in a row; a row of a grid may well fail as a whole. */
    private static final int STREAK = 40;

    /** Failures are many at a third of the calls; while calls go on, at this many more, to allow for bad luck. */
    private static final int GRACE = 20;

    /** Progress is reported for each call up to this count, and then at its multiples. */
    private static final int REPORT_EVERY = 1000;

    private final Evaluator evaluator;
    private final Domain domain;
    private final Evaluations record;
    private final int budget;
    private final Monitor monitor;
    private final Map<Evaluations.Key, Evaluation> made = new LinkedHashMap<>();
    private final List<Evaluation> failures = new ArrayList<>();
    private int outputs;
    private int heard;
    private int streak;
    private volatile boolean failing;

    public Sampler(Evaluator evaluator, Domain domain, Evaluations record, int budget, Monitor monitor) {
        this.evaluator = evaluator;
        this.domain = domain;
        this.record = record;
        this.budget = budget;
        this.monitor = monitor;
    }

    /** Whether this many failures among this many calls are too many for a model to rest on the rest. */
    public static boolean areMany(int failures, int calls) {
        return failures > calls / 3;
    }

    public int used() {
        return made.size();
    }

    /** The calls that are left; none once the fit has been told to stop. */
    public int remaining() {
        return monitor.stopped() ? 0 : budget - made.size();
    }

    /** The calls so far, in the order in which they were asked for. */
    public List<Evaluation> made() {
        return List.copyOf(made.values());
    }

    /** Calls the function at one supplied point after another until it succeeds, and returns that evaluation. */
    public Evaluation first(Supplier<double[]> points) {
        for (int tries = 0; tries < Math.min(FIRST_TRIES, budget); tries++) {
            Evaluation evaluation = at(List.of(points.get()), 0).get(0);
            if (evaluation.succeeded()) {
                return evaluation;
            }
        }
        throw giveUp();
    }

    /**
     * The evaluation at each point.
     *
     * @throws BudgetSpentException unless {@code keep} calls would be left afterwards, or if the fit is stopped
     * @throws FailedCallsException if calls fail too often
     */
    public List<Evaluation> at(List<double[]> points, int keep) {
        List<double[]> fresh = points.stream()
                .map(Evaluations.Key::new)
                .filter(key -> !made.containsKey(key))
                .distinct()
                .map(Evaluations.Key::point)
                .toList();
        if (!fresh.isEmpty() && fresh.size() > remaining() - keep) {
            throw new BudgetSpentException();
        }
        // In random order, a batch that is cut short still covers the domain, and a streak of failures means something.
        List<double[]> unknown = new ArrayList<>();
        for (int index : Shuffle.of(fresh.size(), new SplittableRandom(fresh.size()))) {
            record.at(fresh.get(index)).ifPresentOrElse(this::hear, () -> unknown.add(fresh.get(index)));
        }
        if (!unknown.isEmpty()) {
            evaluator.evaluate(
                    unknown,
                    evaluation -> {
                        record.add(evaluation);
                        hear(evaluation);
                    },
                    () -> failing || monitor.stopped());
        }
        int expected = made.size() + fresh.size();
        fresh.forEach(point -> record.at(point).ifPresent(known -> made.put(new Evaluations.Key(point), known)));
        if (made.size() < expected && monitor.stopped()) {
            throw new BudgetSpentException();
        }
        if (failing) {
            throw giveUp();
        }
        return points.stream()
                .map(point -> Objects.requireNonNull(
                        made.get(new Evaluations.Key(point)), "the evaluator gave no result for a point"))
                .toList();
    }

    private synchronized void hear(Evaluation evaluation) {
        heard++;
        if (evaluation.succeeded()) {
            outputs = outputs == 0 ? evaluation.values().length : outputs;
            if (evaluation.values().length != outputs) {
                throw new IllegalArgumentException(
                        "the function gave " + Words.count(evaluation.values().length, "value") + " at "
                                + evaluation.where(domain) + ", but " + outputs + " before");
            }
            streak = 0;
        } else {
            failures.add(evaluation);
            if (++streak >= STREAK || areMany(failures.size() - GRACE, heard)) {
                failing = true;
            }
        }
        if (heard < REPORT_EVERY || heard % REPORT_EVERY == 0) {
            monitor.report(Words.count(heard, "call") + " made", Double.NaN);
        }
    }

    /** Throws if failures have been many. */
    public void requireMostlySuccesses() {
        if (areMany(failures.size(), heard)) {
            throw giveUp();
        }
    }

    /** Says how many calls failed, with the point and the reason of the first; empty if none did. */
    public Optional<String> failures() {
        return made.values().stream()
                .filter(evaluation -> !evaluation.succeeded())
                .findFirst()
                .map(this::describe);
    }

    private String describe(Evaluation first) {
        return String.format(Locale.ROOT, "%,d of %s failed, ", failures.size(), Words.count(heard, "call"))
                + (failures.size() > 1 ? "the first at " : "at ") + first.where(domain) + ": " + first.failure();
    }

    private FailedCallsException giveUp() {
        return new FailedCallsException(describe(failures.get(0)), record);
    }
}
