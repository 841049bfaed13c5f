package dev.ridgeline.analysis;

import dev.ridgeline.model.Words;
import java.util.List;
import java.util.Optional;

/**
 * The figures of one output, in its units.
 *
 * @param basis how the integral, the mean, the deviation and the sensitivities were computed
 * @param integral over the numeric inputs that vary, averaged over any levels; empty over the data
 * @param roots rising, if just one input varies and it is a number; otherwise empty
 * @param sensitivities one for each input, in the inputs' order
 * @param directions the active directions, strongest first
 */
public record Findings(
        String name,
        Basis basis,
        Optional<Estimate> integral,
        Estimate mean,
        Estimate deviation,
        Extremum minimum,
        Extremum maximum,
        Optional<List<Double>> roots,
        List<Sensitivity> sensitivities,
        List<Direction> directions) {
    /** How averages were computed. */
    public enum Basis {
        /** From the coefficients of a series. */
        EXACT,
        /** By independently scrambled Sobol points. */
        QUASI_MONTE_CARLO,
        /** From the rows that the model keeps. */
        ROWS;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** A smallest or largest value, and a point at which the model takes it. */
    public record Extremum(double value, double[] at) {}

    /**
     * An input's Sobol indices, as shares of the variance. Over the data, where inputs depend on each other, the first
     * index may exceed the total.
     *
     * @param first the share that knowing this input alone explains
     * @param total the share that is left when every other input is known
     */
    public record Sensitivity(String input, Estimate first, Estimate total) {}

    /**
     * An eigenvector of the mean outer product of gradients, with each input scaled to run from -1 to 1.
     *
     * @param share its eigenvalue's share of their sum
     * @param vector of length 1, with 0 for categories and constants
     */
    public record Direction(Estimate share, double[] vector) {}

    public Findings {
        sensitivities = List.copyOf(sensitivities);
        directions = List.copyOf(directions);
    }

    /** The indices of the input with this name. */
    public Sensitivity sensitivity(String input) {
        return Inspection.named(sensitivities, Sensitivity::input, "input", input);
    }
}
