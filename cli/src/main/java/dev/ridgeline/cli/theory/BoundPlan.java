package dev.ridgeline.cli.theory;

import dev.ridgeline.cli.Console;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.HeatMap;
import dev.ridgeline.model.Words;
import dev.ridgeline.theory.Balance;
import dev.ridgeline.theory.Plan;
import dev.ridgeline.theory.Planner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;

/** The best width and depth under a stated risk bound. */
public final class BoundPlan {
    /** Cells along each side of the map. */
    private static final int CELLS = 48;

    private BoundPlan() {}

    /** The plan for this many samples or, if no number is given, for the fewest that reach the target. */
    public static Findings of(Planner planner, OptionalLong samples, OptionalDouble target) {
        OptionalLong needed = target.isPresent() ? planner.samplesFor(target.getAsDouble()) : OptionalLong.empty();
        if (samples.isEmpty() && needed.isEmpty()) {
            throw new IllegalArgumentException(
                    target.isPresent()
                            ? outOfReach(planner, target.getAsDouble())
                            : "give --samples or --target-error");
        }
        long n = samples.orElseGet(needed::getAsLong);
        Plan best = planner.best(n);
        Findings findings = new Findings("Width " + Findings.spell(best.width()) + " and depth "
                + Findings.spell(best.depth()) + ", for " + Words.count(n, "sample"));
        findings.figures("width", best.width(), "depth", best.depth(), "bound", best.bound(), "samples", n);
        sizes(findings, planner, best, n);
        terms(findings, best);
        if (needed.isPresent()) {
            findings.say("A bound of {} needs {} samples.", target.getAsDouble(), needed.getAsLong())
                    .figures("samplesNeeded", needed.getAsLong());
        } else if (target.isPresent()) {
            findings.say("Out of reach: {}.", outOfReach(planner, target.getAsDouble()));
        }
        String assumptions = "This assumes that, with the stated confidence and for all sizes at once, the excess risk "
                + "is at most the sum of these terms with your constants. Nothing here checks that. The rate holds "
                + "only if no cap binds, and the optimisation and confidence terms fall at least as fast.";
        return findings.say(assumptions).figures("assumptions", assumptions).charts(map("The bound", planner, n));
    }

    /** The bound over width and depth, with the balanced scales and the optimum marked. */
    public static HeatMap map(String title, Planner planner, long samples) {
        Plan best = planner.best(samples);
        Balance.Point balanced = new Balance(planner.bound(), samples).roundedUp();
        double[] widths = around(best.width(), balanced.width());
        double[] depths = around(best.depth(), balanced.depth());
        double[][] bounds = Curves.grid(
                widths, depths, (w, d) -> planner.at((int) w, (int) d, samples).bound());
        return new HeatMap(title, "width", widths, "depth", depths, Axis.log("bound"), bounds)
                .mark("optimum", best.width(), best.depth())
                .mark("balanced scales", balanced.width(), balanced.depth());
    }

    private static double[] around(double one, double other) {
        double first = Math.max(1, Math.min(one, other) / 3);
        double last = Math.min(Planner.LARGEST, 5 * Math.max(one, other));
        return DoubleStream.concat(Arrays.stream(Curves.geometric(first, last, CELLS)), DoubleStream.of(one, other))
                .distinct()
                .sorted()
                .toArray();
    }

    private static void sizes(Findings findings, Planner planner, Plan best, long n) {
        Balance balance = new Balance(planner.bound(), n);
        Plan square = planner.bestSquare(n);
        Map<String, Object> figures = new LinkedHashMap<>();
        List<List<Object>> rows = new ArrayList<>();
        rows.add(Findings.row("best whole numbers", best.width(), best.depth(), Findings.digits(best.bound(), 6)));
        BiConsumer<List<String>, Balance.Point> add = (names, size) -> {
            double bound = size.bound()
                    + planner.confidence().at(size.width(), size.depth(), (double) n)
                    + planner.tolerance();
            rows.add(Findings.row(names.get(0), size(size.width()), size(size.depth()), Findings.digits(bound, 6)));
            figures.put(names.get(1), Console.object("width", size.width(), "depth", size.depth(), "bound", bound));
        };
        add.accept(
                List.of("best real numbers", "continuous"),
                balance.continuous(planner.mostWidth(), planner.mostDepth()));
        add.accept(List.of("balanced scales", "balanced"), balance.balanced());
        add.accept(List.of("those, rounded up", "roundedUp"), balance.roundedUp());
        rows.add(Findings.row(
                "best with width = depth", square.width(), square.depth(), Findings.digits(square.bound(), 6)));
        double cost = square.bound() / best.bound();
        findings.table(List.of("size", "width", "depth", "bound"), rows)
                .say(
                        "The bound falls as n^-{}{}. At no size is it below {}, which limits this bound and not the "
                                + "risk itself. Forcing width = depth multiplies it by {}.",
                        Findings.digits(balance.rate(), 4),
                        balance.logExponent() > 0 ? " (ln n)^" + Words.of(balance.logExponent()) : "",
                        Findings.digits(balance.lowerBound(), 6),
                        cost)
                .figures(
                        "rate",
                        balance.rate(),
                        "logExponent",
                        balance.logExponent(),
                        "lowerBound",
                        balance.lowerBound())
                .figures(
                        "square",
                        Console.object(
                                "width",
                                square.width(),
                                "depth",
                                square.depth(),
                                "bound",
                                square.bound(),
                                "cost",
                                cost));
        figures.forEach((name, value) -> findings.figures(name, value));
        if (best.width() == planner.mostWidth() || best.depth() == planner.mostDepth()) {
            findings.say("The best size is at a cap: width {} or depth {}.", planner.mostWidth(), planner.mostDepth());
        }
    }

    private static Object size(double size) {
        return size == Math.rint(size) ? Findings.spell((long) size) : Findings.digits(size, 6);
    }

    private static void terms(Findings findings, Plan best) {
        Map<String, Double> terms = new LinkedHashMap<>();
        terms.put("width", best.widthTerm());
        terms.put("depth", best.depthTerm());
        terms.put("estimation", best.estimation());
        terms.put("confidence", best.confidence());
        terms.put("optimisation", best.optimisation());
        Map<String, Double> shares = new LinkedHashMap<>(terms);
        shares.replaceAll((name, value) -> value / best.bound());
        findings.table(
                        List.of("term", "value", "share"),
                        terms.entrySet().stream()
                                .filter(term -> term.getValue() > 0)
                                .map(term -> Findings.row(
                                        term.getKey(),
                                        Findings.digits(term.getValue(), 6),
                                        Math.round(100 * term.getValue() / best.bound()) + "%"))
                                .toList())
                .figures("terms", terms, "shares", shares);
    }

    private static String outOfReach(Planner planner, double target) {
        return target <= planner.floor()
                ? "no number of samples gives a bound of " + target + ", since the caps and the optimisation "
                        + "tolerance alone leave " + Words.of(planner.floor())
                : "a bound of " + target + " needs more than 4e18 samples";
    }
}
