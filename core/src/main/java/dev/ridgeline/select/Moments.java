package dev.ridgeline.select;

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
        return new Moments(
                mean, Vectors.rms(Vectors.differences(values, Vectors.filled(values.length, mean))), most - least);
    }

    /** A form's RMSE on samples of one output. */
    static double rmse(Approximant form, Samples samples) {
        return Vectors.rms(Vectors.differences(form.valuesOfColumns(samples.x()), samples.y()[0]));
    }
}
