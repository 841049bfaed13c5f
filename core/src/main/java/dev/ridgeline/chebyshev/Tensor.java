package dev.ridgeline.chebyshev;

import dev.ridgeline.internal.linalg.Dct;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.model.Domain;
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

    private Tensor(Domain domain, int[] sizes, double[] coefficients) {
        this.domain = domain;
        this.sizes = sizes;
        this.coefficients = coefficients;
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
        return new Tensor(grid.domain(), grid.sizes(), Dct.coefficients(values, grid.sizes()));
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
                Matrices.pick(coefficients, kept));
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
