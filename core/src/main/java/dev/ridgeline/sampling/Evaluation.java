package dev.ridgeline.sampling;

import dev.ridgeline.model.Domain;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One call of a function: its point, and either a finite value per output or why there is none.
 *
 * @param values empty if the call failed
 * @param failure empty unless the call failed
 */
public record Evaluation(double[] point, double[] values, String failure) {
    public Evaluation {
        if ((values.length == 0) == failure.isEmpty() || !allFinite(values)) {
            throw new IllegalArgumentException("an evaluation has either finite values or a failure");
        }
    }

    /** A call that returned these values. It counts as failed if one of them is not finite. */
    public static Evaluation of(double[] point, double... values) {
        if (values.length > 0 && allFinite(values)) {
            return new Evaluation(point, values, "");
        }
        return failed(point, "the result is " + (values.length == 1 ? values[0] : Arrays.toString(values)));
    }

    /** A call that gave no result, for this reason. */
    public static Evaluation failed(double[] point, String reason) {
        return new Evaluation(point, new double[0], reason);
    }

    /** Calls the function on a copy of the point. An exception makes a failed evaluation. */
    public static Evaluation call(Function<double[], double[]> function, double[] point) {
        try {
            return of(point, function.apply(point.clone()).clone());
        } catch (RuntimeException e) {
            return failed(point, e.toString());
        }
    }

    public boolean succeeded() {
        return failure.isEmpty();
    }

    /** The point with its inputs' names, as in "x=0.5, y=2.0". */
    public String where(Domain domain) {
        return IntStream.range(0, point.length)
                .mapToObj(i -> domain.input(i).name() + "=" + point[i])
                .collect(Collectors.joining(", "));
    }

    private static boolean allFinite(double[] values) {
        for (double value : values) {
            if (!Double.isFinite(value)) {
                return false;
            }
        }
        return true;
    }
}
