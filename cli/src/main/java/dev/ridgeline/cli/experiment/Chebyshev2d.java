package dev.ridgeline.cli.experiment;

import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.chebyshev.Tensor;
import dev.ridgeline.cli.theory.Curves;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Chart;
import dev.ridgeline.io.report.HeatMap;
import dev.ridgeline.model.Domain;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.sampling.ChebyshevGrid;
import dev.ridgeline.theory.SobolevNorm;
import java.util.List;
import java.util.stream.IntStream;

/** A smooth function of two inputs needs few Chebyshev coefficients. */
final class Chebyshev2d {
    private static final int NODES = 32;
    private static final double NEGLIGIBLE = 1e-12;
    private static final int TEST_SIDE = 128;

    private Chebyshev2d() {}

    static Findings run(Sizes sizes) {
        int nodes = sizes.grid(NODES);
        Problem bell = Analytic.TILTED_BELL;
        Tensor tensor = Tensor.of(bell::value, new ChebyshevGrid(Domain.cube(2, -1, 1), nodes, nodes));
        ChebyshevSeries whole = tensor.series(0);
        ChebyshevSeries kept = tensor.series(NEGLIGIBLE);
        double rmse = Measure.rmse(whole, bell::value, Measure.square(TEST_SIDE));
        int[] highest = kept.highestDegrees();
        SobolevNorm norm = SobolevNorm.of(whole, 2);
        double[] degrees =
                IntStream.range(0, Math.min(nodes, 2 * NODES)).asDoubleStream().toArray();
        double[][] magnitudes = Curves.grid(
                degrees, degrees, (i, j) -> Math.max(1e-17, Math.abs(tensor.coefficient((int) i, (int) j))));
        Chart[] maps = Measure.maps("The interpolant", whole, bell);
        return new Findings("Chebyshev interpolation in two dimensions")
                .say(
                        "exp(xy - x^2/2) is interpolated on a grid of {} x {} Chebyshev points. Its coefficients fall "
                                + "geometrically, so few of them matter.",
                        nodes,
                        nodes)
                .table(
                        List.of("figure", "measured", "reference, 32 x 32"),
                        List.of(
                                Findings.row("coefficients above 1e-12", kept.parameters(), "87"),
                                Findings.row("their highest degrees in x, y", highest[0] + ", " + highest[1], "16, 11"),
                                Findings.row("c(0,0)", Findings.digits(tensor.coefficient(0, 0), 12), "0.881599552786"),
                                Findings.row("c(1,1)", Findings.digits(tensor.coefficient(1, 1), 12), "0.757135502204"),
                                Findings.row(
                                        "c(2,0)", Findings.digits(tensor.coefficient(2, 0), 12), "-0.116096513842"),
                                Findings.row("RMSE on 128 x 128 points", rmse, "3.3e-16"),
                                Findings.row("Sobolev norm, k = 2", Findings.digits(norm.value(), 8), "2.7982208"),
                                Findings.row("tail beyond degree 4", Findings.digits(norm.tail(4), 5), "0.0036016"),
                                Findings.row("its bound", Findings.digits(norm.tailBound(4), 7), "0.1076239")))
                .charts(
                        maps[0],
                        maps[1],
                        new HeatMap(
                                "Its coefficients",
                                "degree in x",
                                degrees,
                                "degree in y",
                                degrees,
                                Axis.log("magnitude"),
                                magnitudes))
                .figures(
                        "nodes",
                        nodes,
                        "significant",
                        kept.parameters(),
                        "highestDegrees",
                        highest,
                        "rmse",
                        rmse,
                        "sobolevNorm",
                        norm.value(),
                        "tail",
                        norm.tail(4),
                        "tailBound",
                        norm.tailBound(4));
    }
}
