package dev.ridgeline.cli.theory;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Arrays for charts, and the figures read from them. */
public final class Curves {
    private Curves() {}

    /** Equally spaced points, with both ends. */
    public static double[] between(double first, double last, int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> i == count - 1 ? last : first + (last - first) * i / (count - 1))
                .toArray();
    }

    /** Whole numbers from first to last, at most this many, in about equal ratios. */
    public static double[] geometric(double first, double last, int most) {
        return Arrays.stream(between(Math.log(first), Math.log(last), most))
                .map(log -> Math.rint(Math.exp(log)))
                .distinct()
                .toArray();
    }

    public static double[] map(double[] x, DoubleUnaryOperator f) {
        return Arrays.stream(x).map(f).toArray();
    }

    public static <T> double[] column(List<T> rows, ToDoubleFunction<T> figure) {
        return rows.stream().mapToDouble(figure).toArray();
    }

    /** The values {@code f(x[i], y[j])} in row j, as a heat map takes them. */
    public static double[][] grid(double[] x, double[] y, DoubleBinaryOperator f) {
        return Arrays.stream(y)
                .mapToObj(up -> map(x, across -> f.applyAsDouble(across, up)))
                .toArray(double[][]::new);
    }

    /** The 1 / sqrt(x) curve through the first point. */
    public static double[] rootGuide(double[] x, double first) {
        return map(x, at -> first * Math.sqrt(x[0] / at));
    }

    /** The least-squares slope of ln y against ln x; NaN for a single point. */
    public static double logSlope(double[] x, double[] y) {
        double[] logs = map(x, Math::log);
        double mean = Arrays.stream(logs).average().orElseThrow();
        return IntStream.range(0, x.length)
                        .mapToDouble(i -> (logs[i] - mean) * Math.log(y[i]))
                        .sum()
                / Arrays.stream(logs).map(log -> (log - mean) * (log - mean)).sum();
    }
}
