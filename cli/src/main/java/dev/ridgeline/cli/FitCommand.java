package dev.ridgeline.cli;

import dev.ridgeline.Fitter;
import dev.ridgeline.Surrogate;
import dev.ridgeline.io.report.ModelReport;
import dev.ridgeline.io.table.Reading;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Fits a model and saves it. */
@Command(
        name = "fit",
        description = "Fits a model to a table, a formula or a program, and saves it.",
        footer = {
            "",
            "Examples:",
            "  ridgeline fit examples/borehole.csv",
            "  ridgeline fit runs.xlsx --target lift --target drag -o wing.json",
            "  ridgeline fit --function 'exp(x*y)' --domain x=-1:1 --domain y=-1:1",
            "  ridgeline fit --command './solver {mach} {angle}' --output lift --jobs 4 \\",
            "      --domain mach=0.2:0.9 --domain angle=-5:15 --tolerance 1e-4"
        })
final class FitCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(arity = "0..1", paramLabel = "TABLE", description = "A table of results, or - for standard input.")
    private @Nullable Path table;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "MODEL.json",
            description = "Where to save the model. Default: a new file named after the table or the output.")
    private @Nullable Path out;

    @Option(names = "--json", description = "Print the summary as JSON.")
    private boolean json;

    @Mixin
    private ReportOption report = new ReportOption();

    @Mixin
    private TableOptions columns = new TableOptions();

    @Mixin
    private DomainOption bounds = new DomainOption();

    @Mixin
    private FunctionOptions function = new FunctionOptions();

    @Mixin
    private FitOptions options = new FitOptions();

    @Spec
    private CommandSpec spec;

    FitCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        function.requireOneSource(table != null);
        Fitter fitter = options.fitter();
        Path log = function.log(out);
        OutputFile file = out == null
                ? OutputFile.unused(table == null ? function.stem() : OutputFile.stemOf(table), ".model.json", console)
                : OutputFile.of(out, console, table, log);
        report.check(table, log, file.path());
        return table == null ? fitFunction(fitter, file, log) : fitTable(fitter, file, table);
    }

    private int fitFunction(Fitter fitter, OutputFile file, @Nullable Path log) throws IOException {
        for (CommandLine.Model.OptionSpec option :
                spec.mixins().getOrDefault("columns", spec).options()) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option.longestName())) {
                throw new IllegalArgumentException(option.longestName() + " needs a TABLE");
            }
        }
        if (!bounds.isGiven()) {
            throw new IllegalArgumentException("give the bounds of each input, as in --domain x=-1:1");
        }
        if (log != null && OutputFile.of(log, console, file.path()).isStandardOutput()) {
            throw new IllegalArgumentException("--log needs a file");
        }
        Domain domain = bounds.domain();
        if (domain.dimension() == 1) {
            ShortJob.declare();
        }
        try (Watch watch = new Watch(console)) {
            Surrogate surrogate = function.fit(fitter, domain, log, watch, console);
            String source = Words.count(surrogate.model().provenance().evaluations(), log == null ? "call" : "run");
            return finish(surrogate, file, source, List.of(), watch.seconds());
        }
    }

    private int fitTable(Fitter fitter, OutputFile file, Path table) throws IOException {
        Reading reading = columns.read(table, console);
        Samples samples = reading.samples();
        ShortJob.declareIfSmall((long) samples.rows() * samples.outputNames().size(), options.effort());
        if (bounds.isGiven()) {
            fitter.domain(bounds.over(samples.box()));
        }
        try (Watch watch = new Watch(console)) {
            Surrogate surrogate = watch.run(fitter, ready -> ready.fit(samples));
            return finish(surrogate, file, Words.count(samples.rows(), "row"), reading.notes(), watch.seconds());
        }
    }

    private int finish(Surrogate surrogate, OutputFile file, String source, List<String> notes, double seconds)
            throws IOException {
        file.write(surrogate::save);
        if (file.isStandardOutput()) {
            notes.forEach(console::note);
        } else if (json) {
            Map<String, Object> summary = FitSummary.json(surrogate.model(), notes, seconds);
            summary.put("file", file.toString());
            console.json(summary);
        } else {
            FitSummary.print(surrogate.model(), source, notes, seconds, console);
            console.line("%nSaved to %s", file);
        }
        report.write(console, () -> ModelReport.of(surrogate.model()));
        return surrogate.verdict().fallsShort() ? Main.SHORTFALL : 0;
    }
}
