package dev.ridgeline.cli.theory;

import dev.ridgeline.cli.Console;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Words;
import dev.ridgeline.theory.Barron;
import dev.ridgeline.theory.CoefficientCount;
import dev.ridgeline.theory.SobolevNorm;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a given accuracy costs in coefficients and in units. */
public final class Costs {
    private Costs() {}

    /** The two polynomial counts beside Barron's width, for a Fourier norm C_f on a domain of this radius. */
    public static Findings compare(CoefficientCount count, double error, double fourierNorm, double radius) {
        int d = count.dimension();
        BigInteger tensor = count.tensor();
        BigInteger total = count.totalDegree();
        BigInteger width = Barron.widthFor(radius * fourierNorm, error);
        BigInteger weights = width.multiply(BigInteger.valueOf(d + 2L)).add(BigInteger.ONE);
        return new Findings("The cost of an error of " + error + " in " + Words.count(d, "dimension"))
                .table(
                        List.of("form", "size", "numbers to fit"),
                        List.of(
                                Findings.row("tensor series", Findings.spell(count.perAxis()) + " per axis", tensor),
                                Findings.row("total-degree series", "degree " + Findings.spell(count.degree()), total),
                                Findings.row("network, by Barron's bound", "width " + Findings.spell(width), weights)))
                .say("The series of total degree keeps fewer terms than the tensor, and may need a higher degree to "
                        + "reach the same error.")
                .say(
                        "The width is (2 r C_f / error)^2, for radius r = {} and C_f = {}. Such a network exists if "
                                + "the function has that Barron norm, which smoothness does not imply and which can "
                                + "grow with the dimension; training may not find it.",
                        radius,
                        fourierNorm)
                .figures(
                        "dimension",
                        d,
                        "error",
                        error,
                        "perAxis",
                        count.perAxis(),
                        "degree",
                        count.degree(),
                        "tensor",
                        Findings.count(tensor),
                        "totalDegree",
                        Findings.count(total),
                        "barronWidth",
                        Findings.count(width),
                        "barronParameters",
                        Findings.count(weights),
                        "barronNorm",
                        fourierNorm,
                        "radius",
                        radius);
    }

    /** The Sobolev norm of each output's series, and where the series can be cut. */
    public static Findings truncation(Model model, double smoothness, double error) {
        List<Map<String, Object>> outputs = new ArrayList<>();
        for (Output output : model.outputs()) {
            SobolevNorm norm = SobolevNorm.of(output.form(), smoothness);
            int radius = norm.radiusByTail(error);
            outputs.add(Console.object(
                    "name",
                    output.name(),
                    "sobolevNorm",
                    norm.value(),
                    "radius",
                    radius,
                    "tail",
                    norm.tail(radius),
                    "tailBound",
                    norm.tailBound(radius),
                    "radiusByBound",
                    norm.radiusByBound(error)));
        }
        return new Findings("Truncation at an error of " + error + ", for smoothness " + smoothness)
                .table(
                        List.of(
                                "output",
                                "Sobolev norm",
                                "radius",
                                "its tail",
                                "its tail bound",
                                "radius by the bound"),
                        outputs.stream()
                                .map(output -> List.copyOf(output.values()))
                                .toList())
                .say("A radius is the highest degree kept in each input. The tail bounds the RMSE of the cut under "
                        + "the Chebyshev weight, which favours the edges. The norm is that of the coefficients: it "
                        + "measures f(cos theta), and is not the Sobolev norm on the box.")
                .figures("smoothness", smoothness, "error", error, "outputs", outputs);
    }
}
