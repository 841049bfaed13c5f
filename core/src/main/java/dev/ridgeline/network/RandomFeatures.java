package dev.ridgeline.network;

import dev.ridgeline.internal.kernel.Scratch;
import dev.ridgeline.internal.linalg.Blocks;
import dev.ridgeline.internal.linalg.Qr;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Networks whose hidden layer is drawn at random and frozen, so that fitting is linear least squares. */
public final class RandomFeatures {
    /** Beyond this width the triangular factor needs more than half a gigabyte. */
    public static final int MOST = 8192;

    private RandomFeatures() {}

    /** A layer whose weights are normal with this standard deviation, and whose biases are uniform within {@code reach}. */
    public static Layer draw(int inputs, int width, double deviation, double reach, SplittableRandom random) {
        if (width < 1 || width > MOST) {
            throw new IllegalArgumentException(
                    "the width of random features is " + width + ", but must be from 1 to " + MOST);
        }
        double[][] weights = new double[width][inputs];
        double[] biases = new double[width];
        for (int unit = 0; unit < width; unit++) {
            Arrays.setAll(weights[unit], i -> deviation * random.nextGaussian());
            biases[unit] = random.nextDouble(-reach, reach);
        }
        return new Layer(weights, biases);
    }

    /** The tanh network on this hidden layer that fits a table held by column, as closely as rounding allows. */
    public static Network fit(Layer hidden, double[][] x, double[] y) {
        return fit(hidden, Activation.TANH, x, y, roundingRidge(hidden, y.length));
    }

    /** The ridge that rounding alone calls for: rows * 2^-52 times about the largest singular value. */
    private static double roundingRidge(Layer hidden, int rows) {
        return rows * Math.ulp(1.0) * Math.sqrt((double) rows * hidden.units()) / 2;
    }

    /** The network that minimises its squared residuals plus ridge^2 times its squared outer weights; it has no bias. */
    public static Network fit(Layer hidden, Activation activation, double[][] x, double[] y, double ridge) {
        Qr.Columns features = (from, count, into) -> {
            try (Scratch scratch = Scratch.open()) {
                hidden.apply(Blocks.slice(x, from, count, scratch.block(x.length)), count, into);
            }
            for (int unit = 0; unit < hidden.units(); unit++) {
                activation.apply(into[unit], count);
            }
        };
        double[] outer = Qr.solve(features, hidden.units(), y, ridge);
        return new Network(List.of(hidden, new Layer(new double[][] {outer}, new double[1])), activation);
    }
}
