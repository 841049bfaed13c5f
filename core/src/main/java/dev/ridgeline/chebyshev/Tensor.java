package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.linalg.Dct;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.sampling.ChebyshevGrid;
import dev.ridgeline.sampling.Evaluation;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The coefficients of the polynomial that interpolates values on a {@link ChebyshevGrid}, found by a DCT along each
 * axis. {@link #series} turns them into a function.
 *
 * <pre>{@code
 * Tensor tensor = Tensor.of(x -> Math.exp(x[0] * x[1]), new ChebyshevGrid(Domain.cube(2, -1, 1), 32, 32));
 * tensor.coefficient(1, 1);   tensor.series(1e-12).value(0.3, 0.4);
 * }</pre>
 */
public final class Tensor {
    private final Domain domain;
    private final int[] sizes;
    private final double[] coefficients;

    private final double[] values;

    private Tensor(double[] values, ChebyshevGrid grid) {
        this.domain = grid.domain();
        this.sizes = grid.sizes();
        this.coefficients = Dct.coefficients(values, sizes);
        this.values = values.clone();
    }

    /** Calls the function at each point of the grid, from this thread. */
    public static Tensor of(ToDoubleFunction<double[]> function, ChebyshevGrid grid) {
        double[] values = new double[grid.size()];
        Arrays.setAll(values, index -> function.applyAsDouble(grid.point(index)));
        return of(values, grid);
    }

    /** Takes one finite value per point of the grid, in the grid's order. */
    public static Tensor of(double[] values, ChebyshevGrid grid) {
        if (values.length != grid.size()) {
            throw new IllegalArgumentException("got " + values.length + " values for " + grid.size() + " points");
        }
        for (int index = 0; index < values.length; index++) {
            if (!Double.isFinite(values[index])) {
                Evaluation failed = Evaluation.of(grid.point(index), values[index]);
                throw new IllegalArgumentException("at " + failed.where(grid.domain()) + ": " + failed.failure());
            }
        }
        return new Tensor(values, grid);
    }

    /** Replaces each NaN among a grid's values by what its row along some axis implies; false if one remains. */
    public static boolean fillGaps(double[] values, ChebyshevGrid grid) {
        int stride = values.length;
        for (int n : grid.sizes()) {
            stride /= n;
            int step = stride;
            double[] row = new double[n];
            for (int line = 0; line < values.length / n; line++) {
                int start = line / step * step * n + line % step;
                Arrays.setAll(row, k -> values[start + k * step]);
                Gaps.fill(row);
                for (int k = 0; k < n; k++) {
                    values[start + k * step] = row[k];
                }
            }
        }
        return Arrays.stream(values).noneMatch(Double::isNaN);
    }

    /** The number of coefficients along each input. */
    public int[] sizes() {
        return sizes.clone();
    }

    /** The coefficient of the term with these degrees; 0 beyond the grid. */
    public double coefficient(int... degrees) {
        if (degrees.length != sizes.length) {
            throw new IllegalArgumentException("got " + degrees.length + " degrees for " + sizes.length + " inputs");
        }
        int index = 0;
        for (int i = 0; i < sizes.length; i++) {
            if (degrees[i] < 0 || degrees[i] >= sizes[i]) {
                return 0;
            }
            index = index * sizes[i] + degrees[i];
        }
        return coefficients[index];
    }

    /** The series of the constant term and every other whose coefficient is larger than {@code negligible}. */
    public ChebyshevSeries series(double negligible) {
        int[] kept = IntStream.range(0, coefficients.length)
                .filter(index -> index == 0 || Math.abs(coefficients[index]) > negligible)
                .toArray();
        double[] lower = domain.lower();
        double[] upper = domain.upper();
        for (int i = 0; i < lower.length; i++) {
            if (lower[i] == upper[i]) {
                // A series needs some width, though it has no term in this input.
                lower[i] -= Math.max(1, Math.abs(lower[i]));
                upper[i] += Math.max(1, Math.abs(upper[i]));
            }
        }
        return new ChebyshevSeries(
                lower,
                upper,
                Arrays.stream(kept).mapToObj(this::degrees).toArray(int[][]::new),
                Vectors.pick(coefficients, kept));
    }

    /** As {@link #series}, but a {@link Chebyshev} if there is one input. */
    public Approximant form(double negligible) {
        return sizes.length == 1 && !domain.input(0).isConstant()
                ? Chebyshev.ofPieces(
                        new double[] {domain.lower()[0], domain.upper()[0]},
                        Coefficients.chopped(coefficients, negligible))
                : series(negligible);
    }

    /** The error, as far as the last coefficients show it. */
    public TailEstimate tail() {
        return TailEstimate.of(this, values);
    }

    /** The largest size for which all the coefficients up to it have magnitudes that sum to the allowance at most. */
    public double negligibleWithin(double allowance) {
        double[] small = Arrays.stream(coefficients)
                .map(Math::abs)
                .filter(c -> c < allowance)
                .sorted()
                .toArray();
        int count = 0;
        for (double sum = 0; count < small.length && sum + small[count] <= allowance; ) {
            sum += small[count++];
        }
        // Equal coefficients go together or not at all.
        return count == 0 ? 0 : count == small.length ? small[count - 1] : Math.nextDown(small[count]);
    }

    /** A bound on the root mean square of the terms whose coefficients are no larger than this. */
    public double rmsUpTo(double negligible) {
        double[] small = Arrays.stream(coefficients)
                .skip(1)
                .filter(c -> Math.abs(c) <= negligible)
                .toArray();
        return Vectors.rms(small) * Math.sqrt(small.length / 2.0);
    }

    /** The length along an input at which coefficients fall under a level; foreseen, if that is beyond the grid. */
    public double lengthFor(int input, double level) {
        return new Decay(profile(input)).lengthFor(level);
    }

    /** About how far a value moves when its inputs are rounded. */
    public double drift() {
        double drift = 0;
        for (int i = 0; i < sizes.length; i++) {
            Input input = domain.input(i);
            double spacing = Coefficients.EPSILON * Math.max(-input.lower(), input.upper());
            drift += sizes[i] > 1 ? spacing / input.width() * Coefficients.steepness(profile(i)) : 0;
        }
        return drift;
    }

    /** For each degree in one input, the root of the sum of the squares of its coefficients. */
    double[] profile(int input) {
        int stride = Arrays.stream(sizes).skip(input + 1L).reduce(1, (a, b) -> a * b);
        double scale = Math.max(Double.MIN_NORMAL, Coefficients.largest(coefficients));
        double[] profile = new double[sizes[input]];
        for (int start = 0; start < coefficients.length; start += stride) {
            double sum = 0;
            for (int index = start; index < start + stride; index++) {
                sum += (coefficients[index] / scale) * (coefficients[index] / scale);
            }
            profile[start / stride % profile.length] += sum;
        }
        Arrays.setAll(profile, k -> scale * Math.sqrt(profile[k]));
        return profile;
    }

    /** The magnitudes, rising, of the coefficients that are in the upper half of the degrees in every input. */
    double[] corner() {
        return IntStream.range(0, coefficients.length)
                .filter(this::isInCorner)
                .mapToDouble(index -> Math.abs(coefficients[index]))
                .sorted()
                .toArray();
    }

    private boolean isInCorner(int index) {
        int rest = index;
        for (int i = sizes.length - 1; i >= 0; rest /= sizes[i--]) {
            if (rest % sizes[i] < sizes[i] / 2) {
                return false;
            }
        }
        return true;
    }

    private int[] degrees(int index) {
        int[] degrees = new int[sizes.length];
        int rest = index;
        for (int i = sizes.length - 1; i >= 0; i--) {
            degrees[i] = rest % sizes[i];
            rest /= sizes[i];
        }
        return degrees;
    }
}
