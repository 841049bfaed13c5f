package dev.ridgeline.cli;

import dev.ridgeline.Fitter;
import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.cli.theory.FittedNetworks;
import dev.ridgeline.cli.theory.KnownFunctions;
import dev.ridgeline.cli.theory.Request;
import dev.ridgeline.cli.theory.Terms;
import dev.ridgeline.io.table.Reading;
import dev.ridgeline.io.table.Table;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import dev.ridgeline.network.Activation;
import dev.ridgeline.select.Method;
import dev.ridgeline.theory.BarronFunction;
import dev.ridgeline.theory.Region;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code barron} command. */
@Command(
        name = "barron",
        description = "Computes Barron norms and the error bound of a width, and builds or shrinks a network.",
        footer = {
            "%nA file of terms has one row for each: a column 'amplitude', a column of frequencies or weights for "
                    + "each input, and a column 'phase' or 'bias'. With no header they come in that order.",
            "%nExamples:",
            "  ridgeline barron --gaussian 1 --dim 20 --radius 1 --error 0.01",
            "  ridgeline barron --cosines waves.csv --domain x=-1:1 --domain y=0:2 --width 4096 -o waves.json",
            "  ridgeline barron --model wide.json --width 8 --polish -o narrow.json",
            "  ridgeline barron --table examples/borehole.csv"
        })
final class BarronCommand implements Callable<Integer> {
    /** The width that is fitted to a table by default. A stated width keeps the norms in the table's own units. */
    private static final int WIDTH = 16;

    private final Console console;

    @ArgGroup(multiplicity = "1")
    private Source source = new Source();

    @Option(names = "--dim", paramLabel = "D", description = "The Gaussian's number of inputs.")
    private @Nullable Integer dimension;

    @Option(names = "--activation", paramLabel = "A", description = "Of the ridges: tanh (default), logistic or sine.")
    private Activation activation = Activation.TANH;

    @Option(
            names = "--radius",
            paramLabel = "R",
            description = "Work on the ball of this radius. Default: 1, unless there is a box.")
    private @Nullable Double radius;

    @Mixin
    private DomainOption bounds = new DomainOption();

    @Option(
            names = "--width",
            paramLabel = "N",
            description = "The width to bound and build; for --model, to shrink to; for --table, to fit (16).")
    private @Nullable Integer width;

    @Option(names = "--error", paramLabel = "E", description = "Find the width whose bound is this RMSE.")
    private @Nullable Double error;

    @Option(
            names = "--sharpness",
            paramLabel = "ALPHA",
            description = "Of the constructed units; 1e18 makes them steps. Default: it grows with the width.")
    private @Nullable Double sharpness;

