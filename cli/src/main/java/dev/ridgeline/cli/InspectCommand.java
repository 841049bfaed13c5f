package dev.ridgeline.cli;

import dev.ridgeline.analysis.Inspection;
import dev.ridgeline.analysis.Scope;
import dev.ridgeline.io.report.ModelReport;
import dev.ridgeline.io.report.Summary;
import dev.ridgeline.model.Model;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Describes a model and what it says about its function. */
@Command(
        name = "inspect",
        description = "Shows a model's structure, integral, mean, extrema, roots and sensitivities.",
        footer = {
            "",
            "Examples:",
            "  ridgeline inspect borehole.model.json",
            "  ridgeline inspect borehole.model.json --report borehole.html",
            "  ridgeline inspect runs.model.json --over box --json"
        })
final class InspectCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "MODEL", description = "A model file, or - for standard input.")
    private Path file;

    @Option(
            names = "--over",
            paramLabel = "box|data",
            description = "What to take the figures over. Default: the box, unless the table's rows fill little of it.")
    private @Nullable Scope scope;

    @Option(names = "--json", description = "Print the figures as JSON, with every digit.")
    private boolean json;

    @Mixin
    private ReportOption report = new ReportOption();

    InspectCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        report.check(file);
        ShortJob.declare();
        Model model = console.model(file);
        Inspection inspection = scope == null ? Inspection.of(model) : Inspection.of(model, scope);
        if (json) {
            console.json(InspectionJson.of(model, inspection));
        } else {
            print(model, inspection);
        }
        if (json && inspection.sparse()) {
            console.note(Summary.scope(inspection));
        }
        report.write(console, () -> ModelReport.of(model, inspection));
        return 0;
    }

    private void print(Model model, Inspection inspection) {
        columns("", List.of(), Summary.provenance(model));
        columns("", List.of("Input", "Values"), Summary.inputs(model));
        console.line("%n%s", Summary.scope(inspection));
        for (Summary summary : Summary.of(model, inspection)) {
            console.line("%n%s: %s", summary.output().name(), summary.output().verdict());
            List<List<String>> rows =
                    new ArrayList<>(List.of(List.of("Model", summary.form()), List.of("Error", summary.error())));
            summary.output().evidence().notes().forEach(note -> rows.add(List.of("Note", note)));
            rows.addAll(summary.figures());
            columns("  ", List.of(), rows);
            columns("  ", List.of("Sobol index", "First-order", "Total"), summary.sensitivities());
            columns(
                    "  ",
                    List.of("Share", "Active direction, with inputs scaled to their ranges"),
                    summary.directions());
        }
    }

    /** Prints rows in aligned columns. A header, if there is one, follows an empty line. */
    private void columns(String indent, List<String> header, List<List<String>> body) {
        if (body.isEmpty()) {
            return;
        }
        List<List<String>> rows = new ArrayList<>(body);
        if (!header.isEmpty()) {
            console.out().println();
            rows.add(0, header);
        }
        console.line("%s", TextTable.of(rows, indent, "  "));
    }
}
