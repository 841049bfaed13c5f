package dev.ridgeline.cli;

import dev.ridgeline.cli.experiment.Experiment;
import dev.ridgeline.cli.experiment.Sizes;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.io.report.Page;
import dev.ridgeline.model.Words;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code experiment} command. */
@Command(
        name = "experiment",
        description = "Reruns an experiment of the theory, and prints its figures beside the reference values.",
        footer = {
            "%nExperiments:",
            "  chebyshev2d   a smooth function of two inputs needs few coefficients",
            "  curse         polynomial counts against the dimension",
            "  layer-cake    a cosine as a sum of tanh bumps",
            "  features      random features beside Chebyshev series",
            "  monte-carlo   Barron's construction under its bound, in 2, 20 and 100 dimensions",
            "  sine          Adam, Levenberg-Marquardt and an adaptive series on sin(2 pi x)",
            "  width         trained error against width",
            "  dimension     trained error against the number of inputs",
            "  balance       the risk bound over width and depth",
            "%nExamples:",
            "  ridgeline experiment all --report theory.html",
            "  ridgeline experiment width --widths 4,16,64 --seed 3 --json"
        })
final class ExperimentCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "NAME", description = "An experiment from the list below, or all.")
    private String name = "";

    @Mixin
    private final Sizes sizes = new Sizes();

    @Mixin
    private final ReportOption report = new ReportOption();

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    ExperimentCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        sizes.check();
        report.check();
        if (!name.equalsIgnoreCase("all")) {
            Findings findings = Words.parse(Experiment.class, name).run(sizes);
            findings.print(console, json);
            report.write(console, findings::page);
            return 0;
        }
        Page page = new Page("From Chebyshev series to Barron's networks");
        Map<String, Object> figures = new LinkedHashMap<>();
        for (Experiment experiment : Experiment.values()) {
            Findings findings = experiment.run(sizes);
            findings.addTo(page);
            figures.put(Words.of(experiment), findings.json());
            if (!json) {
                findings.print(console, false);
                console.out().println();
                console.out().flush();
            }
        }
        if (json) {
            console.json(figures);
        }
        report.write(console, () -> page);
        return 0;
    }
}