    @Option(names = "--polish", description = "Train a shrunken model on the wide one's values.")
    private boolean polish;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the random draws. Default: 0.")
    private long seed;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "MODEL.json",
            description = "Save the network that is built, shrunk or fitted.")
    private @Nullable Path out;

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    @Mixin
    private TableOptions columns = new TableOptions();

    static final class Source {
        @Option(names = "--gaussian", paramLabel = "SIGMA", description = "The function exp(-|x|^2 / (2 SIGMA^2)).")
        private @Nullable Double sigma;

        @Option(names = "--cosines", paramLabel = "FILE", description = "A sum of terms amplitude cos(w.x + phase).")
        private @Nullable Path cosines;

        @Option(names = "--ridges", paramLabel = "FILE", description = "A sum of terms amplitude tanh(w.x + bias).")
        private @Nullable Path ridges;

        @Option(
                names = "--layer-cake",
                paramLabel = "OMEGA",
                description = "cos(OMEGA x) on [-1, 1], as a sum of bumps.")
        private @Nullable Double omega;

        @Option(names = "--model", paramLabel = "MODEL", description = "A saved network or ensemble.")
        private @Nullable Path model;

        @Option(
                names = "--table",
                paramLabel = "TABLE",
                description = "A table of results, to which one tanh layer is fitted.")
        private @Nullable Path table;
    }

    BarronCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        checkOptions();
        OutputFile file = OutputFile.of(out, console, source.cosines, source.ridges, source.model, source.table);
        Request.Answer answer = answer(new Request(
                width == null ? OptionalInt.empty() : OptionalInt.of(width),
                error == null ? OptionalDouble.empty() : OptionalDouble.of(error),
                sharpness == null ? OptionalDouble.empty() : OptionalDouble.of(sharpness),
                polish,
                out != null,
                seed));
        if (out != null) {
            Model model = answer.model()
                    .orElseThrow(() -> new IllegalArgumentException("there is no network to save; give --width"));
            file.write(Surrogate.of(model)::save);
            answer.findings().say("Saved to {}", file).figures("file", file.toString());
        }
        if (out == null || !file.isStandardOutput()) {
            answer.findings().print(console, json);
        }
        return 0;
    }

    private void checkOptions() {
        boolean fitted = source.model != null || source.table != null;
        refuseIf(width != null && error != null, "give --width or --error, not both");
        refuseIf(width != null && width < 1, "--width must be 1 or more, not " + width);
        refuseIf(radius != null && bounds.isGiven(), "give --radius or --domain, not both");
        refuseIf(radius != null && fitted, "a model or a table has a box, not a --radius; change it with --domain");
        refuseIf(source.omega != null && (radius != null || bounds.isGiven()), "--layer-cake works on [-1, 1] only");
        refuseIf(sharpness != null && fitted, "--sharpness belongs to a construction, not to a model or a table");
        refuseIf(dimension != null && source.sigma == null, "--dim belongs to --gaussian");
        refuseIf(polish && (source.model == null || width == null), "--polish needs --model and --width");
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new IllegalArgumentException(message);
        }
    }

    private Request.Answer answer(Request request) throws IOException {
        if (source.sigma != null) {
            refuseIf(dimension == null && !bounds.isGiven(), "--gaussian needs --dim or --domain");
            BarronFunction f =
                    BarronFunction.gaussian(dimension == null ? bounds.domain().dimension() : dimension, source.sigma);
            return study(f, true, Domain.cube(f.dimension(), 0, 0).names(), request);
        }
        if (source.omega != null) {
            return KnownFunctions.layerCake(source.omega, request);
        }
        if (source.model != null) {
            Model model = console.model(source.model);
            return FittedNetworks.ofModel(model, narrowed(model.box()), request);
        }
        if (source.table != null) {
            return ofTable(source.table, request);
        }
        Path file = Objects.requireNonNullElse(source.cosines, source.ridges);
        try (Table table = columns.open(file, console)) {
            Terms terms = Terms.read(table, file);
            boolean cosines = source.cosines != null;
            return study(cosines ? terms.cosines() : terms.ridges(activation), cosines, terms.names(), request);
        }
    }

    /** Bounds go to inputs by name if they have the same names, and otherwise in the order given. */
    private Request.Answer study(BarronFunction f, boolean exact, List<String> names, Request request) {
        Region ball = new Region.Ball(f.dimension(), Objects.requireNonNullElse(radius, 1.0));
        Domain around = new Domain(names.stream()
                .map(name -> Input.numeric(name, -ball.radius(), ball.radius()))
                .toList());
        if (!bounds.isGiven()) {
            return KnownFunctions.study(f, exact, ball, around, request);
        }
        Domain given = bounds.domain();
        refuseIf(
                given.dimension() != f.dimension(),
                "--domain bounds " + Words.count(given.dimension(), "input") + ", but the function has "
                        + f.dimension());
        boolean named = given.names().stream().anyMatch(name -> names.stream().anyMatch(name::equalsIgnoreCase));
        Domain box = named ? bounds.over(around) : given;
        return KnownFunctions.study(f, exact, new Region.Box(box), box, request);
    }

    private Request.Answer ofTable(Path table, Request request) throws IOException {
        Reading reading = columns.read(table, console);
        reading.notes().forEach(console::note);
        Samples samples = reading.samples();
        refuseIf(samples.y().length > 1, "barron takes one --target at a time");
        Domain box = narrowed(samples.box());
        Fitter fitter = Ridgeline.fitter()
                .method(Method.NETWORK)
                .depth(1)
                .seed(seed)
                .width(request.width().orElse(WIDTH));
        try (Watch watch = new Watch(console)) {
            return FittedNetworks.ofTable(
                    samples, watch.run(fitter, ready -> ready.fit(samples)).model(), box, request);
        }
    }

    private Domain narrowed(Domain box) {
        return bounds.isGiven() ? bounds.over(box) : box;
    }
}
