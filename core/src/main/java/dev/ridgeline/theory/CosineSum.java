package dev.ridgeline.theory;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.network.Layer;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** A constant plus cosines, with equal and opposite frequencies merged so that the norms are exact. */
final class CosineSum extends TermSum {
    private final double constant;

    /** The layer holds the frequencies as weights and the phases as biases. */
    CosineSum(double[] amplitudes, Layer waves, double constant) {
        this(phasors(amplitudes, waves.weights(), waves.biases()), constant);
    }

    private CosineSum(Map<double[], double[]> phasors, double constant) {
        super(
                phasors.values().stream()
                        .mapToDouble(z -> Math.hypot(z[0], z[1]))
                        .toArray(),
                phasors.keySet().toArray(double[][]::new),
                phasors.values().stream()
                        .mapToDouble(z -> Math.atan2(z[1], z[0]))
                        .toArray());
        this.constant = constant;
    }

    /** The complex amplitude of each frequency, which is signed so that its first nonzero part is positive. */
    private static Map<double[], double[]> phasors(double[] amplitudes, double[][] omegas, double[] phases) {
        if (amplitudes.length != omegas.length) {
            throw new IllegalArgumentException(amplitudes.length + " amplitudes for " + omegas.length + " frequencies");
        }
        Map<double[], double[]> phasors = new TreeMap<>(Arrays::compare);
        for (int j = 0; j < omegas.length; j++) {
            double sign = Math.signum(
                    Arrays.stream(omegas[j]).filter(w -> w != 0).findFirst().orElse(1));
            // Adding zero turns -0.0 into 0.0, which compares differently.
            double[] omega = Arrays.stream(omegas[j]).map(w -> sign * w + 0.0).toArray();
            double[] phasor = phasors.computeIfAbsent(omega, key -> new double[2]);
            phasor[0] += amplitudes[j] * Math.cos(phases[j]);
            phasor[1] += amplitudes[j] * Math.sin(sign * phases[j]);
        }
        return phasors;
    }

    @Override
    public double value(double... x) {
        Approximant.requireLength(x, dimension());
        double sum = constant;
        for (int j = 0; j < heights.length; j++) {
            sum += heights[j] * Math.cos(Vectors.dot(directions[j], x) + shifts[j]);
        }
        return sum;
    }

    @Override
    Wave wave(int j, SplittableRandom random) {
        return new Wave(directions[j], shifts[j]);
    }
}
