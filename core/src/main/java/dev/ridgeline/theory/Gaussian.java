package dev.ridgeline.theory;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.hipparchus.special.Gamma;

/** exp(-|x|^2 / (2 sigma^2)), whose Fourier measure is the normal law of deviation 1 / sigma. */
final class Gaussian extends BarronFunction {
    private final int dimension;
    private final double sigma;

    Gaussian(int dimension, double sigma) {
        Checks.between("the dimension", dimension, 1, CoefficientCount.MOST_DIMENSION);
        this.dimension = dimension;
        this.sigma = Checks.positive("the Gaussian's sigma", sigma);
    }

    @Override
    public int dimension() {
        return dimension;
    }

    @Override
    public double value(double... x) {
        double distance = Vectors.length(Approximant.requireLength(x, dimension)) / sigma;
        return Math.exp(-distance * distance / 2);
    }

    @Override
    public double fourierNorm() {
        return Math.sqrt(2) * Math.exp(Gamma.logGamma((dimension + 1) / 2.0) - Gamma.logGamma(dimension / 2.0)) / sigma;
    }

    @Override
    double normOn(Region region) {
        return region instanceof Region.Box box
                ? Math.sqrt(2 / Math.PI) * Vectors.absoluteSum(box.halfWidths()) / sigma
                : region.radius() * fourierNorm();
    }

    /** Weighting a normal law by a length adds one degree of freedom to that length. */
    @Override
    Supplier<Wave> waves(Region region, SplittableRandom random) {
        if (region instanceof Region.Box box) {
            Lottery axes = new Lottery(box.halfWidths());
            return () -> {
                double[] omega = Vectors.normal(dimension, random);
                int axis = axes.draw(random);
                omega[axis] = Math.copySign(Math.hypot(omega[axis], random.nextGaussian()), omega[axis]);
                return new Wave(Vectors.times(1 / sigma, omega), 0);
            };
        }
        return () -> {
            double[] omega = Vectors.normal(dimension, random);
            double length = Vectors.length(omega);
            return new Wave(Vectors.times(Math.hypot(length, random.nextGaussian()) / (length * sigma), omega), 0);
        };
    }
}
