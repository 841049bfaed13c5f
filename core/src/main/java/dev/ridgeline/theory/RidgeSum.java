package dev.ridgeline.theory;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.network.Network;
import java.util.Arrays;
import java.util.SplittableRandom;

/** A sum of tanh ridges. Its spectrum comes from tanh(y) = the integral over u > 0 of sin(u y) / sinh(pi u / 2). */
final class RidgeSum extends TermSum {
    /** Bounds u exp(u) / sinh(pi u / 2), for rejection sampling from the exponential law. */
    private static final double ENVELOPE = 1.4;

    private final Network network;

    /** The ridges of a network whose activation is a constant plus {@code gain * tanh(gain * z)}. */
    RidgeSum(Network network, double gain) {
        super(
                Vectors.times(gain, network.layers().get(1).weights()[0]),
                Arrays.stream(network.layers().get(0).weights())
                        .map(w -> Vectors.times(gain, w))
                        .toArray(double[][]::new),
                Vectors.times(gain, network.layers().get(0).biases()));
        this.network = network;
    }

    @Override
    public double value(double... x) {
        return network.value(x);
    }

    @Override
    Wave wave(int k, SplittableRandom random) {
        double u;
        do {
            u = random.nextExponential();
        } while (random.nextDouble() * ENVELOPE * Math.sinh(Math.PI * u / 2) >= u * Math.exp(u));
        return new Wave(Vectors.times(u, directions[k]), u * shifts[k] - Math.copySign(Math.PI / 2, heights[k]));
    }
}
