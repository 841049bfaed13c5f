package dev.ridgeline.cli;

import dev.ridgeline.Fitter;
import dev.ridgeline.Surrogate;
import dev.ridgeline.cli.function.Commentary;
import dev.ridgeline.cli.function.Formula;
import dev.ridgeline.cli.function.Program;
import dev.ridgeline.cli.function.RunLog;
import dev.ridgeline.cli.function.Template;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Words;
import dev.ridgeline.sampling.Evaluation;
import dev.ridgeline.sampling.Evaluations;
import dev.ridgeline.sampling.Evaluator;
import dev.ridgeline.sampling.FailedCallsException;
import dev.ridgeline.select.Budget;
import dev.ridgeline.select.FunctionFit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a fit that calls a formula or a program. */
final class FunctionOptions {
    /** The default budget of a program, whose runs are taken to be dear. */
    private static final int RUNS = 1000;

    @Option(
            names = "--function",
            paramLabel = "FORMULA",
            description = "Fit a formula of the inputs in --domain; repeat it for several outputs.")
    private List<String> formulas = new ArrayList<>();

    @Option(
            names = "--command",
            paramLabel = "'PROGRAM ARGS'",
            description = "Fit a program. It runs once per point, without a shell, with each {name} replaced by that"
                    + " input's value, and prints its outputs on its last line.")
    private @Nullable String command;

    @Option(
            names = "--output",
            paramLabel = "NAME",
            description = "Names an output of a formula or program; repeat it for several. Default: f.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--max-evaluations",
            paramLabel = "N",
            description = "The most calls, checks included. Default: " + RUNS + " for a program. A formula gets "
                    + Budget.SCATTERED + ", or up to " + Budget.FEW_INPUTS
                    + " if it has at most three inputs and a grid will resolve it.")
    private @Nullable Integer budget;

    @Option(names = "--jobs", paramLabel = "N", description = "Runs of the program at a time. Default: 1.")
    private @Nullable Integer jobs;

    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "End a run after S seconds, and count it as failed. Default: no limit.")
    private @Nullable Double timeout;

    @Option(
            names = "--log",
            paramLabel = "RUNS.csv",
            description = "Where each run is kept, so that the same command repeats none. Default: beside the model.")
    private @Nullable Path log;

    /** Throws unless there is exactly one thing to fit, and every option given belongs to it. */
    void requireOneSource(boolean table) {
        if (Stream.of(table, !formulas.isEmpty(), command != null)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new IllegalArgumentException("give one thing to fit: a TABLE, --function or --command");
        }
        if (table && !names.isEmpty()) {
            throw new IllegalArgumentException(
                    "--output names a function's result; use --target for a column, or -o for the model file");
        }
        if (table && (budget != null || jobs != null)) {
            throw new IllegalArgumentException("--max-evaluations and --jobs need --function or --command");
        }
        if (command == null && (timeout != null || log != null)) {
            throw new IllegalArgumentException("--timeout and --log need --command");
        }
        if (timeout != null && !(timeout > 0)) {
            throw new IllegalArgumentException("--timeout is " + timeout + ", but must be above 0");
        }
    }

    /** The stem of the default file names: the first output's name, if a file can have it. */
    Path stem() {
        String name = outputs().get(0);
        return Path.of(name.matches("\\w[\\w-]{0,60}") ? name : "function");
    }

    /** The log of a program's runs, for a model that goes to this path or else to a default one; null for a formula. */
    @Nullable
    Path log(@Nullable Path model) {
        if (command == null || log != null) {
            return log;
        }
        boolean beside =
                model != null && !Console.isPiped(model) && !model.startsWith("/dev") && !model.startsWith("/proc");
        return model != null && beside
                ? model.resolveSibling(OutputFile.stemOf(model) + ".runs.csv")
                : Path.of(stem() + ".runs.csv");
    }

    private List<String> outputs() {
        return names.isEmpty() ? FunctionFit.defaultNames(Math.max(1, formulas.size())) : names;
    }

    /** Fits the formulas, or the program with its runs kept in this log. */
    Surrogate fit(Fitter fitter, Domain domain, @Nullable Path runs, Watch watch, Console console) throws IOException {
        FunctionFit.requireDistinct(domain, outputs());
        fitter.outputs(outputs().toArray(String[]::new));
        Optional.ofNullable(jobs).ifPresent(fitter::jobs);
        if (command != null && runs != null) {
            return fitProgram(fitter, new Template(command, domain), domain, runs, watch, console);
        }
        if (outputs().size() != formulas.size()) {
            throw new IllegalArgumentException("there are " + Words.count(names.size(), "name") + " in --output for "
                    + Words.count(formulas.size(), "formula") + " in --function");
        }
        Optional.ofNullable(budget).ifPresent(fitter::maxEvaluations);
        List<Formula> parsed = formulas.stream()
                .map(text -> Formula.parse(text, domain.names()))
                .toList();
        return watch.run(
                fitter,
                ready -> ready.fitOutputs(
                        x -> parsed.stream()
                                .mapToDouble(formula -> formula.value(x))
                                .toArray(),
                        domain));
    }

    private Surrogate fitProgram(
            Fitter fitter, Template template, Domain domain, Path path, Watch watch, Console console)
            throws IOException {
        int calls = Objects.requireNonNullElse(budget, RUNS);
        int atOnce = Objects.requireNonNullElse(jobs, 1);
        fitter.maxEvaluations(calls);
        Program program =
                new Program(template, outputs(), Objects.requireNonNullElse(timeout, Double.POSITIVE_INFINITY));
        try (RunLog runs = RunLog.open(path, template, domain, outputs())) {
            List<Evaluation> finished = runs.finished(program::deservesRetry);
            if (!finished.isEmpty()) {
                console.note("Found " + Words.count(finished.size(), "finished run") + " in " + path
                        + "; delete it if the program has changed.");
            }
            Commentary commentary =
                    new Commentary(program, domain, Math.max(1, calls - finished.size()), atOnce, console::note);
            Evaluations record = new Evaluations(finished, runs::append);
            try {
                Surrogate surrogate = watch.run(
                        fitter.record(record),
                        ready -> ready.fitBatches(Evaluator.each(commentary::run, atOnce), domain));
                template.unused()
                        .forEach(name ->
                                console.note("The command has no {" + name + "}, so that input had no effect."));
                console.note("The runs are in " + path + ".");
                return surrogate;
            } catch (FailedCallsException e) {
                int kept = record.size() - record.failures().size();
                throw kept == 0
                        ? e
                        : new IllegalArgumentException(
                                e.getMessage() + "; " + path + " keeps " + Words.count(kept, "result"), e);
            }
        }
    }
}
