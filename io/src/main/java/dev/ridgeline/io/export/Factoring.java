package dev.ridgeline.io.export;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Node;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rewrites a sum of products of Chebyshev polynomials as u'Cv, where u holds the distinct products over the first few
 * inputs and v those over the rest. For a dense series nearly all the work is then one matrix product.
 */
final class Factoring {
    /** Multiply-adds of a matrix product that take as long as one element of any other step. */
    private static final double MATRIX_SPEED = 8;

    /** Places at which to try the cut, spread over the inputs. */
    private static final int MOST_CUTS = 12;

    private final Step basis;
    private final int perInput;

    /** Each term's factors other than T_0, as places in the basis. */
    private final List<List<Integer>> terms;

    private Factoring(Step basis, int perInput, List<List<Integer>> terms) {
        this.basis = basis;
        this.perInput = perInput;
        this.terms = terms;
    }

    /** Finds such a sum in a description, and factors it if that saves work. */
    static Optional<Step> recognise(Node.Affine sum, Function<Node, Step> lower) {
        List<Node> factors = factorsOf(sum.x()).toList();
        if (sum.size() != 1
                || !(factors.get(0) instanceof Node.Gather first && first.x() instanceof Node.ChebyshevBasis basis)
                || !factors.stream().allMatch(node -> node instanceof Node.Gather gather && basis.equals(gather.x()))) {
            return Optional.empty();
        }
        int perInput = basis.degree() + 1;
        List<List<Integer>> terms = IntStream.range(0, first.size())
                .mapToObj(t -> factors.stream()
                        .map(factor -> ((Node.Gather) factor).indices()[t])
                        .filter(place -> place % perInput > 0)
                        .toList())
                .toList();
        Factoring factoring = new Factoring(lower.apply(basis), perInput, terms);
        return factoring.bestCut().map(cut -> factoring.sum(cut, sum.weights()[0], sum.biases()[0]));
    }

    private static Stream<Node> factorsOf(Node node) {
        return node instanceof Node.Product product
                ? Stream.concat(factorsOf(product.a()), factorsOf(product.b()))
                : Stream.of(node);
    }

    private Optional<Cut> bestCut() {
        int inputs = basis.size / perInput;
        return IntStream.rangeClosed(1, MOST_CUTS)
                .map(k -> (int) Math.ceil((inputs - 1.0) * k / MOST_CUTS))
                .distinct()
                .mapToObj(input ->
                        new Cut(half(place -> place < input * perInput), half(place -> place >= input * perInput)))
                .min(Comparator.comparingDouble(Cut::cost))
                .filter(cut -> cut.cost() < cost(terms));
    }

    private Half half(IntPredicate belongs) {
        Map<List<Integer>, Integer> products = new LinkedHashMap<>();
        int[] ofTerm = terms.stream()
                .map(term -> term.stream().filter(belongs::test).toList())
                .mapToInt(product -> products.computeIfAbsent(product, unseen -> products.size()))
                .toArray();
        return new Half(List.copyOf(products.keySet()), ofTerm);
    }

    private Step sum(Cut cut, double[] coefficients, double bias) {
        // The longer side runs along the matrix's rows, where loops are vectorised.
        boolean swap = cut.first().size() < cut.second().size();
        Half u = swap ? cut.second() : cut.first();
        Half v = swap ? cut.first() : cut.second();
        double[][] matrix = new double[u.size()][v.size()];
        for (int t = 0; t < coefficients.length; t++) {
            matrix[u.ofTerm()[t]][v.ofTerm()[t]] += coefficients[t];
        }
        return multiplied(v.products())
                .affine(matrix, new double[u.size()])
                .times(multiplied(u.products()))
                .dot(Vectors.filled(u.size(), 1), bias);
    }

    /** Place 0 holds T_0, which pads the shorter products. */
    private Step multiplied(List<List<Integer>> products) {
        return IntStream.range(0, depth(products))
                .mapToObj(f -> basis.gather(products.stream()
                        .mapToInt(product -> f < product.size() ? product.get(f) : 0)
                        .toArray()))
                .reduce(Step::times)
                .orElseThrow();
    }

    private static int depth(List<List<Integer>> products) {
        return products.stream().mapToInt(List::size).reduce(1, Math::max);
    }

    /** A gather and a multiplication per factor. */
    private static double cost(List<List<Integer>> products) {
        return 2.0 * depth(products) * products.size();
    }

    /** The distinct products on one side of a cut, and which of them each term has. */
    private record Half(List<List<Integer>> products, int[] ofTerm) {
        int size() {
            return products.size();
        }
    }

    private record Cut(Half first, Half second) {
        double cost() {
            return Factoring.cost(first.products())
                    + Factoring.cost(second.products())
                    + (double) first.size() * second.size() / MATRIX_SPEED;
        }
    }
}
