package dev.ridgeline.theory;

import dev.ridgeline.internal.linalg.Vectors;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A sum of terms that each vary along one direction. Its norms add up |height| s(direction) over the terms. */
abstract sealed class TermSum extends BarronFunction permits CosineSum, RidgeSum {
    final double[] heights;
    final double[][] directions;
    final double[] shifts;

    TermSum(double[] heights, double[][] directions, double[] shifts) {
        this.heights = heights;
        this.directions = directions;
        this.shifts = shifts;
    }

    /** A wave from the spectrum of one term. */
    abstract Wave wave(int term, SplittableRandom random);

    @Override
    public final int dimension() {
        return directions[0].length;
    }

    @Override
    public final double fourierNorm() {
        return Vectors.absoluteSum(shares(Vectors::length));
    }

    @Override
    final double normOn(Region region) {
        return Vectors.absoluteSum(shares(region::support));
    }

    @Override
    final Supplier<Wave> waves(Region region, SplittableRandom random) {
        Lottery terms = new Lottery(shares(region::support));
        return () -> wave(terms.draw(random), random);
    }

    private double[] shares(ToDoubleFunction<double[]> support) {
        return IntStream.range(0, heights.length)
                .mapToDouble(k -> Math.abs(heights[k]) * support.applyAsDouble(directions[k]))
                .toArray();
    }
}
