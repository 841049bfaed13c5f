package dev.ridgeline.bench;

import dev.ridgeline.theory.Barron;
import dev.ridgeline.theory.BarronFunction;
import dev.ridgeline.theory.Planner;
import dev.ridgeline.theory.Region;
import dev.ridgeline.theory.RiskBound;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.jr.ob.JSON;

/**
 * The theory's tools. Usage: {@code bench/run Theory [experiments|calculations]}; {@code bench/run Theory plan [TABLE]...}
 * runs {@link PlanAgainstGrid}.
 */
public final class TheoryBench {
    private TheoryBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String part = args.length == 0 ? "" : args[0];
        if (part.isEmpty() || part.equals("experiments")) {
            experiments();
        }
        if (part.isEmpty() || part.equals("calculations")) {
            calculations();
        }
        if (part.equals("plan")) {
            PlanAgainstGrid.run(List.of(args).subList(1, args.length));
        }
    }

    private static void experiments() throws IOException, InterruptedException {
        Timing.Finished torch = peer("torch");
        Timing.Finished all = Timing.process(Places.RIDGELINE, "experiment", "all", "--json");
        Map<String, Object> figures = JSON.std.mapFrom(all.out());
        Figures.table(
                "experiment all, beside PyTorch on the three training experiments",
                "what",
                "seconds",
                "times PyTorch's loops");
        BiConsumer<String, Double> row = (what, seconds) -> Figures.row(what, seconds, seconds / inside(torch));
        row.accept("PyTorch float32, training loops only", inside(torch));
        row.accept("PyTorch, whole process", torch.seconds());
        row.accept("experiment all, whole process", all.seconds());
        for (String method : List.of("adam", "lm")) {
            row.accept(
                    "of which " + method,
                    Stream.of("sine", "width", "dimension")
                            .flatMap(name -> runs(figures, name))
                            .filter(run -> method.equals(run.get("method")))
                            .mapToDouble(run -> number(run, "seconds"))
                            .sum());
        }
        Figures.table("Barron's construction", "dimension", "log-log slope");
        runs(figures, "monte-carlo").forEach(run -> Figures.row((int) number(run, "dimension"), number(run, "slope")));
    }

    private static void calculations() throws IOException, InterruptedException {
        Figures.table("Calculations", "what", "seconds");
        Planner planner = Planner.of(RiskBound.of(1, 4));
        Figures.row("library: integer optimum, n = 1e6", Timing.warm(() -> planner.best(1_000_000)));
        Figures.row("library: integer optimum, n = 1e18", Timing.warm(() -> planner.best((long) 1e18)));
        BarronFunction bell = BarronFunction.gaussian(100, 1);
        Figures.row(
                "library: construction, d = 100, width 10,000",
                Timing.warm(() -> Barron.construct(bell, new Region.Ball(100, 1), 10_000, 0)));
        for (String command : List.of(
                "cost --dim 50 --error 1e-6 --rho 2",
                "plan --samples 1e6 --p 1 --q 4",
                "barron --gaussian 1 --dim 20 --width 1024",
                "experiment monte-carlo")) {
            Object[] words = Stream.concat(
                            Stream.of(Places.RIDGELINE), Pattern.compile(" ").splitAsStream(command))
                    .toArray();
            Figures.row("`ridgeline " + command + "`", Timing.process(words).seconds());
        }
        Figures.row("that experiment in NumPy, whole process", peer("numpy").seconds());
    }

    private static Timing.Finished peer(String name) throws IOException, InterruptedException {
        return Timing.process(Places.PYTHON, Places.script("theory_experiments.py"), name);
    }

    private static double inside(Timing.Finished peer) {
        return number(peer.jsonLines().get(0), "seconds");
    }

    private static Stream<Map<?, ?>> runs(Map<String, Object> figures, String experiment) {
        Map<?, ?> one = (Map<?, ?>) Objects.requireNonNull(figures.get(experiment));
        return ((List<?>) Objects.requireNonNull(one.get("runs"))).stream().map(run -> (Map<?, ?>) run);
    }

    private static double number(Map<?, ?> object, String name) {
        return ((Number) Objects.requireNonNull(object.get(name))).doubleValue();
    }
}
