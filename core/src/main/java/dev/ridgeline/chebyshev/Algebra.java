package dev.ridgeline.chebyshev;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Sums, products and compositions of piecewise series. */
final class Algebra {
    /** An inner function may leave the outer one's interval by this share of its width, as rounding makes it do. */
    private static final double OVERSHOOT = 1e-12;

    private Algebra() {}

    /** f + weight g. */
    static Chebyshev sum(Chebyshev f, double weight, Chebyshev g) {
        return combine(f, g, (a, b) -> {
            double[] sum = Arrays.copyOf(a, Math.max(a.length, b.length));
            for (int k = 0; k < b.length; k++) {
                sum[k] += weight * b[k];
            }
            return Coefficients.chopped(
                    sum, Coefficients.EPSILON / 2 * Math.max(Coefficients.largest(a), Coefficients.largest(b)));
        });
    }

    /** Uses 2 T_j T_k = T_(j+k) + T_|j-k|. */
    static Chebyshev product(Chebyshev f, Chebyshev g) {
        return combine(f, g, (a, b) -> {
            double[] product = new double[a.length + b.length - 1];
            for (int j = 0; j < a.length; j++) {
                for (int k = 0; k < b.length; k++) {
                    double half = a[j] * b[k] / 2;
                    product[j + k] += half;
                    product[Math.abs(j - k)] += half;
                }
            }
            return Coefficients.chopped(product, Coefficients.EPSILON / 2 * Coefficients.largest(product));
        });
    }

    /** g(f), a piece at a time, and checked as finely as f is resolved, so that none of its detail is missed. */
    static Chebyshev mapped(Chebyshev f, DoubleUnaryOperator g) {
        double[] ends = f.breaks();
        DoubleStream.Builder breaks = DoubleStream.builder().add(f.lower());
        List<double[]> pieces = new ArrayList<>();
        for (int p = 0; p < f.pieces(); p++) {
            Chebyshev inner = Chebyshev.ofPieces(new double[] {ends[p], ends[p + 1]}, f.coefficients(p));
            Line line = Line.of(x -> g.applyAsDouble(inner.at(x)), Chebyshev.MOST_CALLS);
            Goal goal = new Goal(range -> 0, Goal.ROUNDING.checks() + inner.parameters(), true, 0);
            Chebyshev part = Resolver.resolve(line, ends[p], ends[p + 1], goal).resolved();
            Arrays.stream(part.breaks()).skip(1).forEach(breaks);
            IntStream.range(0, part.pieces()).mapToObj(part::coefficients).forEach(pieces::add);
        }
        return Chebyshev.ofPieces(breaks.build().toArray(), pieces.toArray(double[][]::new));
    }

    static Chebyshev composition(Chebyshev outer, Chebyshev inner) {
        double least = inner.minimum().value();
        double most = inner.maximum().value();
        double slack = OVERSHOOT * (outer.upper() - outer.lower());
        if (!(least >= outer.lower() - slack && most <= outer.upper() + slack)) {
            throw new IllegalArgumentException("the inner function runs from " + least + " to " + most
                    + ", outside the outer function's interval, " + outer.lower() + " to " + outer.upper());
        }
        return inner.map(outer::at);
    }

    private static Chebyshev combine(Chebyshev f, Chebyshev g, BiFunction<double[], double[], double[]> operation) {
        if (f.lower() != g.lower() || f.upper() != g.upper()) {
            throw new IllegalArgumentException("one function runs from " + f.lower() + " to " + f.upper()
                    + ", and the other from " + g.lower() + " to " + g.upper());
        }
        // Adding 0 turns -0 into 0, so that the two are one break.
        double[] breaks = DoubleStream.concat(Arrays.stream(f.breaks()), Arrays.stream(g.breaks()))
                .map(x -> x + 0.0)
                .sorted()
                .distinct()
                .toArray();
        double[][] pieces = new double[breaks.length - 1][];
        Arrays.setAll(
                pieces, p -> operation.apply(part(f, breaks[p], breaks[p + 1]), part(g, breaks[p], breaks[p + 1])));
        return Chebyshev.ofPieces(breaks, pieces);
    }

    /** The series of f from a to b, which lie in one piece. */
    private static double[] part(Chebyshev f, double a, double b) {
        int piece = f.pieceOf(a);
        double[] breaks = f.breaks();
        double from = breaks[piece];
        double to = breaks[piece + 1];
        double[] c = f.coefficients(piece);
        return from == a && to == b
                ? c
                : Coefficients.restricted(c, 2 * (a - from) / (to - from) - 1, 1 - 2 * (to - b) / (to - from));
    }
}
