package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;

/** The mean, standard deviation and range of some numbers, safe from overflow at any scale. */
record Moments(double mean, double deviation, double range) {
    static Moments of(double[] values) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        double shift = 0;
        for (double value : values) {
            least = Math.min(least, value);
            most = Math.max(most, value);
            shift += (value - values[0]) / values.length;
        }
        double mean = values[0] + shift;
        return new Moments(mean, rms(differences(values, Matrices.filled(values.length, mean))), most - least);
    }

    static double rms(double[] values) {
        return Vectors.rms(values);
    }

    static double largest(double[] values) {
        return Vectors.largest(values);
    }

    static double[] differences(double[] a, double[] b) {
        double[] differences = a.clone();
        Matrices.addMultiple(-1, b, differences, 0, a.length);
        return differences;
    }

    /** A form's RMSE on samples of one output. */
    static double rmse(Approximant form, Samples samples) {
        return rms(differences(form.valuesOfColumns(samples.x()), samples.y()[0]));
    }
}
