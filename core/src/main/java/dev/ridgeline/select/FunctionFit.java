package dev.ridgeline.select;

import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.model.Words;
import dev.ridgeline.sampling.BudgetSpentException;
import dev.ridgeline.sampling.ChebyshevGrid;
import dev.ridgeline.sampling.Evaluation;
import dev.ridgeline.sampling.Evaluations;
import dev.ridgeline.sampling.Evaluator;
import dev.ridgeline.sampling.Sampler;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits a function that can be called. One input gets an adaptive series, and a few get a tensor if the budget allows a
 * good one. Whatever that leaves short is fitted as a table of space-filling points, and the better model is kept.
 */
public final class FunctionFit {
    private FunctionFit() {}

    /**
     * The model of a function on a domain.
     *
     * @param names the outputs' names; if empty, f for one output and f1, f2, ... for several
     * @param record supplies the calls that it holds, and receives the new ones
     * @throws FailedCallsException if many calls fail
     */
    public static Model fit(
            Evaluator function,
            Domain domain,
            List<String> names,
            Budget budget,
            Evaluations record,
            Settings settings,
            Monitor monitor) {
        requireDistinct(domain, names);
        boolean numeric = domain.inputs().stream().noneMatch(Input::isCategory);
        int[] axes = IntStream.range(0, domain.dimension())
                .filter(i -> !domain.input(i).isConstant())
                .toArray();
        if (axes.length == 0) {
            throw new IllegalArgumentException("every input is constant; give one a lower bound below its upper bound");
        }
        Optional<ChebyshevGrid> asked = settings.degree()
                .filter(degree -> numeric && (!degree.total() || axes.length == 1))
                .map(degree -> TensorFit.gridOf(domain, degree, budget));
        Sampler sampler = new Sampler(function, domain, record, budget.limit(), monitor);
        Supplier<double[]> design = ScatterFit.design(domain, settings);
        Evaluation first = first(sampler, asked.map(FunctionFit::spread).orElse(design));
        Probe probe = new Probe(sampler, domain, axes, named(names, first, domain), budget, settings, monitor);
        Attempt attempt;
        if (asked.isPresent()) {
            attempt = TensorFit.on(probe, asked.get());
        } else if (numeric
                && SeriesStatement.isAllowed(settings)
                && settings.degree().isEmpty()) {
            attempt = axes.length == 1 ? LineFit.attempt(probe) : TensorFit.attempt(probe);
        } else {
            attempt = Attempt.NONE;
        }
        ScatterFit scatter = new ScatterFit(probe, attempt, first, design);
        Map<Integer, Output> searched =
                attempt.settled().size() < probe.outputs().size() ? scatter.fit() : Map.of();
        List<Output> outputs = IntStream.range(0, probe.outputs().size())
                .mapToObj(k -> finished(k, attempt, searched, probe))
                .toList();
        return new Model(domain, domain, outputs, scatter.coverage(), provenance(probe));
    }

    private static Evaluation first(Sampler sampler, Supplier<double[]> points) {
        try {
            return sampler.first(points);
        } catch (BudgetSpentException e) {
            throw new IllegalArgumentException("the fit was stopped before the function gave a result", e);
        }
    }

    /** Points of a grid in no pattern, so that the first calls cost nothing extra. */
    private static Supplier<double[]> spread(ChebyshevGrid grid) {
        SplittableRandom random = new SplittableRandom(0);
        return () -> grid.point(random.nextInt(grid.size()));
    }

    private static List<String> named(List<String> names, Evaluation first, Domain domain) {
        int count = first.values().length;
        if (!names.isEmpty() && names.size() != count) {
            throw new IllegalArgumentException("the function gave " + Words.count(count, "value") + " for the "
                    + names.size() + " outputs " + names);
        }
        List<String> all = names.isEmpty() ? defaultNames(count) : names;
        requireDistinct(domain, all);
        return all;
    }

    /** The names of this many unnamed outputs. */
    public static List<String> defaultNames(int count) {
        return count == 1
                ? List.of("f")
                : IntStream.rangeClosed(1, count).mapToObj(k -> "f" + k).toList();
    }

    /** Throws if an output has the name of an input or of another output. */
    public static void requireDistinct(Domain domain, List<String> outputs) {
        Set<String> taken = new HashSet<>(domain.names());
        for (String name : outputs) {
            if (!taken.add(name)) {
                throw new IllegalArgumentException(
                        "output '" + name + "' has the name of an input or of another output; give it its own");
            }
        }
    }

    private static Output finished(int k, Attempt attempt, Map<Integer, Output> searched, Probe probe) {
        Output output = Stream.of(attempt.series().get(k), searched.get(k))
                .filter(Objects::nonNull)
                .min(Comparator.<Output, Boolean>comparing(
                                candidate -> candidate.verdict().fallsShort())
                        .thenComparingDouble(candidate -> candidate.accuracy().rmse()))
                .orElseThrow();
        List<String> notes = new ArrayList<>();
        String pole = attempt.poles().get(k);
        if (pole != null) {
            output = Check.judged(output, Verdict.UNRESOLVED);
            notes.add(pole);
        }
        probe.sampler()
                .failures()
                .ifPresent(failures -> notes.add(failures + ". The model is not checked where calls fail."));
        if (probe.monitor().stopped()) {
            notes.add("The fit was stopped after " + Words.count(probe.sampler().used(), "call") + ".");
        } else if (output.verdict() == Verdict.MISSED && output.accuracy().noise() == 0) {
            notes.add("The tolerance was not met in "
                    + Words.count(probe.sampler().used(), "call") + ".");
        }
        return Check.noted(output, notes);
    }

    private static Provenance provenance(Probe probe) {
        Map<String, String> options = new HashMap<>(probe.settings().options());
        options.put("max-evaluations", String.valueOf(probe.budget().limit()));
        Samples all = Evaluations.table(probe.sampler().made(), probe.domain(), probe.outputs());
        return new Provenance(
                Provenance.VERSION,
                options,
                probe.settings().seed(),
                probe.sampler().used(),
                all.digest());
    }
}
