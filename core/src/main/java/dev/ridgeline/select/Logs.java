package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Samples;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which inputs, by index, and whether the output, are fitted through their logarithms. */
record Logs(Set<Integer> inputs, boolean output) {
    static final Logs NONE = new Logs(Set.of(), false);

    /** Rows and terms in the small series by which choices are compared. */
    private static final int PROBE_ROWS = 600;

    private static final int PROBE_TERMS = 60;

    /** With fewer rows than this per term, the probe's error is mostly luck. */
    private static final int ROWS_PER_TERM = 3;

    /** A change must lower the logarithm of the probe's error by this over the root of its rows. */
    private static final double EVIDENCE = 1.5;

    /** With more inputs than this, they are logged all together or not at all. */
    private static final int MOST_SINGLE_TRIALS = 16;

    /** A column that starts at zero is moved up by this share of its range before its logarithm is taken. */
    private static final double LIFT = 0.02;

    /** Where the argument of an input's logarithm is zero. */
    static double origin(Input input) {
        return input.lower() > 0 ? 0 : -LIFT * input.width();
    }

    /** The logarithms under which a small Chebyshev series fits best. */
    static Logs choose(Samples samples, Job job) {
        Monitor monitor = job.monitor();
        Samples probe = Folds.thinned(samples, Math.min(PROBE_ROWS, job.scaled(PROBE_ROWS)));
        List<Integer> eligible = IntStream.range(0, samples.box().dimension())
                .filter(i -> isEligible(samples.box().input(i)))
                .boxed()
                .toList();
        Logs all = all(samples, job);
        List<Logs> corners = Stream.of(NONE, new Logs(Set.of(), all.output), new Logs(all.inputs, false), all)
                .distinct()
                .toList();
        if (corners.size() == 1 && eligible.isEmpty()) {
            return NONE;
        }
        Trial best = Trial.best(corners, probe, monitor);
        if (job.isQuick() || eligible.isEmpty() || eligible.size() > MOST_SINGLE_TRIALS) {
            return best.logs;
        }
        List<Trial> singles = Parallel.map(
                eligible.size(), k -> Trial.of(best.logs.flipped(List.of(eligible.get(k))), probe, monitor));
        List<Integer> helpful = IntStream.range(0, eligible.size())
                .filter(k -> singles.get(k).error < worthwhile(probe) * best.error)
                .boxed()
                .sorted(Comparator.comparingDouble(k -> singles.get(k).error))
                .map(eligible::get)
                .toList();
        List<Logs> finalists = IntStream.rangeClosed(1, helpful.size())
                .mapToObj(k -> best.logs.flipped(helpful.subList(0, k)))
                .toList();
        return finalists.isEmpty() ? best.logs : Trial.best(finalists, probe, monitor).logs;
    }

    /** The logarithm of every column that is above zero. */
    static Logs all(Samples samples, Job job) {
        Domain box = samples.box();
        return new Logs(
                IntStream.range(0, box.dimension())
                        .filter(i -> isEligible(box.input(i)) && box.input(i).lower() > 0)
                        .boxed()
                        .collect(Collectors.toSet()),
                job.positive());
    }

    private static double worthwhile(Samples probe) {
        return Math.exp(-EVIDENCE / Math.sqrt(probe.rows()));
    }

    private static boolean isEligible(Input input) {
        return !input.isCategory() && input.lower() >= 0 && input.upper() > 1.001 * input.lower();
    }

    private Logs flipped(List<Integer> changes) {
        Set<Integer> logged = new HashSet<>(inputs);
        changes.stream().filter(input -> !logged.add(input)).forEach(logged::remove);
        return new Logs(logged, output);
    }

    private record Trial(Logs logs, double error) {
        static Trial of(Logs logs, Samples probe, Monitor monitor) {
            return new Trial(
                    logs,
                    SeriesLearner.choose(
                                    probe,
                                    Coding.of(probe, logs),
                                    Math.min(PROBE_TERMS, probe.rows() / ROWS_PER_TERM + 2),
                                    monitor)
                            .error());
        }

        /** The first choice that no later one clearly beats. */
        static Trial best(List<Logs> choices, Samples probe, Monitor monitor) {
            return Parallel.map(choices.size(), k -> of(choices.get(k), probe, monitor)).stream()
                    .reduce((first, later) -> later.error < worthwhile(probe) * first.error ? later : first)
                    .orElseThrow();
        }
    }
}
