package dev.ridgeline.analysis;

import dev.ridgeline.internal.linalg.Cholesky;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Coverage;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Figures over the rows that a model keeps, which call the model only near those rows.
 *
 * <p>Inputs may depend on each other here, so the Sobol indices are those of Kucherenko, Tarantola and Annoni (2012): a
 * variance given some inputs is half the mean squared change when the rest are redrawn given those. Near neighbours stand
 * in for the redrawing (Broto, Bachoc and Depecker, 2020).
 */
final class KeptRows {
    /** Neighbours per row; more lower the noise, and reach further. */
    private static final int NEIGHBOURS = 4;

    /** Keeps the regression of one input on the others defined when some repeat each other. */
    private static final double RIDGE = 1e-9;

    private final Space space;
    private final double[][] all;
    private final double[][] sample;
    private final double[][] scaled;
    private final int tableRows;

    KeptRows(Model model) {
        this.space = new Space(model.box());
        this.all = model.coverage().anchors();
        this.sample = model.coverage().sample();
        this.scaled = space.scaled(sample);
        this.tableRows = model.provenance().evaluations();
    }

    /** Every kept row, outliers included. */
    double[][] all() {
        return all;
    }

    /** The rows that stand for the table in averages. */
    double[][] sample() {
        return sample;
    }

    /** The row nearest to the mean. */
    double[] centre() {
        double[] mean = Axes.mean(scaled);
        return sample[
                Ranks.lowest(Arrays.stream(scaled)
                        .mapToDouble(row -> Space.squaredDistance(row, mean))
                        .toArray())];
    }

    Anova moments(Approximant form) {
        double[] values = form.values(sample);
        double scale = Vectors.scaleOf(values);
        double[] unit = Arrays.stream(values).map(value -> value / scale).toArray();
        Estimate average = average(unit);
        Estimate variance = average(Arrays.stream(unit)
                .map(value -> Math.pow(value - average.value(), 2))
                .toArray());
        int[] varying = space.varying();
        List<Estimate> first = new ArrayList<>(Collections.nCopies(space.box().dimension(), Estimate.exact(0)));
        List<Estimate> total = new ArrayList<>(first);
        if (variance.root().value() > 1e-15) {
            double[][] precision = precision();
            for (int a = 0; a < varying.length; a++) {
                Estimate rest = halfSquaredChange(form, unit, scale, redrawnGiven(a));
                Estimate own = halfSquaredChange(form, unit, scale, redrawnGivenOthers(a, precision[a]));
                first.set(varying[a], rest.times(-1 / variance.value()).plus(1).within(0, 1));
                total.set(varying[a], own.times(1 / variance.value()).within(0, 1));
            }
        }
        return new Anova(
                Findings.Basis.ROWS, average.times(scale), variance.root().times(scale), first, total);
    }

    /** The table's mean of a figure. Neighbours in the sample come from like rows, so their differences show the error. */
    private Estimate average(double[] figures) {
        Estimate plain = Estimate.meanOf(figures);
        int n = figures.length;
        if (n == all.length) {
            return Estimate.exact(plain.value());
        }
        double squares = 0;
        for (int j = 1; j < n; j += 2) {
            squares += Math.pow((figures[j] - figures[j - 1]) / n, 2);
        }
        double pooling = Math.max(0, 1.0 / Coverage.POOL - 1.0 / tableRows) * n * plain.error() * plain.error();
        return new Estimate(plain.value(), Math.sqrt(squares + pooling));
    }

    private Estimate halfSquaredChange(Approximant form, double[] unit, double scale, IntFunction<double[][]> redrawn) {
        return Estimate.meanOf(IntStream.range(0, sample.length)
                .mapToDouble(j -> Arrays.stream(form.values(redrawn.apply(j)))
                        .map(value -> Math.pow(value / scale - unit[j], 2) / 2)
                        .average()
                        .orElse(0))
                .toArray());
    }

    /** For each row, the rows that are nearest to it in one input. */
    private IntFunction<double[][]> redrawnGiven(int axis) {
        return row -> Arrays.stream(neighbours(row, j -> Math.abs(scaled[j][axis] - scaled[row][axis])))
                .mapToObj(j -> sample[j])
                .toArray(double[][]::new);
    }

    /**
     * For each row, copies that take one input from the rows nearest in the other inputs. The input's linear trend in
     * the others makes up for the distance that remains.
     */
    private IntFunction<double[][]> redrawnGivenOthers(int axis, double[] precision) {
        int i = space.varying()[axis];
        Input input = space.box().input(i);
        return row -> {
            double[] here = scaled[row];
            IntToDoubleFunction apart =
                    j -> Space.squaredDistance(scaled[j], here) - Math.pow(scaled[j][axis] - here[axis], 2);
            return Arrays.stream(neighbours(row, apart))
                    .mapToObj(j -> {
                        double shift = 0;
                        for (int b = 0; b < here.length; b++) {
                            shift += precision[b] / precision[axis] * (scaled[j][b] - here[b]);
                        }
                        double[] copy = sample[row].clone();
                        copy[i] = input.isCategory() ? sample[j][i] : space.clamp(i, copy[i] + shift * input.width());
                        return copy;
                    })
                    .toArray(double[][]::new);
        };
    }

    /** The nearest other rows, with every row that ties with them, since the sample's order is not random. */
    private int[] neighbours(int row, IntToDoubleFunction distance) {
        double[] distances = IntStream.range(0, sample.length)
                .mapToDouble(j -> j == row ? Double.POSITIVE_INFINITY : distance.applyAsDouble(j))
                .toArray();
        double[] sorted = distances.clone();
        Arrays.sort(sorted);
        double reach = sorted[Math.max(0, Math.min(NEIGHBOURS, sample.length - 1) - 1)] + 1e-12;
        return IntStream.range(0, sample.length)
                .filter(j -> distances[j] <= reach)
                .toArray();
    }

    /** The inverse of the inputs' covariance, whose row a weighs the inputs into what the others leave of input a. */
    private double[][] precision() {
        int d = scaled[0].length;
        Cholesky cholesky = new Cholesky(d);
        if (!cholesky.factor(Axes.covariance(scaled), RIDGE)) {
            throw new IllegalStateException("a covariance is not positive definite");
        }
        double[][] inverse = new double[d][d];
        for (int a = 0; a < d; a++) {
            inverse[a][a] = 1;
            inverse[a] = cholesky.solve(inverse[a]);
        }
        return inverse;
    }
}
