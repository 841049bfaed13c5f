package dev.ridgeline.theory;

import dev.ridgeline.network.Layer;
import dev.ridgeline.network.Network;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** A sum of tanh ridges. Its spectrum comes from tanh(y) = the integral over u > 0 of sin(u y) / sinh(pi u / 2). */
final class RidgeSum extends BarronFunction {
    /** Bounds u exp(u) / sinh(pi u / 2), for rejection sampling from the exponential law. */
    private static final double ENVELOPE = 1.4;

    private final Network network;
    private final double[] heights;
    private final double[][] directions;
    private final double[] biases;

    /** The ridges of a network whose activation is a constant plus {@code gain * tanh(gain * z)}. */
    RidgeSum(Network network, double gain) {
        Layer inner = network.layers().get(0);
        this.network = network;
        this.heights = Vectors.times(gain, network.layers().get(1).weights()[0]);
        this.directions =
                Arrays.stream(inner.weights()).map(w -> Vectors.times(gain, w)).toArray(double[][]::new);
        this.biases = Vectors.times(gain, inner.biases());
    }

    @Override
    public int dimension() {
        return network.inputs();
    }

    @Override
    public double value(double... x) {
        return network.value(x);
    }

    @Override
    public double fourierNorm() {
        return Vectors.absoluteSum(shares(heights, directions, Vectors::length));
    }

    @Override
    double normOn(Region region) {
        return Vectors.absoluteSum(shares(heights, directions, region::support));
    }

    @Override
    Supplier<Wave> waves(Region region, SplittableRandom random) {
        Lottery ridges = new Lottery(shares(heights, directions, region::support));
        return () -> {
            int k = ridges.draw(random);
            double u;
            do {
                u = random.nextExponential();
            } while (random.nextDouble() * ENVELOPE * Math.sinh(Math.PI * u / 2) >= u * Math.exp(u));
            return new Wave(Vectors.times(u, directions[k]), u * biases[k] - Math.copySign(Math.PI / 2, heights[k]));
        };
    }
}
