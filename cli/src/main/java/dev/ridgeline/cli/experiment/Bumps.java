package dev.ridgeline.cli.experiment;

import dev.ridgeline.cli.Console;
import dev.ridgeline.cli.theory.Curves;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Plot;
import dev.ridgeline.model.Words;
import dev.ridgeline.network.Network;
import dev.ridgeline.theory.Barron;
import dev.ridgeline.theory.LayerCake;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** A cosine built as a layer cake of tanh bumps. */
final class Bumps {
    private static final double OMEGA = 6;
    private static final int UNITS = 800;

    private record Case(double sharpness, int thresholds, LayerCake.Rule rule, String reference) {
        Network network() {
            return new LayerCake(OMEGA, sharpness).network(thresholds, rule);
        }
    }

    private Bumps() {}

    static Findings run(Sizes sizes) {
        int units = sizes.widths(UNITS).get(0);
        int thresholds = Math.max(2, units / 2);
        List<Case> cases = List.of(
                new Case(8, thresholds, LayerCake.Rule.EQUAL, "0.0161770"),
                new Case(8, thresholds, LayerCake.Rule.TRAPEZOID, "0.0151265"),
                new Case(8, 10 * thresholds, LayerCake.Rule.TRAPEZOID, "0.0151146"),
                new Case(32, 10 * thresholds, LayerCake.Rule.TRAPEZOID, "0.0032187"),
                new Case(Barron.STEP, 10 * thresholds, LayerCake.Rule.TRAPEZOID, "-"));
        double[] x = Curves.between(-1, 1, 400);
        DoubleUnaryOperator cosine = at -> Math.cos(OMEGA * at);
        List<List<Object>> rows = new ArrayList<>();
        List<Object> runs = new ArrayList<>();
        for (Case one : cases) {
            double error = Measure.largest(one.network(), cosine, x);
            Object sharpness = one.sharpness == Barron.STEP ? "steps" : (int) one.sharpness;
            rows.add(Findings.row(
                    sharpness,
                    one.thresholds,
                    Words.of(one.rule),
                    Findings.digits(error, 6),
                    units == UNITS ? one.reference : "-"));
            runs.add(Console.object(
                    "sharpness", sharpness, "thresholds", one.thresholds, "rule", Words.of(one.rule), "error", error));
        }
        double[] z = Curves.between(-5, 5, 201);
        double[] bump = Curves.map(z, at -> Math.tanh(at + 1) - Math.tanh(at - 1));
        double peak = Arrays.stream(bump).max().orElseThrow();
        return new Findings("A cosine as a layer cake")
                .say(
                        "Two ridges make a bump: tanh(z + 1) - tanh(z - 1) peaks at {}, which is 2 tanh(1) = 1.523. "
                                + "Bumps of all breadths t, weighted by sin(t), add up to cos(6x). With steps the integral is "
                                + "exact; with tanh the smoothing, not the number of thresholds, sets the error.",
                        Findings.digits(peak, 4))
                .table(List.of("sharpness", "thresholds", "weights", "largest error", "reference"), rows)
                .charts(
                        new Plot("Two ridges", Axis.linear("z"), Axis.linear("value"))
                                .line("tanh(z + 1)", z, Curves.map(z, at -> Math.tanh(at + 1)))
                                .line("tanh(z - 1)", z, Curves.map(z, at -> Math.tanh(at - 1))),
                        new Plot("Their difference", Axis.linear("z"), Axis.linear("value")).line("bump", z, bump),
                        new Plot("The reconstruction", Axis.linear("x"), Axis.linear("value"))
                                .line("sum of bumps", x, cases.get(0).network().values(Measure.rows(x)))
                                .guide("cos(6x)", x, Curves.map(x, cosine)))
                .figures("peak", peak, "runs", runs);
    }
}
