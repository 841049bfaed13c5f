package dev.ridgeline.analysis;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Input;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The functions of one input that a series uses, and their expansion in a basis that is orthonormal for a uniform input. */
final class AxisBasis {
    /** Multiply-adds beyond which sampling is the better way; about degree 1,500. */
    private static final double MOST_WORK = 8e9;

    /** What is left of a function below this share of its length is rounding. */
    private static final double ROUNDING = 1e-14;

    /** Nodes beyond twice the degree, for the terms by which a logarithm differs from a line on one panel. */
    private static final int SPARE_NODES = 32;

    private final Input input;
    private final Map<List<Factor>, Integer> indices = new LinkedHashMap<>(Map.of(List.of(), 0));

    /** A Chebyshev polynomial of a feature, with {@code lower..upper} mapped to [-1, 1]. */
    record Factor(Feature feature, double lower, double upper, int degree) {
        double at(double x) {
            double t = (feature.of(x) - (lower / 2 + upper / 2)) * (2 / (upper - lower));
            double before = 1;
            double last = t;
            for (int n = 1; n < degree; n++) {
                double next = 2 * t * last - before;
                before = last;
                last = next;
            }
            return last;
        }
    }

    /** Places and their probabilities. */
    private record Rule(double[] nodes, double[] weights) {}

    AxisBasis(Input input) {
        this.input = input;
    }

    /** The index of a product of factors; 0 is the constant. */
    int indexOf(List<Factor> product) {
        return indices.computeIfAbsent(product, unseen -> indices.size());
    }

    /** For each function, its coefficients in the basis, of which the first is its mean. Empty if that is too much work. */
    Optional<double[][]> orthonormalised() {
        // Rising degrees keep the expansions short, so that a sparse series stays sparse.
        List<List<Factor>> functions = indices.keySet().stream()
                .sorted(Comparator.comparingInt(AxisBasis::degree))
                .toList();
        int degree = degree(functions.get(functions.size() - 1));
        if (2.0 * degree * degree * functions.size() > MOST_WORK || degree > 10_000) {
            return Optional.empty();
        }
        Rule rule = rule(degree);
        List<double[]> basis = new ArrayList<>();
        double[][] expansions = new double[functions.size()][];
        for (List<Factor> product : functions) {
            double[] values = Arrays.stream(rule.weights).map(Math::sqrt).toArray();
            product.forEach(factor -> Arrays.setAll(values, j -> values[j] * factor.at(rule.nodes[j])));
            expansions[indexOf(product)] = product.isEmpty() ? start(basis, values) : extend(basis, values);
        }
        return Optional.of(expansions);
    }

    private static double[] start(List<double[]> basis, double[] constant) {
        basis.add(constant);
        return new double[] {1};
    }

    /** Gram-Schmidt, twice over: returns the function's coefficients, and adds what is left of it to the basis. */
    private static double[] extend(List<double[]> basis, double[] values) {
        int n = values.length;
        double negligible = ROUNDING * Math.sqrt(Kernel.BEST.dot(values, values, 0, n));
        double[] coefficients = new double[basis.size() + 1];
        for (int pass = 0; pass < 2; pass++) {
            for (int k = 0; k < basis.size(); k++) {
                double[] vector = basis.get(k);
                double along = Kernel.BEST.dot(vector, values, 0, n);
                coefficients[k] += along;
                for (int j = 0; j < n; j++) {
                    values[j] -= along * vector[j];
                }
            }
        }
        double left = Math.sqrt(Kernel.BEST.dot(values, values, 0, n));
        if (left > negligible) {
            coefficients[basis.size()] = left;
            Vectors.scale(values, 1 / left, 0, n);
            basis.add(values);
        }
        Arrays.setAll(coefficients, k -> Math.abs(coefficients[k]) > negligible / 16 ? coefficients[k] : 0);
        return coefficients;
    }

    /** A rule that averages the product of any two of the functions to rounding. */
    private Rule rule(int degree) {
        if (input.isCategory() || input.isConstant()) {
            int levels = Math.max(1, input.levels().size());
            return new Rule(
                    IntStream.range(0, levels)
                            .mapToDouble(l -> input.lower() + l)
                            .toArray(),
                    Vectors.filled(levels, 1.0 / levels));
        }
        OptionalDouble origin = indices.keySet().stream()
                .flatMap(List::stream)
                .map(Factor::feature)
                .filter(feature -> feature.kind() == Feature.Kind.LOG)
                .mapToDouble(Feature::origin)
                .filter(at -> at < input.lower())
                .max();
        Rule panel = fejer(origin.isPresent() ? 3 * degree + SPARE_NODES : 2 * degree + 1);
        DoubleStream.Builder nodes = DoubleStream.builder();
        DoubleStream.Builder weights = DoubleStream.builder();
        for (double from = input.lower(), to; from < input.upper(); from = to) {
            // Each panel doubles the distance from a logarithm's singularity.
            double doubled = origin.isPresent() ? from + (from - origin.getAsDouble()) : input.upper();
            to = Math.min(input.upper(), doubled);
            for (int j = 0; j < panel.nodes.length; j++) {
                nodes.add(from + (to - from) * panel.nodes[j]);
                weights.add(panel.weights[j] * ((to - from) / input.width()));
            }
        }
        return new Rule(nodes.build().toArray(), weights.build().toArray());
    }

    /** Fejér's first rule on [0, 1], which is exact below degree n and has positive weights. */
    private static Rule fejer(int n) {
        double[] cosines = IntStream.range(0, 2 * n)
                .mapToDouble(m -> Math.cos(Math.PI * m / n))
                .toArray();
        Rule rule = new Rule(new double[n], new double[n]);
        for (int k = 0; k < n; k++) {
            double sum = 0;
            for (int j = n / 2; j > 0; j--) {
                sum += cosines[j * (2 * k + 1) % (2 * n)] / (4.0 * j * j - 1);
            }
            rule.nodes[k] = (1 + Math.cos(Math.PI * (k + 0.5) / n)) / 2;
            rule.weights[k] = (1 - 2 * sum) / n;
        }
        return rule;
    }

    private static int degree(List<Factor> product) {
        return product.stream().mapToInt(Factor::degree).sum();
    }
}
