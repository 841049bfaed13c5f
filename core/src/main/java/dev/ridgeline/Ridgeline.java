package dev.ridgeline;

import dev.ridgeline.model.Domain;
import java.util.function.ToDoubleFunction;

/** Turns a slow function, or a table of its results, into a fast replacement with an honest error. */
public final class Ridgeline {
    private Ridgeline() {}

    /** Fits a table, choosing everything from the data. */
    public static Surrogate fit(double[][] rows, double[] values) {
        return fitter().fit(rows, values);
    }

    /** Fits a function on a domain, choosing its points and everything else. */
    public static Surrogate fit(ToDoubleFunction<double[]> function, Domain domain) {
        return fitter().fit(function, domain);
    }

    /** A fitter whose options can be set. */
    public static Fitter fitter() {
        return new Fitter();
    }
}
