package dev.ridgeline.cli;

import dev.ridgeline.model.Provenance;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
    public static final int BAD_INPUT = 2;

    /** The exit status for a result that is written but falls short. */
    public static final int SHORTFALL = 3;

    private static final List<String> COMMANDS =
            List.of("Fit", "Predict", "Score", "Sample", "Inspect", "Export", "Plan", "Barron", "Cost", "Experiment");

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
                .filter(name -> args.length > 0 && name.toLowerCase(Locale.ROOT).equals(args[0]))
                .toList();
        (named.isEmpty() ? COMMANDS : named)
                .forEach(name -> create(name, console).ifPresent(line::addSubcommand));
        line.setOut(console.out())
                .setErr(console.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((e, given) -> console.refuse(e.getMessage() + "; see '"
                        + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'"))
                .setExecutionExceptionHandler((e, command, parsed) ->
                        console.refuse(Failures.explain(e).orElseThrow(() -> e)));
        try {
            return line.execute(args);
        } catch (OutOfMemoryError e) {
            return console.refuse(Failures.outOfMemory());
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    private static Optional<Object> create(String name, Console console) {
        try {
            return Optional.of(Class.forName("dev.ridgeline.cli." + name + "Command")
                    .getDeclaredConstructor(Console.class)
                    .newInstance(console));
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }
}
