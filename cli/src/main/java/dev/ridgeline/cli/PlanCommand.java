package dev.ridgeline.cli;

import dev.ridgeline.cli.theory.BoundPlan;
import dev.ridgeline.cli.theory.Count;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.cli.theory.LadderPlan;
import dev.ridgeline.cli.theory.LawOptions;
import dev.ridgeline.io.table.Reading;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.select.Effort;
import dev.ridgeline.select.PlanLimits;
import dev.ridgeline.select.TablePlan;
import dev.ridgeline.theory.Planner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code plan} command. */
@Command(
        name = "plan",
        description = "Recommends a network's width W and depth D: from the constants of a risk bound, or from a "
                + "table, by training a ladder of small networks.",
        footer = {
            "%nExamples:",
            "  ridgeline plan --samples 1e6 --p 1 --q 4",
            "  ridgeline plan --p 2 --q 2 --max-depth 8 --target-error 0.05",
            "  ridgeline plan examples/borehole.csv --target-error 0.001 --report plan.html"
        })
final class PlanCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(arity = "0..1", paramLabel = "TABLE", description = "A table of results, or - for standard input.")
    private @Nullable Path table;

    @Option(
            names = "--samples",
            paramLabel = "N",
            converter = Count.class,
            description = "The number of samples; with a table, one more to forecast for.")
    private @Nullable Long samples;

    @Option(
            names = "--target-error",
            paramLabel = "E",
            description = "Find the samples that this bound, or this RMSE, needs.")
    private @Nullable Double target;

    @Option(names = "--max-width", paramLabel = "W", description = "A cap on the width. Default with a table: 64.")
    private @Nullable Integer mostWidth;

    @Option(names = "--max-depth", paramLabel = "D", description = "A cap on the depth. Default with a table: 3.")
    private @Nullable Integer mostDepth;

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    @Mixin
    private final ReportOption report = new ReportOption();

    @Option(
            names = "--effort",
            paramLabel = "E",
            description = "With a table, how many weights to consider: quick, normal (default) or thorough.")
    private Effort effort = PlanLimits.DEFAULT.effort();

    @Option(names = "--steps", paramLabel = "N", description = "With a table, the most steps for each network.")
    private @Nullable Integer steps;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "With a table, the seed of splits and weights. Default: 0.")
    private long seed;

    @Mixin
    private TableOptions columns = new TableOptions();

    @ArgGroup(exclusive = false, heading = "%nWithout a table, the bound is a width, a depth and an estimation term:%n")
    private @Nullable LawOptions law;

    PlanCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (samples != null && samples < 1) {
            throw new IllegalArgumentException("--samples must be 1 or more, not " + samples);
        }
        if (target != null && !(target > 0 && Double.isFinite(target))) {
            throw new IllegalArgumentException("--target-error must be a positive number, not " + target);
        }
        OptionalLong count = samples == null ? OptionalLong.empty() : OptionalLong.of(samples);
        OptionalDouble error = target == null ? OptionalDouble.empty() : OptionalDouble.of(target);
        Findings findings;
        if (law != null && table == null) {
            report.check();
            Planner planner = law.planner()
                    .within(
                            Objects.requireNonNullElse(mostWidth, Planner.LARGEST),
                            Objects.requireNonNullElse(mostDepth, Planner.LARGEST));
            findings = BoundPlan.of(planner, count, error);
        } else if (law == null && table != null) {
            report.check(table);
            findings = LadderPlan.of(climb(table), count, error);
        } else {
            throw new IllegalArgumentException("give either a table, or the exponents --p and --q");
        }
        findings.print(console, json);
        report.write(console, findings::page);
        return 0;
    }

    private TablePlan climb(Path file) throws IOException {
        PlanLimits limits = new PlanLimits(
                Objects.requireNonNullElse(mostWidth, PlanLimits.DEFAULT.mostWidth()),
                Objects.requireNonNullElse(mostDepth, PlanLimits.DEFAULT.mostDepth()),
                effort,
                steps == null ? OptionalInt.empty() : OptionalInt.of(steps),
                seed);
        Reading reading = columns.read(file, console);
        TablePlan plan = TablePlan.of(
                reading.samples(),
                limits,
                new Monitor(progress -> console.note(progress.stage() + "..."), () -> false));
        reading.notes().forEach(console::note);
        return plan;
    }
}
