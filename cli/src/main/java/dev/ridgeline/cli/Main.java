package dev.ridgeline.cli;

import dev.ridgeline.model.Provenance;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Runs a subcommand, and turns its failures into one line and an exit status. */
@Command(
        name = "ridgeline",
        description = "Turns a slow function, or a table of its results, into a fast replacement with an honest error.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        version = "ridgeline " + Provenance.VERSION,
        usageHelpWidth = 100,
        sortOptions = false)
public final class Main {
    /** The exit status for bad input or usage. */
    static final int BAD_INPUT = 2;

    /** The exit status for a result that is written but falls short. */
    static final int SHORTFALL = 3;

    private static final List<String> COMMANDS =
            List.of("fit", "predict", "score", "sample", "inspect", "export", "plan", "barron", "cost", "experiment");

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(args, System.in, new FileOutputStream(FileDescriptor.out), System.err));
    }

    /** Runs a command line on the given streams, and returns its exit status. */
    public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
        Console console = new Console(in, out, err);
        CommandLine line = new CommandLine(new Main());
        // Reading every command's annotations would add a tenth of a second to each run.
        List<String> named = COMMANDS.stream()
                .filter(name -> args.length > 0 && name.equals(args[0]))
                .toList();
        (named.isEmpty() ? COMMANDS : named).forEach(name -> line.addSubcommand(create(name, console)));
        line.setOut(console.out())
                .setErr(console.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((e, given) -> console.refuse(e.getMessage() + "; see '"
                        + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'"))
                .setExecutionExceptionHandler((e, command, parsed) ->
                        console.refuse(Failures.explain(e).orElseThrow(() -> e)));
        try {
            int status = line.execute(args);
            if (status != BAD_INPUT) {
                console.requireWritten();
            }
            return status;
        } catch (UncheckedIOException e) {
            return console.refuse(Failures.explain(e).orElseThrow());
        } catch (OutOfMemoryError e) {
            return console.refuse(Failures.outOfMemory());
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    static List<String> commands() {
        return COMMANDS;
    }

    private static Object create(String name, Console console) {
        return switch (name) {
            case "fit" -> new FitCommand(console);
            case "predict" -> new PredictCommand(console);
            case "score" -> new ScoreCommand(console);
            case "sample" -> new SampleCommand(console);
            case "inspect" -> new InspectCommand(console);
            case "export" -> new ExportCommand(console);
            case "plan" -> new PlanCommand(console);
            case "barron" -> new BarronCommand(console);
            case "cost" -> new CostCommand(console);
            case "experiment" -> new ExperimentCommand(console);
            default -> throw new IllegalStateException("no command is called " + name);
        };
    }
}
