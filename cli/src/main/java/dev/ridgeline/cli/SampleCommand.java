package dev.ridgeline.cli;

import dev.ridgeline.Surrogate;
import dev.ridgeline.analysis.NextRuns;
import dev.ridgeline.io.table.CsvWriter;
import dev.ridgeline.io.table.Reading;
import dev.ridgeline.io.table.Table;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import dev.ridgeline.sampling.ChebyshevGrid;
import dev.ridgeline.sampling.Design;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes points at which to run a simulator. */
@Command(
        name = "sample",
        description = {
            "Writes points at which to run a simulator elsewhere, as CSV.",
            "Add a column of results and give the table to fit. With --model and --table, the points are the next runs"
                    + " that should improve that model most."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  ridgeline sample --domain mach=0.2:0.9 --domain angle=-5:15 -n 64 -o runs.csv",
            "  ridgeline sample --domain x=0:1 --domain y=0:1 --design chebyshev -n 289",
            "  ridgeline sample --model runs.model.json --table runs.csv -n 16"
        })
final class SampleCommand implements Callable<Integer> {
    /** The most numbers in a design, which is held in memory. */
    private static final long MOST_NUMBERS = 20_000_000;

    private final Console console;

    @Option(
            names = "-n",
            paramLabel = "N",
            required = true,
            description = "The number of points in all. A Chebyshev grid is the largest that has at most N.")
    private int count;

    @Mixin
    private DomainOption bounds = new DomainOption();

    @Option(
            names = "--design",
            paramLabel = "D",
            description = "sobol (the default; a larger N with the same seed extends it), lhs (Latin hypercube), or"
                    + " chebyshev (a grid, best for a smooth function of up to three inputs).")
    private @Nullable Design design;

    @Option(names = "--model", paramLabel = "MODEL", description = "The model to improve.")
    private @Nullable Path modelFile;

    @Option(names = "--table", paramLabel = "TABLE", description = "The runs that the model was fitted to.")
    private @Nullable Path tableFile;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the points. Default: 0.")
    private long seed;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            description = "Where to write. Default: standard output.")
    private @Nullable Path out;

    @Mixin
    private FormatOptions format = new FormatOptions();

    SampleCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        OutputFile file = OutputFile.of(out, console, modelFile, tableFile);
        if (modelFile != null && tableFile != null && !bounds.isGiven() && design == null) {
            Model model = console.model(modelFile, tableFile);
            write(file, model.box(), NextRuns.choose(model, done(model, tableFile), count, seed));
        } else if (modelFile == null && tableFile == null && bounds.isGiven()) {
            Domain domain = bounds.domain();
            write(file, domain, points(domain));
        } else {
            throw new IllegalArgumentException(
                    "give either --domain, with --design if you like, or both --model and --table");
        }
        return 0;
    }

    private Samples done(Model model, Path file) throws IOException {
        try (Table table = format.open(file, console)) {
            Reading reading = table.samples(model.domain(), Surrogate.of(model).outputNames(), true);
            reading.notes().forEach(console::note);
            return reading.samples();
        }
    }

    private double[][] points(Domain domain) {
        if ((long) count * domain.dimension() > MOST_NUMBERS) {
            throw new IllegalArgumentException(
                    Words.count(count, "point") + " of " + Words.count(domain.dimension(), "input")
                            + " are more than the limit of " + Words.count(MOST_NUMBERS, "number"));
        }
        double[][] points = Objects.requireNonNullElse(design, Design.SOBOL).points(domain, count, seed);
        if (points.length < count) {
            console.note("The largest grid within " + Words.count(count, "point") + " is "
                    + ChebyshevGrid.shape(ChebyshevGrid.within(domain, count).sizes()) + ".");
        }
        return points;
    }

    private static void write(OutputFile file, Domain domain, double[][] points) throws IOException {
        file.write(stream -> {
            CsvWriter csv = new CsvWriter(stream);
            csv.header(domain.names());
            for (double[] point : points) {
                csv.row(domain, point);
            }
            csv.flush();
        });
    }
}
