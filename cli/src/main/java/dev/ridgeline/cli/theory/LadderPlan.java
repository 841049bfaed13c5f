package dev.ridgeline.cli.theory;

import dev.ridgeline.cli.Console;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Plot;
import dev.ridgeline.model.Words;
import dev.ridgeline.select.ErrorLaw;
import dev.ridgeline.select.Rung;
import dev.ridgeline.select.TablePlan;
import dev.ridgeline.theory.RiskBound;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The findings of a plan from a table. */
public final class LadderPlan {
    private static final String NO_FORECAST = "the law does not fit, so nothing is extrapolated";

    private LadderPlan() {}

    /** Forecasts are for one, two and four times the table's rows, and for {@code samples} if it is given. */
    public static Findings of(TablePlan plan, OptionalLong samples, OptionalDouble target) {
        Rung check = plan.check();
        Findings findings = new Findings("Width " + check.width() + " and depth " + check.depth() + ", for "
                        + Words.count(plan.rows(), "row"))
                .table(
                        List.of(),
                        List.of(
                                Findings.row(
                                        "predicted RMSE",
                                        plan.predictedRmse(),
                                        "from a ladder of "
                                                + Words.count(plan.rungs().size(), "smaller fit")),
                                Findings.row(
                                        "observed RMSE",
                                        check.rmse(),
                                        "trained on " + Words.count(check.rows(), "row") + ", scored on others"),
                                Findings.row("limited by", Words.of(plan.limit()), remedy(plan))))
                .figures(
                        "width",
                        check.width(),
                        "depth",
                        check.depth(),
                        "predictedRmse",
                        plan.predictedRmse(),
                        "observedRmse",
                        check.rmse(),
                        "trainingRmse",
                        check.trainingRmse(),
                        "rows",
                        plan.rows(),
                        "checkRows",
                        check.rows(),
                        "limit",
                        Words.of(plan.limit()),
                        "lawFits",
                        plan.lawFits(),
                        "misfit",
                        plan.misfit(),
                        "floor",
                        plan.floor());
        if (plan.limit() == TablePlan.Limit.ROUNDING) {
            findings.say("A network reproduces this table to rounding, so there is no law to fit.");
        } else if (plan.lawFits()) {
            law(findings, plan);
            forecasts(findings, plan, samples);
        } else {
            findings.say(
                    "The three-term law does not fit this table: it misses the ladder by a typical factor of {}, and "
                            + "the check by {}. Nothing is extrapolated.",
                    plan.misfit(),
                    Math.max(check.rmse() / plan.predictedRmse(), plan.predictedRmse() / check.rmse()));
        }
        target.ifPresent(error -> need(findings, plan, error));
        return findings.say(
                        "To fit it, give 'ridgeline fit' the options --width {} --depth {}. With no options it also "
                                + "tries logarithms, series and averages, and often does better.",
                        check.width(),
                        check.depth())
                .charts(byWidth(plan), againstLaw(plan))
                .figures(
                        "ladder",
                        plan.rungs().stream()
                                .map(rung -> Console.object(
                                        "width",
                                        rung.width(),
                                        "depth",
                                        rung.depth(),
                                        "rows",
                                        rung.rows(),
                                        "rmse",
                                        rung.rmse(),
                                        "trainingRmse",
                                        rung.trainingRmse()))
                                .toList());
    }

    private static String remedy(TablePlan plan) {
        return switch (plan.limit()) {
            case APPROXIMATION -> "a larger network would help more than more rows";
            case ESTIMATION -> "more rows would help more than a larger network";
            case OPTIMISATION -> "the loss was still falling; give more --steps";
            case NOISE -> "neither size nor rows should lower the RMSE below about " + Words.of(plan.floor());
            case ROUNDING -> "the fit is exact";
        };
    }

    private static void law(Findings findings, TablePlan plan) {
        ErrorLaw law = plan.law();
        RiskBound bound = law.bound();
        findings.say(
                        "The squared error fits a floor of {}^2 plus terms in W^-{}, D^-{} and W^{} D^{} n^-{}, to a typical factor of {}.",
                        law.floor(),
                        bound.p(),
                        bound.q(),
                        law.estimation().a(),
                        law.estimation().b(),
                        law.estimation().c(),
                        plan.misfit())
                .figures(
                        "law",
                        Console.object(
                                "floor",
                                law.floor(),
                                "unit",
                                law.unit(),
                                "a1",
                                bound.a1(),
                                "p",
                                bound.p(),
                                "a2",
                                bound.a2(),
                                "q",
                                bound.q(),
                                "a3",
                                law.estimation().scale(),
                                "a",
                                law.estimation().a(),
                                "b",
                                law.estimation().b(),
                                "c",
                                law.estimation().c()));
    }

