package dev.ridgeline.cli.experiment;

import dev.ridgeline.cli.Console;
import dev.ridgeline.cli.theory.BoundPlan;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.io.report.Chart;
import dev.ridgeline.model.Words;
import dev.ridgeline.theory.Balance;
import dev.ridgeline.theory.Plan;
import dev.ridgeline.theory.Planner;
import dev.ridgeline.theory.RiskBound;
import java.util.ArrayList;
import java.util.List;

/** The risk bound over width and depth, for three pairs of exponents. */
final class Balances {
    private static final int SAMPLES = 1_000_000;

    private record Case(int p, int q, String reference) {}

    private static final List<Case> CASES = List.of(
            new Case(2, 2, "16 x 16; 0.0238125"),
            new Case(1, 1, "45 x 45; 0.0894444"),
            new Case(1, 4, "100 x 4; 0.0339062"));

    private Balances() {}

    static Findings run(Sizes sizes) {
        int n = sizes.rows(SAMPLES);
        List<List<Object>> rows = new ArrayList<>();
        List<Object> runs = new ArrayList<>();
        List<Chart> maps = new ArrayList<>();
        for (Case one : CASES) {
            Planner planner = Planner.of(RiskBound.of(one.p, one.q));
            Balance balance = new Balance(planner.bound(), n);
            Balance.Point real = balance.continuous(Planner.LARGEST, Planner.LARGEST);
            Plan best = planner.best(n);
            rows.add(Findings.row(
                    one.p + ", " + one.q,
                    balance.rate(),
                    size(balance.balanced()),
                    size(real),
                    best.width() + " x " + best.depth(),
                    Findings.digits(best.bound(), 7),
                    n == SAMPLES ? one.reference : "-"));
            runs.add(Console.object(
                    "p",
                    one.p,
                    "q",
                    one.q,
                    "rate",
                    balance.rate(),
                    "lowerBound",
                    balance.lowerBound(),
                    "continuousBound",
                    real.bound(),
                    "width",
                    best.width(),
                    "depth",
                    best.depth(),
                    "bound",
                    best.bound()));
            maps.add(BoundPlan.map("p = " + one.p + ", q = " + one.q, planner, n));
        }
        return new Findings("The balance of width and depth")
                .say(
                        "The assumed bound is W^-p + D^-q + sqrt(W D / n), at n = {}. The balanced scales attain its "
                                + "rate but miss its minimum, where the terms are in the ratio 1/p : 1/q : 2. Nor is the best "
                                + "whole pair always a rounding of the best real one.",
                        n)
                .table(List.of("p, q", "rate", "balanced", "best real", "best whole", "bound", "reference"), rows)
                .charts(maps.toArray(Chart[]::new))
                .figures("samples", n, "runs", runs);
    }

    private static String size(Balance.Point point) {
        return Words.of(point.width()) + " x " + Words.of(point.depth());
    }
}
