package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Matrices;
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

    /** The root mean square; infinite if a value is not finite. */
    static double rms(double[] values) {
        double largest = largest(values);
        if (largest == 0 || !Double.isFinite(largest)) {
            return largest == 0 ? 0 : Double.POSITIVE_INFINITY;
        }
        double sum = 0;
        for (double value : values) {
            sum += (value / largest) * (value / largest);
        }
        return largest * Math.sqrt(sum / values.length);
    }

    /** The largest magnitude. */
    static double largest(double[] values) {
        double largest = 0;
        for (double value : values) {
            largest = Math.max(largest, Math.abs(value));
        }
        return largest;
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
