package dev.ridgeline.theory;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.network.Layer;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A constant plus cosines, with equal and opposite frequencies merged so that the norms are exact. */
final class CosineSum extends BarronFunction {
    private final double constant;
    private final double[] amplitudes;
    private final double[][] frequencies;
    private final double[] phases;

    /** The layer holds the frequencies as weights and the phases as biases. */
    CosineSum(double[] amplitudes, Layer waves, double constant) {
        if (amplitudes.length != waves.units()) {
            throw new IllegalArgumentException(amplitudes.length + " amplitudes for " + waves.units() + " frequencies");
        }
        double[][] omegas = waves.weights();
        double[] shifts = waves.biases();
        Map<double[], double[]> phasors = new TreeMap<>(Arrays::compare);
        for (int j = 0; j < omegas.length; j++) {
            double sign = Math.signum(
                    Arrays.stream(omegas[j]).filter(w -> w != 0).findFirst().orElse(1));
            // Adding zero turns -0.0 into 0.0, which compares differently.
            double[] omega = Arrays.stream(omegas[j]).map(w -> sign * w + 0.0).toArray();
            double[] phasor = phasors.computeIfAbsent(omega, key -> new double[2]);
            phasor[0] += amplitudes[j] * Math.cos(shifts[j]);
            phasor[1] += amplitudes[j] * Math.sin(sign * shifts[j]);
        }
        this.constant = constant;
        this.frequencies = phasors.keySet().toArray(double[][]::new);
        this.amplitudes = phasors.values().stream()
                .mapToDouble(z -> Math.hypot(z[0], z[1]))
                .toArray();
        this.phases = phasors.values().stream()
                .mapToDouble(z -> Math.atan2(z[1], z[0]))
                .toArray();
    }

    @Override
    public int dimension() {
        return frequencies[0].length;
    }

    @Override
    public double value(double... x) {
        Approximant.requireLength(x, dimension());
        double sum = constant;
        for (int j = 0; j < amplitudes.length; j++) {
            sum += amplitudes[j] * Math.cos(Vectors.dot(frequencies[j], x) + phases[j]);
        }
        return sum;
    }

    @Override
    public double fourierNorm() {
        return Vectors.absoluteSum(shares(amplitudes, frequencies, Vectors::length));
    }

    @Override
    double normOn(Region region) {
        return Vectors.absoluteSum(shares(amplitudes, frequencies, region::support));
    }

    @Override
    Supplier<Wave> waves(Region region, SplittableRandom random) {
        Lottery terms = new Lottery(shares(amplitudes, frequencies, region::support));
        return () -> {
            int j = terms.draw(random);
            return new Wave(frequencies[j], phases[j]);
        };
    }
}
