package dev.ridgeline.theory;

import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Network;

/**
 * A cosine on [-1, 1] as a stack of bumps, each the difference of two steps H: cos(omega x) = cos(omega) + the integral
 * from 0 to omega of sin(t) [H(omega x + t) - H(omega x - t)] dt.
 *
 * @param sharpness alpha in the smoothed step (1 + tanh(alpha z)) / 2; {@link Barron#STEP} gives the exact identity
 */
public record LayerCake(double omega, double sharpness) {
    /** How the equally spaced thresholds are weighted. */
    public enum Rule {
        /** All by their spacing. */
        EQUAL,
        /** The two ends by half of it. */
        TRAPEZOID
    }

    public LayerCake {
        Checks.positive("the frequency", omega);
        Checks.positive("the sharpness", sharpness);
    }

    /** The integral as a tanh network, with two units for each of the thresholds, which run from 0 to omega. */
    public Network network(int thresholds, Rule rule) {
        Checks.between("the number of thresholds", thresholds, 2, Barron.MOST_WEIGHTS / 6);
        double spacing = omega / (thresholds - 1);
        double[][] inner = new double[2 * thresholds][];
        double[] biases = new double[inner.length];
        double[] outer = new double[inner.length];
        for (int unit = 0; unit < inner.length; unit++) {
            int i = unit / 2;
            double side = unit % 2 == 0 ? 1 : -1;
            boolean halved = rule == Rule.TRAPEZOID && (i == 0 || i == thresholds - 1);
            inner[unit] = new double[] {sharpness * omega};
            biases[unit] = side * sharpness * i * spacing;
            outer[unit] = side * Math.sin(i * spacing) * spacing / (halved ? 4 : 2);
        }
        return Network.shallow(inner, biases, outer, Math.cos(omega), Activation.TANH);
    }
}