    private static void forecasts(Findings findings, TablePlan plan, OptionalLong samples) {
        List<TablePlan.Forecast> forecasts = LongStream.concat(
                        LongStream.of(1, 2, 4).map(times -> times * plan.rows()), samples.stream())
                .distinct()
                .sorted()
                .boxed()
                .flatMap(rows -> plan.forecast(rows).stream())
                .toList();
        findings.table(
                        List.of("rows", "width", "depth", "forecast RMSE", "80% range"),
                        forecasts.stream()
                                .map(f -> Findings.row(
                                        f.rows(),
                                        f.width(),
                                        f.depth(),
                                        f.rmse(),
                                        Words.of(f.low()) + " to " + Words.of(f.high())))
                                .toList())
                .figures(
                        "forecasts",
                        forecasts.stream()
                                .map(f -> Console.object(
                                        "rows", f.rows(), "width", f.width(), "depth", f.depth(), "rmse", f.rmse(),
                                        "low", f.low(), "high", f.high()))
                                .toList());
        if (samples.isPresent() && plan.forecast(samples.getAsLong()).isEmpty()) {
            findings.say("{} rows are too far beyond this table for a forecast.", samples.getAsLong());
        }
    }

    private static void need(Findings findings, TablePlan plan, double target) {
        Map<String, Object> figures = Console.object("error", target);
        Optional<TablePlan.Need> need = plan.rowsFor(target);
        String verdict;
        if (plan.check().rmse() <= target) {
            verdict = "the check has reached it";
            figures.putAll(Console.object("reachable", true, "moreRows", 0));
        } else if (need.isPresent() && need.get().rows().isPresent() && target > plan.floor()) {
            // The check fell short, whatever the law says of its rows.
            LongUnaryOperator beyond = rows -> Math.max(rows, plan.check().rows() + 1L);
            long rows = beyond.applyAsLong(need.get().rows().getAsLong());
            long fewest = beyond.applyAsLong(need.get().fewest().orElseThrow());
            OptionalLong most = need.get().most().stream().map(beyond).findFirst();
            long more = Math.max(0, rows - plan.rows());
            verdict = "it needs about " + Words.count(rows, "row") + ", which is " + Findings.spell(more)
                    + " more (80% range: " + Findings.spell(fewest)
                    + (most.isPresent()
                            ? " to " + Findings.spell(most.getAsLong()) + " rows)"
                            : " rows to out of reach)");
            figures.putAll(Console.object("reachable", true, "rows", rows, "moreRows", more, "fewestRows", fewest));
            most.ifPresent(count -> figures.put("mostRows", count));
        } else {
            verdict = obstacle(plan, target);
            figures.put("reachable", false);
        }
        figures.put("verdict", verdict);
        findings.say("Target RMSE {}: {}.", target, verdict).figures("target", figures);
    }

    private static String obstacle(TablePlan plan, double target) {
        if (target <= plan.floor() && plan.limit() == TablePlan.Limit.NOISE) {
            return "noise forbids it, since the errors level off at about " + Words.of(plan.floor());
        }
        if (!plan.lawFits()) {
            return NO_FORECAST;
        }
        if (target <= plan.floor()) {
            return "it is below the floor of about " + Words.of(plan.floor())
                    + ", which noise or unfinished training sets";
        }
        return target <= plan.sizeFloor()
                ? "rows alone will not reach it, since networks within these limits stay above about "
                        + Words.of(plan.sizeFloor()) + "; raise --effort, --max-width or --max-depth"
                : "it needs over 100 times these rows, which is too far to extrapolate";
    }

    private static Plot byWidth(TablePlan plan) {
        Plot plot = new Plot("The ladder, and the check on more rows", Axis.log("width"), Axis.log("held-out RMSE"));
        int most = plan.rungs().get(0).rows();
        plan.rungs().stream()
                .filter(rung -> rung.rows() == most)
                .collect(Collectors.groupingBy(Rung::depth, TreeMap::new, Collectors.toList()))
                .forEach((depth, rungs) -> plot.line(
                        "depth " + depth, Curves.column(rungs, Rung::width), Curves.column(rungs, Rung::rmse)));
        return plot.points("check", new double[] {plan.check().width()}, new double[] {
            plan.check().rmse()
        });
    }

    private static Plot againstLaw(TablePlan plan) {
        double[] fitted = Curves.column(plan.rungs(), rung -> plan.law().rmse(rung.width(), rung.depth(), rung.rows()));
        double[] sorted = Arrays.stream(fitted).sorted().toArray();
        return new Plot("Observed against the law", Axis.log("the law's RMSE"), Axis.log("held-out RMSE"))
                .points("ladder", fitted, Curves.column(plan.rungs(), Rung::rmse))
                .points("check", new double[] {plan.predictedRmse()}, new double[] {
                    plan.check().rmse()
                })
                .guide("equal", sorted, sorted);
    }
}
