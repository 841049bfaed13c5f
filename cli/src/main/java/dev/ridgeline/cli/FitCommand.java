package dev.ridgeline.cli;

import dev.ridgeline.Fitter;
import dev.ridgeline.Surrogate;
import dev.ridgeline.io.table.Reading;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Fits a model and saves it. */
@Command(
        name = "fit",
        description = "Fit a model to a table, and save it.",
        footer = {
            "",
            "Examples:",
            "  ridgeline fit examples/borehole.csv",
            "  ridgeline fit runs.xlsx --target lift --target drag -o wing.json"
        })
final class FitCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "TABLE", description = "A table of results, or - for standard input.")
    private Path table;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "MODEL.json",
            description = "Where to save the model. Default: a new file named after the table.")
    private @Nullable Path out;

    @Option(names = "--json", description = "Print the summary as JSON.")
    private boolean json;

    @Mixin
    private TableOptions columns = new TableOptions();

    @Mixin
    private DomainOption bounds = new DomainOption();

    @Mixin
    private FitOptions options = new FitOptions();

    FitCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Fitter fitter = options.fitter();
        OutputFile file = out == null
                ? OutputFile.unused(OutputFile.stemOf(table), ".model.json", console)
                : OutputFile.of(out, console, table);
        Reading reading = columns.read(table, console);
        Samples samples = reading.samples();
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
        return surrogate.verdict().fallsShort() ? Main.SHORTFALL : 0;
    }
}
