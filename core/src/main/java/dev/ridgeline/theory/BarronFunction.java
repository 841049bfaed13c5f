package dev.ridgeline.theory;

import dev.ridgeline.network.Layer;
import dev.ridgeline.network.Network;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * A function whose Fourier measure F is known, so that its norms have closed forms and its frequencies can be drawn.
 * Below, s is a region's {@link Region#support}.
 */
public abstract sealed class BarronFunction permits Gaussian, TermSum {
    BarronFunction() {}

    /** One cosine of the Fourier integral: cos(omega . x + phase). */
    record Wave(double[] omega, double phase) {}

    /** exp(-|x|^2 / (2 sigma^2)). */
    public static BarronFunction gaussian(int dimension, double sigma) {
        return new Gaussian(dimension, sigma);
    }

    /** The sum of {@code amplitudes[j] * cos(frequencies[j] . x + phases[j])}. */
    public static BarronFunction cosines(double[] amplitudes, double[][] frequencies, double[] phases) {
        return new CosineSum(amplitudes, new Layer(frequencies, phases), 0);
    }

    /** The ridge sum that a network of one hidden layer computes, with tanh, logistic or sine units. */
    public static BarronFunction ridges(Network network) {
        if (network.depth() != 1 || network.outputs() != 1) {
            throw new IllegalArgumentException(
                    "a ridge sum has one hidden layer and one output, unlike this " + network.summary());
        }
        Layer inner = network.layers().get(0);
        double[] heights = network.layers().get(1).weights()[0];
        return switch (network.activation()) {
            case TANH -> new RidgeSum(network, 1);
            case LOGISTIC -> new RidgeSum(network, 0.5);
            case SINE ->
                new CosineSum(
                        heights,
                        new Layer(
                                inner.weights(),
                                Arrays.stream(inner.biases())
                                        .map(b -> b - Math.PI / 2)
                                        .toArray()),
                        network.layers().get(1).biases()[0]);
            case RELU, SILU ->
                throw new IllegalArgumentException("a " + network.activation()
                        + " ridge has an infinite Barron norm; tanh, logistic and sine ridges have a finite one");
        };
    }

    public abstract int dimension();

    public abstract double value(double... x);

    /** C_f, the integral of |omega| over |F|. For a ridge sum it is an upper bound, met if no ridges are parallel. */
    public abstract double fourierNorm();

    /** C, the integral of s(omega) over |F|; at most the region's radius times C_f. */
    public final double norm(Region region) {
        if (region.dimension() != dimension()) {
            throw new IllegalArgumentException(
                    "the function has " + dimension() + " inputs, but the region has " + region.dimension());
        }
        return normOn(region);
    }

    abstract double normOn(Region region);

    /** Draws waves with the law s(omega) d|F| / C. */
    abstract Supplier<Wave> waves(Region region, SplittableRandom random);
}
