package dev.ridgeline.cli.experiment;

import dev.ridgeline.cli.Console;
import dev.ridgeline.cli.theory.Curves;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.io.report.Axis;
import dev.ridgeline.io.report.Plot;
import dev.ridgeline.model.Domain;
import dev.ridgeline.theory.Barron;
import dev.ridgeline.theory.BarronFunction;
import dev.ridgeline.theory.CoefficientCount;
import dev.ridgeline.theory.Region;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Polynomial counts against the dimension. */
final class Curse {
    private static final int TENSOR_DEGREE = 8;
    private static final int LOW_DEGREE = 6;
    private static final int HIGH_DEGREE = 64;
    private static final double ERROR = 0.01;

    private static final Map<Integer, String> REFERENCE =
            Map.of(10, "3,486,784,401; 8,008; 7.184e+11", 20, "-; 230,230; 1.074e+19", 50, "-; 32,468,436; 6.591e+32");

    private record Counts(int dimension, BigInteger tensor, BigInteger low, BigInteger high, BigInteger width) {
        static Counts at(int d) {
            return new Counts(
                    d,
                    new CoefficientCount(d, TENSOR_DEGREE).tensor(),
                    new CoefficientCount(d, LOW_DEGREE).totalDegree(),
                    new CoefficientCount(d, HIGH_DEGREE).totalDegree(),
                    Barron.widthFor(BarronFunction.gaussian(d, 1).norm(new Region.Box(Domain.cube(d, -1, 1))), ERROR));
        }
    }

    private Curse() {}

    static Findings run(Sizes sizes) {
        List<Integer> dimensions = sizes.dimensions(1, 2, 5, 10, 20, 50);
        List<Counts> shown = dimensions.stream().map(Counts::at).toList();
        List<Counts> drawn = IntStream.rangeClosed(1, Collections.max(dimensions))
                .mapToObj(Counts::at)
                .toList();
        double[] d = Curves.column(drawn, Counts::dimension);
        return new Findings("The curse of dimension")
                .say("A tensor series with n coefficients per axis has n^d of them, and one of total degree n has "
                        + "binomial(n + d, d). Beside them is the width that Barron's bound asks for an RMSE of 0.01 "
                        + "on exp(-|x|^2/2) over the cube. It grows too, but only as d^2.")
                .table(
                        List.of("d", "9 per axis", "degree 6", "degree 64", "width", "reference"),
                        shown.stream()
                                .map(c -> Findings.row(
                                        c.dimension,
                                        c.tensor,
                                        c.low,
                                        c.high,
                                        c.width,
                                        Measure.reference(true, REFERENCE, c.dimension)))
                                .toList())
                .charts(new Plot("Size against dimension", Axis.linear("dimension"), Axis.log("coefficients or units"))
                        .line("9 per axis", d, Curves.column(drawn, c -> c.tensor.doubleValue()))
                        .line("total degree 64", d, Curves.column(drawn, c -> c.high.doubleValue()))
                        .line("total degree 6", d, Curves.column(drawn, c -> c.low.doubleValue()))
                        .guide("Barron's width", d, Curves.column(drawn, c -> c.width.doubleValue())))
                .figures(
                        "counts",
                        shown.stream()
                                .map(c -> Console.object(
                                        "dimension",
                                        c.dimension,
                                        "tensor9",
                                        Findings.count(c.tensor),
                                        "totalDegree6",
                                        Findings.count(c.low),
                                        "totalDegree64",
                                        Findings.count(c.high),
                                        "barronWidth",
                                        c.width))
                                .toList());
    }
}
