package dev.ridgeline.theory;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.network.Layer;
import dev.ridgeline.network.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Maurey's subsampling of a network's last hidden layer. Units are drawn with replacement, in proportion to their outer
 * weights, whose absolute sum is V. After n draws the expected squared distance from the wide network is at most V^2 / n.
 */
public final class Maurey {
    /** Draws allowed per unit when a width is to be filled, since some units may be all but impossible to draw. */
    private static final int PATIENCE = 100;

    private Maurey() {}

    /** The average of {@code width} draws. A unit that is drawn twice is kept once, so the result may be narrower. */
    public static Network subsample(Network wide, int width, long seed) {
        return draw(wide, width, width, seed);
    }

    /** Draws until there are {@code width} different units, which is the better start for training. */
    public static Network fill(Network wide, int width, long seed) {
        return draw(wide, width, (long) PATIENCE * width, seed);
    }

    private static Network draw(Network wide, int width, long mostDraws, long seed) {
        if (wide.depth() == 0 || !Barron.isBounded(wide.activation())) {
            throw new IllegalArgumentException(
                    "subsampling needs bounded units (tanh, logistic or sine), but this is a " + wide.summary());
        }
        Layer hidden = wide.layers().get(wide.depth() - 1);
        Layer last = wide.layers().get(wide.depth());
        Checks.between("the width to shrink to", width, 1, hidden.units());
        double[] heights = last.weights()[0];
        double variation = Vectors.absoluteSum(heights);
        Lottery units = new Lottery(Arrays.stream(heights).map(Math::abs).toArray());
        SplittableRandom random = new SplittableRandom(seed);
        Map<Integer, Integer> counts = new TreeMap<>();
        long draws = 0;
        for (; draws < mostDraws && counts.size() < width; draws++) {
            counts.merge(variation > 0 ? units.draw(random) : 0, 1, Integer::sum);
        }
        double each = variation / (double) draws;
        int[] kept = counts.keySet().stream().mapToInt(k -> k).toArray();
        double[][] inner = hidden.weights();
        double[] outer = counts.entrySet().stream()
                .mapToDouble(unit -> Math.copySign(each * unit.getValue(), heights[unit.getKey()]))
                .toArray();
        List<Layer> layers = new ArrayList<>(wide.layers().subList(0, wide.depth() - 1));
        layers.add(new Layer(
                Arrays.stream(kept).mapToObj(k -> inner[k]).toArray(double[][]::new),
                Vectors.pick(hidden.biases(), kept)));
        layers.add(new Layer(new double[][] {outer}, last.biases()));
        return new Network(layers, wide.activation());
    }
}
