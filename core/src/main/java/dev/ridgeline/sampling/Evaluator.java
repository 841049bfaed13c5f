package dev.ridgeline.sampling;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** Calls a function at a batch of points: on this thread, on several, in other programs or on a cluster. */
@FunctionalInterface
public interface Evaluator {
    /**
     * Evaluates the points, and returns when none is still running.
     *
     * @param results takes each evaluation as soon as it is known, failures included, in any order and from any thread
     * @param stopped once this is true, the points that have not been started may be left out
     */
    void evaluate(List<double[]> points, Consumer<Evaluation> results, BooleanSupplier stopped);

    /** Calls a function with several outputs, {@code jobs} points at a time. One job uses the caller's thread alone. */
    static Evaluator of(Function<double[], double[]> function, int jobs) {
        return each(point -> Evaluation.call(function, point), jobs);
    }

    /** Makes one evaluation per point, {@code jobs} at a time. An exception ends the batch. */
    static Evaluator each(Function<double[], Evaluation> call, int jobs) {
        if (jobs < 1) {
            throw new IllegalArgumentException("the number of jobs must be at least 1, not " + jobs);
        }
        return new Jobs(call, jobs);
    }
}
