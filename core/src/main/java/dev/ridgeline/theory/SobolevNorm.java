package dev.ridgeline.theory;

import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Transformed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The coefficient Sobolev norm of a series, S^2 = sum (1 + |j|^2)^k c_j^2, and what it says about truncation. It
 * measures f(cos theta), and is not equivalent to the Sobolev norm on the cube.
 */
public final class SobolevNorm {
    private final List<Term> terms;
    private final double smoothness;
    private final double value;

    private record Term(int highestDegree, double squaredDegree, double coefficient) {}

    private SobolevNorm(List<Term> terms, double smoothness) {
        this.terms = terms;
        this.smoothness = Checks.positive("the smoothness", smoothness);
        this.value = length(term -> weight(term.squaredDegree));
    }

    /** The norm of order k of one Chebyshev series, which may be scaled and shifted. */
    public static SobolevNorm of(Approximant form, double smoothness) {
        double scale = 1;
        double constant = 0;
        Approximant inner = form;
        while (inner instanceof Transformed wrapper && !wrapper.logarithmic()) {
            constant += scale * wrapper.offset();
            scale *= wrapper.scale();
            inner = wrapper.inner();
        }
        if (!(inner instanceof ChebyshevSeries series)) {
            throw new IllegalArgumentException(
                    "a Sobolev norm needs one Chebyshev series of the output itself, but this is a " + form.summary());
        }
        List<Term> terms = new ArrayList<>();
        for (int t = 0; t < series.parameters(); t++) {
            int[] j = series.degrees(t);
            double square = Arrays.stream(j).mapToDouble(n -> (double) n * n).sum();
            if (square == 0) {
                constant += scale * series.coefficient(t);
            } else if (series.coefficient(t) != 0) {
                terms.add(new Term(Arrays.stream(j).max().orElseThrow(), square, scale * series.coefficient(t)));
            }
        }
        terms.add(new Term(0, 0, constant));
        return new SobolevNorm(terms, smoothness);
    }

    /** The norm S. */
    public double value() {
        return value;
    }

    /** The length of the coefficients with a degree above the radius; it bounds RMSE under the Chebyshev weight. */
    public double tail(int radius) {
        return length(term -> term.highestDegree > radius ? 1 : 0);
    }

    /** What the norm alone promises of the tail: S / (1 + (radius + 1)^2)^(k/2). */
    public double tailBound(long radius) {
        return value / weight((radius + 1.0) * (radius + 1.0));
    }

    /** The least radius at which the bound is at most this error. */
    public long radiusByBound(double error) {
        double square = Math.pow(value / Checks.positive("the error", error), 2 / smoothness) - 1;
        return (long) Checks.ceiling(Math.sqrt(Math.max(0, square))) - 1;
    }

    /** The least radius at which the tail itself is at most this error. */
    public int radiusByTail(double error) {
        Checks.positive("the error", error);
        long highest = terms.stream().mapToInt(Term::highestDegree).max().orElseThrow();
        return (int) Bisection.least(0, highest, radius -> tail((int) radius) <= error);
    }

    private double weight(double squaredDegree) {
        return Math.pow(1 + squaredDegree, smoothness / 2);
    }

    private double length(ToDoubleFunction<Term> weight) {
        return terms.stream()
                .mapToDouble(term -> weight.applyAsDouble(term) * term.coefficient)
                .reduce(0, Math::hypot);
    }
}
