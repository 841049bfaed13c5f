package dev.ridgeline.cli.experiment;

import dev.ridgeline.chebyshev.SeriesFit;
import dev.ridgeline.cli.Console;
import dev.ridgeline.cli.theory.Curves;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Chart;
import dev.ridgeline.io.report.Plot;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import dev.ridgeline.network.RandomFeatures;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Random tanh features beside a Chebyshev series of as many terms. */
final class Features {
    private static final int SIDE = 48;

    /** The deviation of the weights, and the reach of the biases. */
    private static final double SPREAD = 2;

    private static final Map<Integer, String> REFERENCE =
            Map.of(16, "6.08e-02", 64, "5.13e-04", 128, "2.48e-05", 256, "1.22e-07", 1024, "3.21e-11");
    private static final Map<Integer, String> SERIES_REFERENCE =
            Map.of(2, "1.08359e-01", 4, "5.64113e-03", 8, "8.52862e-06", 16, "1.217e-12");

    private record Fit(int size, Approximant form, double error) {}

    private Features() {}

    static Findings run(Sizes sizes) {
        int side = sizes.grid(SIDE);
        Problem bell = Analytic.TILTED_BELL;
        double[][] rows = Measure.square(side);
        double[][] x = Samples.columns(rows);
        double[] y = bell.values(rows);
        BiFunction<Integer, Approximant, Fit> scored =
                (size, form) -> new Fit(size, form, Measure.rmse(form, bell::value, rows));
        SplittableRandom random = new SplittableRandom(sizes.seed(0));
        List<Fit> features = sizes.widths(16, 64, 128, 256, 1024).stream()
                .map(width -> scored.apply(
                        width, RandomFeatures.fit(RandomFeatures.draw(2, width, SPREAD, SPREAD, random), x, y)))
                .toList();
        List<Fit> series = Stream.of(2, 4, 8, 16)
                .filter(perAxis -> perAxis <= side)
                .map(perAxis -> scored.apply(perAxis, SeriesFit.tensor(x, y, perAxis - 1, perAxis - 1)))
                .toList();
        double[] widths = Curves.column(features, Fit::size);
        double[] errors = Curves.column(features, Fit::error);
        double slope = Curves.logSlope(widths, errors);
        Fit middle = features.get(features.size() / 2);
        Chart[] maps = Measure.maps("The fit by " + Words.count(middle.size, "feature"), middle.form, bell);
        return new Findings("Random features")
                .say(
                        "exp(xy - x^2/2) is fitted on {} x {} points by least squares over frozen random tanh units, and "
                                + "by tensor Chebyshev series. RMSE is on those same points. Other draws of the features "
                                + "differ from the reference by up to ten times.",
                        side,
                        side)
                .table(
                        List.of("form", "terms", "RMSE", "reference"),
                        Stream.concat(
                                        features.stream()
                                                .map(fit -> Findings.row(
                                                        "features",
                                                        fit.size,
                                                        fit.error,
                                                        Measure.reference(side == SIDE, REFERENCE, fit.size))),
                                        series.stream()
                                                .map(fit -> Findings.row(
                                                        "Chebyshev",
                                                        fit.size * fit.size,
                                                        Findings.digits(fit.error, 6),
                                                        Measure.reference(side == SIDE, SERIES_REFERENCE, fit.size))))
                                .toList())
                .say(
                        "The features' log-log slope is {} (reference: about -5), not the guide's -0.5. Barron's theorem "
                                + "does not cover features that are drawn without regard to the target.",
                        slope)
                .charts(
                        maps[0],
                        maps[1],
                        new Plot("Convergence", Axis.log("terms"), Axis.log("RMSE"))
                                .line("features", widths, errors)
                                .line(
                                        "Chebyshev",
                                        Curves.column(series, fit -> fit.size * fit.size),
                                        Curves.column(series, Fit::error))
                                .guide("1/sqrt(n)", widths, Curves.rootGuide(widths, errors[0])))
                .figures(
                        "runs",
                        features.stream()
                                .map(fit -> Console.object("width", fit.size, "error", fit.error))
                                .toList(),
                        "chebyshev",
                        series.stream()
                                .map(fit -> Console.object("perAxis", fit.size, "error", fit.error))
                                .toList(),
                        "slope",
                        slope);
    }
}
