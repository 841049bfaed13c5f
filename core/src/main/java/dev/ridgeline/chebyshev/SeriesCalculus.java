package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.kernel.Arithmetic;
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
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Partial derivatives of a {@link ChebyshevSeries}, and its values on a whole grid. */
public final class SeriesCalculus {
    private SeriesCalculus() {}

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
        return sum(series, IntStream.range(0, series.parameters()).boxed().toList(), 0, bases);
    }

    /** For each coordinate, T_0 to the highest T_n. */
    private static double[][] basis(ChebyshevSeries series, int input, double[] axis) {
        Input range = Input.numeric(Domain.defaultName(input), series.lower()[input], series.upper()[input]);
        double[][] basis = new double[axis.length][series.highestDegrees()[input] + 1];
        for (int j = 0; j < axis.length; j++) {
            if (!range.contains(axis[j])) {
                throw new IllegalArgumentException(range.refusal(axis[j]));
            }
            double t = (axis[j] - (range.lower() / 2 + range.upper() / 2)) * (2 / range.width());
            for (int n = 0; n < basis[j].length; n++) {
                basis[j][n] = n == 0 ? 1 : n == 1 ? t : Arithmetic.fma(t + t, basis[j][n - 1], -basis[j][n - 2]);
            }
        }
        return basis;
    }

    /** The sum of some terms' factors from this input on, over the grid of those inputs. */
    private static double[] sum(ChebyshevSeries series, List<Integer> terms, int input, double[][][] bases) {
        if (input == bases.length) {
            return new double[] {terms.stream().mapToDouble(series::coefficient).sum()};
        }
        Map<Integer, List<Integer>> byDegree = terms.stream()
                .collect(Collectors.groupingBy(t -> series.degrees(t)[input], TreeMap::new, Collectors.toList()));
        int[] degrees = byDegree.keySet().stream().mapToInt(n -> n).toArray();
        double[][] inner = byDegree.values().stream()
                .map(group -> sum(series, group, input + 1, bases))
                .toArray(double[][]::new);
        int width = inner[0].length;
        double[] values = new double[bases[input].length * width];
        Matrices.share(bases[input].length, 8, (long) values.length * degrees.length, (from, to) -> {
            double[] row = new double[width];
            for (int j = from; j < to; j++) {
                Arrays.fill(row, 0);
                Kernel.BEST.combine(Matrices.pick(bases[input][j], degrees), inner, row, 0, degrees.length, 0, width);
                System.arraycopy(row, 0, values, j * width, width);
            }
        });
        return values;
    }
}
