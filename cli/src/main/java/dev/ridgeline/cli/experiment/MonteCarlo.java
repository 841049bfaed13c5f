package dev.ridgeline.cli.experiment;

import dev.ridgeline.cli.Console;
import dev.ridgeline.cli.theory.Curves;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Plot;
import dev.ridgeline.network.Network;
import dev.ridgeline.theory.Barron;
import dev.ridgeline.theory.BarronFunction;
import dev.ridgeline.theory.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Barron's construction converges as 1 / sqrt(width) in every dimension. */
final class MonteCarlo {
    private static final int POINTS = 128;

    private static final Map<Integer, String> REFERENCE =
            Map.of(2, "0.130; 0.0163; -0.499", 20, "0.363; 0.0447; -0.502", 100, "0.567; 0.0703; -0.502");

    private MonteCarlo() {}

    static Findings run(Sizes sizes) {
        List<Integer> widths = sizes.widths(16, 64, 256, 1024);
        int networks = sizes.networks(300);
        int last = widths.size() - 1;
        double[] x = Curves.column(widths, width -> width);
        Plot plot = new Plot("Measured error (solid) under its bound (dashed)", Axis.log("width"), Axis.log("RMSE"));
        List<List<Object>> rows = new ArrayList<>();
        List<Object> runs = new ArrayList<>();
        for (int d : sizes.dimensions(2, 20, 100)) {
            BarronFunction f = BarronFunction.gaussian(d, 1);
            Region ball = new Region.Ball(d, 1);
            double[] errors = Curves.column(widths, width -> rmse(f, ball, width, networks, sizes.seed(d) + width));
            double[] bounds = Curves.column(widths, width -> Barron.errorBound(f.norm(ball), width));
            double slope = Curves.logSlope(x, errors);
            plot.line("d = " + d, x, errors).guide("d = " + d, x, bounds);
            rows.add(Findings.row(
                    d,
                    errors[0],
                    errors[last],
                    slope,
                    bounds[last],
                    Measure.reference(x[0] == 16 && x[last] == 1024, REFERENCE, d)));
            runs.add(Console.object(
                    "dimension",
                    d,
                    "norm",
                    f.norm(ball),
                    "widths",
                    widths,
                    "errors",
                    errors,
                    "bounds",
                    bounds,
                    "slope",
                    slope));
        }
        return new Findings("Barron's construction")
                .say(
                        "Step units are drawn from the spectrum of exp(-|x|^2/2) on the unit ball, with no training. "
                                + "Squared errors are averaged over {} networks at {} points each. The slope is -1/2 in every "
                                + "dimension, but the constant grows with it.",
                        networks,
                        POINTS)
                .table(
                        List.of(
                                "d",
                                "RMSE at " + widths.get(0),
                                "RMSE at " + widths.get(last),
                                "slope",
                                "bound at " + widths.get(last),
                                "reference"),
                        rows)
                .charts(plot)
                .figures("networks", networks, "runs", runs);
    }

    private static double rmse(BarronFunction f, Region ball, int width, int networks, long seed) {
        long[] seeds = new SplittableRandom(seed).longs(networks).toArray();
        List<Double> errors = Parallel.map(networks, k -> {
            SplittableRandom random = new SplittableRandom(seeds[k]);
            Network network = Barron.construct(f, ball, width, Barron.STEP, random.nextLong());
            return Measure.rmse(network, f::value, ball.draw(POINTS, random));
        });
        return Math.sqrt(errors.stream().mapToDouble(e -> e * e).average().orElseThrow());
    }
}
