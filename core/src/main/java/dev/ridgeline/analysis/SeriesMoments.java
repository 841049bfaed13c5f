package dev.ridgeline.analysis;

import dev.ridgeline.chebyshev.ChebyshevSeries;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Feature;
import dev.ridgeline.model.Sum;
import dev.ridgeline.model.Transformed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The exact moments of a Chebyshev series, also with logged inputs, with categories, and in a sum.
 *
 * <p>Every term is a product of one function of each input. Input by input, those functions are rewritten in an
 * orthonormal basis that starts with the constant. The variance that a set of inputs causes is then the sum of the squared
 * coefficients of the terms that vary with just that set (Sudret, 2008).
 */
final class SeriesMoments {
    /** Degrees held at once; a series that would fill in beyond this is left to sampling. */
    private static final long MOST_DEGREES = 20_000_000;

    private final Domain box;
    private final List<Part> parts = new ArrayList<>();
    private double constant;

    /** A series that reads these features, and its weight in the whole. */
    private record Part(ChebyshevSeries series, List<Feature> features, double weight) {}

    /** The index of a term's function of each input. */
    private record Term(int[] functions) {
        Term with(int input, int function) {
            int[] changed = functions.clone();
            changed[input] = function;
            return new Term(changed);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Term term && Arrays.equals(functions, term.functions);
        }

        @Override
        public int hashCode() {
            // Arrays.hashCode collides for indices above 30.
            int hash = 0;
            for (int function : functions) {
                hash = hash * 0x9E3779B1 + function;
            }
            return hash;
        }
    }

    private record Weighted(Term term, double coefficient) {}

    private SeriesMoments(Domain box) {
        this.box = box;
    }

    /** Empty if the form is anything but series, or is too large. */
    static Optional<Anova> of(Approximant form, Domain box) {
        SeriesMoments moments = new SeriesMoments(box);
        return moments.collect(form, List.of(), 1) ? moments.compute() : Optional.empty();
    }

    /** Adds the form's series to the parts; with no features, the form reads the inputs themselves. */
    private boolean collect(Approximant form, List<Feature> features, double weight) {
        if (form instanceof ChebyshevSeries series) {
            List<Feature> plain = IntStream.range(0, form.inputs())
                    .mapToObj(i -> new Feature(i, Feature.Kind.LINEAR, 0, 0, 1))
                    .toList();
            return parts.add(new Part(series, features.isEmpty() ? plain : features, weight));
        }
        if (form instanceof Sum sum) {
            return IntStream.range(0, sum.members().size())
                    .allMatch(m -> collect(sum.members().get(m), features, weight * sum.weights()[m]));
        }
        if (form instanceof Transformed outer && !outer.logarithmic() && features.isEmpty()) {
            constant += weight * outer.offset();
            return collect(outer.inner(), outer.features(), weight * outer.scale());
        }
        return false;
    }

    private Optional<Anova> compute() {
        List<AxisBasis> bases = box.inputs().stream().map(AxisBasis::new).toList();
        List<Weighted> terms = new ArrayList<>();
        parts.forEach(part -> addTerms(part, bases, terms));
        List<Weighted> rewritten = terms;
        for (int i = 0; i < bases.size(); i++) {
            Optional<double[][]> expansions = bases.get(i).orthonormalised();
            if (expansions.isEmpty() || !rewrite(rewritten, i, expansions.get())) {
                return Optional.empty();
            }
        }
        return Optional.of(moments(rewritten));
    }

    private void addTerms(Part part, List<AxisBasis> bases, List<Weighted> terms) {
        double[] lower = part.series.lower();
        double[] upper = part.series.upper();
        for (int t = 0; t < part.series.parameters(); t++) {
            int[] degrees = part.series.degrees(t);
            Map<Integer, List<AxisBasis.Factor>> factors = new TreeMap<>();
            for (int f = 0; f < degrees.length; f++) {
                Feature feature = part.features.get(f);
                if (degrees[f] > 0) {
                    factors.computeIfAbsent(feature.input(), input -> new ArrayList<>())
                            .add(new AxisBasis.Factor(feature, lower[f], upper[f], degrees[f]));
                }
            }
            int[] functions = new int[box.dimension()];
            factors.forEach(
                    (input, product) -> functions[input] = bases.get(input).indexOf(product));
            terms.add(new Weighted(new Term(functions), part.weight * part.series.coefficient(t)));
        }
    }

    /** Replaces each term's function of one input by its expansion; false if that makes too many terms. */
    private boolean rewrite(List<Weighted> terms, int input, double[][] expansions) {
        Map<Term, double[]> fibres = new LinkedHashMap<>();
        for (Weighted one : terms) {
            double[] expansion = expansions[one.term.functions[input]];
            fibres.compute(one.term.with(input, 0), (rest, fibre) -> added(fibre, one.coefficient, expansion));
        }
        if (fibres.values().stream().mapToLong(fibre -> fibre.length).sum() * box.dimension() > MOST_DEGREES) {
            return false;
        }
        terms.clear();
        fibres.forEach((rest, fibre) -> {
            for (int k = 0; k < fibre.length; k++) {
                if (fibre[k] != 0) {
                    terms.add(new Weighted(rest.with(input, k), fibre[k]));
                }
            }
        });
        return true;
    }

    private static double[] added(double @Nullable [] fibre, double coefficient, double[] expansion) {
        double[] sum = fibre == null
                ? new double[expansion.length]
                : fibre.length < expansion.length ? Arrays.copyOf(fibre, expansion.length) : fibre;
        for (int k = 0; k < expansion.length; k++) {
            sum[k] += coefficient * expansion[k];
        }
        return sum;
    }

    private Anova moments(List<Weighted> terms) {
        int d = box.dimension();
        double scale = Vectors.scaleOf(
                terms.stream().mapToDouble(Weighted::coefficient).toArray());
        double mean = constant;
        double variance = 0;
        double[] first = new double[d];
        double[] total = new double[d];
        for (Weighted one : terms) {
            int[] varying =
                    IntStream.range(0, d).filter(i -> one.term.functions[i] > 0).toArray();
            double square = varying.length == 0 ? 0 : Math.pow(one.coefficient / scale, 2);
            mean += varying.length == 0 ? one.coefficient : 0;
            variance += square;
            for (int i : varying) {
                first[i] += varying.length == 1 ? square : 0;
                total[i] += square;
            }
        }
        return new Anova(
                Findings.Basis.EXACT,
                Estimate.exact(mean),
                Estimate.exact(Math.sqrt(variance) * scale),
                shares(first, variance),
                shares(total, variance));
    }

    private static List<Estimate> shares(double[] parts, double variance) {
        return Arrays.stream(parts)
                .mapToObj(part -> Estimate.exact(variance > 0 ? part / variance : 0))
                .toList();
    }
}
