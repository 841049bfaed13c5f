package dev.ridgeline.analysis;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A figure of the model, with the standard error of computing it. The model's own error against the function is not
 * included.
 *
 * @param error 0 if the figure is exact to rounding
 */
public record Estimate(double value, double error) {
    static Estimate exact(double value) {
        return new Estimate(value, 0);
    }

    /** The mean of independent, unbiased estimates. */
    static Estimate meanOf(double[] draws) {
        int n = draws.length;
        double mean = Arrays.stream(draws).sum() / n;
        double squares =
                Arrays.stream(draws).map(draw -> (draw - mean) * (draw - mean)).sum();
        return new Estimate(mean, n > 1 ? Math.sqrt(squares / (n - 1) / n) : 0);
    }

    /** The ratio of the means of paired draws, with its error to first order; 0 if the whole is 0. */
    static Estimate share(double[] parts, double[] wholes) {
        double whole = meanOf(wholes).value;
        if (whole <= 0) {
            return exact(0);
        }
        double ratio = meanOf(parts).value / whole;
        double[] slack = IntStream.range(0, parts.length)
                .mapToDouble(r -> parts[r] - ratio * wholes[r])
                .toArray();
        return new Estimate(ratio, meanOf(slack).error / whole);
    }

    Estimate times(double factor) {
        return new Estimate(value * factor, error * Math.abs(factor));
    }

    Estimate plus(double constant) {
        return new Estimate(value + constant, error);
    }

    Estimate within(double least, double most) {
        return new Estimate(Math.max(least, Math.min(most, value)), error);
    }

    /** The square root, of an estimate that may have fallen just below zero. */
    Estimate root() {
        return value > 0 ? new Estimate(Math.sqrt(value), error / (2 * Math.sqrt(value))) : exact(0);
    }
}
