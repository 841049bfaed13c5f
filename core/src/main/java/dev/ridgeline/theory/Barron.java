package dev.ridgeline.theory;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Network;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Barron's theorem (1993) and the random construction in its proof. For a function of norm C on a region, and any
 * probability measure there, some network of n sigmoid units has RMSE at most 2C / sqrt(n). The theorem says that such a
 * network exists; it does not say that training finds it.
 */
public final class Barron {
    /** A sharpness at which a tanh unit is a step, to rounding. */
    public static final double STEP = 0x1p60;

    /** The most weights in a construction, which then takes about a gigabyte. */
    public static final long MOST_WEIGHTS = 20_000_000;

    private Barron() {}

    /** Whether units of this kind stay within -1 and 1. */
    static boolean isBounded(Activation activation) {
        return switch (activation) {
            case TANH, LOGISTIC, SINE -> true;
            case RELU, SILU -> false;
        };
    }

    /** 2C / sqrt(width). */
    public static double errorBound(double norm, double width) {
        return 2 * Checks.notNegative("the Barron norm", norm) / Math.sqrt(Checks.positive("the width", width));
    }

    /** The least width whose bound is at most this error. */
    public static BigInteger widthFor(double norm, double error) {
        double root = 2 * Checks.notNegative("the Barron norm", norm) / Checks.positive("the error", error);
        if (!Double.isFinite(root * root)) {
            throw new IllegalArgumentException("an error of " + error + " needs a width above 1e308");
        }
        return new BigDecimal(Checks.ceiling(root * root)).toBigInteger();
    }

    /** Bounds the root of the expected squared error of {@link #construct}; a single draw may exceed it. */
    public static double constructionBound(double norm, int width, double sharpness) {
        return norm * Math.hypot(Math.sqrt(2.0 / width), Math.log(2) / sharpness);
    }

    /** The construction with a sharpness equal to the width, at which smoothing costs less than sampling. */
    public static Network construct(BarronFunction f, Region region, int width, long seed) {
        return construct(f, region, width, width, seed);
    }

    /**
     * A tanh network that approximates f with no training. Each unit is a smoothed step across a frequency drawn from
     * the spectrum, at a threshold drawn uniformly; with {@link #STEP} the network is an unbiased estimate of f.
     */
    public static Network construct(BarronFunction f, Region region, int width, double sharpness, long seed) {
        Checks.between("the width", width, 1, MOST_WEIGHTS / (f.dimension() + 2));
        Checks.positive("the sharpness", sharpness);
        double norm = Checks.notNegative("the Barron norm", f.norm(region));
        double[] centre = region.centre();
        double[][] inner = new double[width][f.dimension()];
        double[] biases = new double[width];
        double[] outer = new double[width];
        double bias = f.value(centre);
        SplittableRandom random = new SplittableRandom(seed);
        Supplier<BarronFunction.Wave> waves = f.waves(region, random);
        for (int k = 0; k < width && norm > 0; k++) {
            BarronFunction.Wave wave = waves.get();
            double s = region.support(wave.omega());
            double e = random.nextBoolean() ? 1 : -1;
            double t = random.nextDouble();
            double phase = wave.phase() + Vectors.dot(wave.omega(), centre);
            inner[k] = Vectors.times(sharpness * e / s, wave.omega());
            biases[k] = -sharpness * t - Vectors.dot(inner[k], centre);
            outer[k] = -norm / width * Math.sin(s * t + e * phase);
            bias += outer[k];
        }
        return Network.shallow(inner, biases, outer, bias, Activation.TANH);
    }
}
