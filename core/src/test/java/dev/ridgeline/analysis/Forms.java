package dev.ridgeline.analysis;

import dev.ridgeline.chebyshev.Chebyshev;
import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Band;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Provenance;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import dev.ridgeline.model.Verdict;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Network;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Models with known forms, for the tests of this package. */
final class Forms {
    private Forms() {}

    static Model model(Domain box, Approximant form) {
        return model(box, form, Coverage.everywhere(box), 0);
    }

    static Model model(Samples table, Approximant form) {
        return model(table.box(), form, Coverage.of(table), table.rows());
    }

    private static Model model(Domain box, Approximant form, Coverage coverage, int rows) {
        Accuracy accuracy = new Accuracy(0, 0, Band.constant(0.95, 0), Accuracy.Basis.FRESH_POINTS, 1, 1, 1, 0);
        Output output = new Output("y", form, "test", Verdict.CONVERGED, accuracy, Evidence.of("given", List.of()));
        return new Model(box, box, List.of(output), coverage, new Provenance("0", Map.of(), 0, rows, ""));
    }

    static Findings findings(Domain box, Approximant form) {
        return Inspection.of(model(box, form)).output("y");
    }

    /** The series for a sum of products, each of one function per input. */
    static ChebyshevSeries separable(Domain box, DoubleUnaryOperator[]... products) {
        Map<List<Integer>, Double> terms = new LinkedHashMap<>();
        for (DoubleUnaryOperator[] product : products) {
            double[][] factors = IntStream.range(0, product.length)
                    .mapToObj(i -> Chebyshev.of(product[i], box.lower()[i], box.upper()[i])
                            .coefficients(0))
                    .toArray(double[][]::new);
            expand(factors, List.of(), 1, terms);
        }
        return new ChebyshevSeries(
                box.lower(),
                box.upper(),
                terms.keySet().stream()
                        .map(term -> term.stream().mapToInt(n -> n).toArray())
                        .toArray(int[][]::new),
                terms.values().stream().mapToDouble(c -> c).toArray());
    }

    static DoubleUnaryOperator[] product(DoubleUnaryOperator... factors) {
        return factors;
    }

    /** The sum of the inputs times these weights. */
    static ChebyshevSeries linear(double... weights) {
        int[][] degrees = new int[weights.length][weights.length];
        IntStream.range(0, weights.length).forEach(i -> degrees[i][i] = 1);
        return ChebyshevSeries.onCube(degrees, weights);
    }

    /** The same function, in a form that has no exact moments. */
    static Approximant opaque(Approximant form) {
        Network zero = Network.shallow(new double[1][form.inputs()], new double[1], new double[1], 0, Activation.TANH);
        return new Sum(List.of(form, zero), new double[] {1, 1});
    }

    static Transformed scaled(Approximant form, double offset, double scale, boolean logarithmic) {
        List<Feature> plain = IntStream.range(0, form.inputs())
                .mapToObj(i -> new Feature(i, Feature.Kind.LINEAR, 0, 0, 1))
                .toList();
        return new Transformed(form.inputs(), plain, form, offset, scale, logarithmic);
    }

    private static void expand(
            double[][] factors, List<Integer> degrees, double weight, Map<List<Integer>, Double> terms) {
        if (degrees.size() == factors.length) {
            terms.merge(degrees, weight, Double::sum);
            return;
        }
        double[] factor = factors[degrees.size()];
        for (int n = 0; n < factor.length; n++) {
            expand(factors, Stream.concat(degrees.stream(), Stream.of(n)).toList(), weight * factor[n], terms);
        }
    }
}
