package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.sampling.ChebyshevGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Partial derivatives of a {@link ChebyshevSeries}, and its values on a whole grid. */
public final class SeriesCalculus {
    private SeriesCalculus() {}

    private record Term(int[] degrees, double coefficient) {}

    /** The derivative against one input, as a series on the same box. */
    public static ChebyshevSeries derivative(ChebyshevSeries series, int input) {
        double factor = 2 / (series.upper()[input] - series.lower()[input]);
        int length = series.highestDegrees()[input] + 1;
        Map<int[], double[]> rows = new TreeMap<>(Arrays::compare);
        for (int t = 0; t < series.parameters(); t++) {
            int[] others = series.degrees(t);
            int degree = others[input];
            others[input] = 0;
            rows.computeIfAbsent(others, key -> new double[length])[degree] += series.coefficient(t);
        }
        List<int[]> degrees = new ArrayList<>();
        DoubleStream.Builder coefficients = DoubleStream.builder();
        rows.forEach((others, row) -> {
            double[] slope = Coefficients.derivative(row, factor);
            for (int k = 0; k < slope.length; k++) {
                if (slope[k] != 0 || degrees.isEmpty()) {
                    int[] term = others.clone();
                    term[input] = k;
                    degrees.add(term);
                    coefficients.add(slope[k]);
                }
            }
        });
        return new ChebyshevSeries(
                series.lower(),
                series.upper(),
                degrees.toArray(int[][]::new),
                coefficients.build().toArray());
    }

    /**
     * The values at every combination of the given coordinates, with the last input running fastest. The sum is taken
     * one input at a time, so a point costs about one operation per degree of the first input, not one per term.
     */
    public static double[] onGrid(ChebyshevSeries series, double[]... axes) {
        if (axes.length != series.inputs()) {
            throw new IllegalArgumentException("got " + axes.length + " axes for " + series.inputs() + " inputs");
        }
        ChebyshevGrid.requireWithin(
                Arrays.stream(axes).mapToInt(axis -> axis.length).toArray(),
                Integer.MAX_VALUE - 8,
                "that an array holds");
        double[][][] bases = new double[axes.length][][];
        Arrays.setAll(bases, i -> basis(series, i, axes[i]));
        List<Term> terms = IntStream.range(0, series.parameters())
                .mapToObj(t -> new Term(series.degrees(t), series.coefficient(t)))
                .sorted((a, b) -> Arrays.compare(a.degrees, b.degrees))
                .toList();
        return sum(terms, 0, bases);
    }

    /** T_0 to the highest T_n, each at every coordinate. */
    private static double[][] basis(ChebyshevSeries series, int input, double[] axis) {
        Input range = Input.numeric(Domain.defaultName(input), series.lower()[input], series.upper()[input]);
        double[][] basis = new double[Math.max(2, series.highestDegrees()[input] + 1)][axis.length];
        for (int j = 0; j < axis.length; j++) {
            if (!range.contains(axis[j])) {
                throw new IllegalArgumentException(range.refusal(axis[j]));
            }
            basis[0][j] = 1;
            basis[1][j] = (axis[j] - (range.lower() / 2 + range.upper() / 2)) * (2 / range.width());
        }
        for (int n = 2; n < basis.length; n++) {
            ChebyshevSeries.recur(basis[1], basis[n - 1], basis[n - 2], basis[n], axis.length);
        }
        return basis;
    }

    /** The sum of some sorted terms' factors from this input on, over the grid of those inputs. */
    private static double[] sum(List<Term> terms, int input, double[][][] bases) {
        int points = bases[input][0].length;
        if (input + 1 == bases.length) {
            double[] coefficients = new double[terms.size()];
            double[][] factors = new double[terms.size()][];
            for (int t = 0; t < factors.length; t++) {
                coefficients[t] = terms.get(t).coefficient;
                factors[t] = bases[input][terms.get(t).degrees[input]];
            }
            double[] values = new double[points];
            Kernel.BEST.combine(coefficients, factors, values, 0, factors.length, 0, points);
            return values;
        }
        List<double[]> factors = new ArrayList<>();
        List<double[]> sums = new ArrayList<>();
        for (int from = 0, to = 0; from < terms.size(); from = to) {
            while (to < terms.size() && terms.get(to).degrees[input] == terms.get(from).degrees[input]) {
                to++;
            }
            factors.add(bases[input][terms.get(from).degrees[input]]);
            sums.add(sum(terms.subList(from, to), input + 1, bases));
        }
        int width = sums.get(0).length;
        double[][] rows = new double[points][width];
        Matrices.addProduct(
                Matrices.transposed(factors.toArray(double[][]::new), points),
                sums.toArray(double[][]::new),
                rows,
                points,
                sums.size(),
                width);
        double[] values = new double[points * width];
        for (int j = 0; j < points; j++) {
            System.arraycopy(rows[j], 0, values, j * width, width);
        }
        return values;
    }
}
