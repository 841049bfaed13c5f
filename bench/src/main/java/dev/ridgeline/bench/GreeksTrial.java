package dev.ridgeline.bench;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.problems.Simulators;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Compares the derivatives of Black-Scholes surrogates with the closed forms, and with their stated errors. */
final class GreeksTrial {
    private static final Problem CALL = Simulators.BLACK_SCHOLES;
    private static final int SPOT = 0;
    private static final int VOLATILITY = 3;
    private static final int CALLS = 2000;

    private GreeksTrial() {}

    static void run() {
        Figures.table(
                "Black-Scholes derivatives at 10,000 uniform points, as percentages of each one's range",
                "Fit",
                "Derivative",
                "Largest error",
                "RMSE",
                "Stated RMSE");
        Domain box = AnalysisBench.domain(CALL);
        double[][] rows = CALL.draw(CALLS, 1);
        report("table of 2,000 random rows", Ridgeline.fitter().domain(box).fit(rows, CALL.values(rows)));
        report("function, 2,000 calls", Ridgeline.fitter().maxEvaluations(CALLS).fit(CALL.function(), box));
        report(
                "function, 8,000 calls",
                Ridgeline.fitter().maxEvaluations(4 * CALLS).fit(CALL.function(), box));
    }

    private static void report(String fit, Surrogate price) {
        Evidence evidence = price.model().outputs().get(0).evidence();
        double[] first = evidence.gradientError();
        double[][] second = evidence.hessianError();
        row(
                fit,
                "delta",
                GreeksTrial::delta,
                x -> price.gradient(x)[SPOT],
                first.length > 0 ? first[SPOT] : Double.NaN);
        row(
                fit,
                "vega",
                GreeksTrial::vega,
                x -> price.gradient(x)[VOLATILITY],
                first.length > 0 ? first[VOLATILITY] : Double.NaN);
        row(
                fit,
                "gamma",
                GreeksTrial::gamma,
                x -> price.hessian(x)[SPOT][SPOT],
                second.length > 0 ? second[SPOT][SPOT] : Double.NaN);
    }

    private static void row(
            String fit,
            String name,
            ToDoubleFunction<double[]> exact,
            ToDoubleFunction<double[]> fitted,
            double stated) {
        double[][] points = CALL.draw(10_000, 2);
        double[] truth = Arrays.stream(points).mapToDouble(exact).toArray();
        double[] found = Arrays.stream(points).mapToDouble(fitted).toArray();
        DoubleSummaryStatistics range = Arrays.stream(truth).summaryStatistics();
        double percent = (range.getMax() - range.getMin()) / 100;
        double largest = IntStream.range(0, truth.length)
                .mapToDouble(j -> Math.abs(found[j] - truth[j]))
                .max()
                .orElseThrow();
        Figures.row(fit, name, largest / percent, AnalysisBench.rms(found, truth) / percent, stated / percent);
    }

    private static double delta(double[] x) {
        return Math.exp(-Simulators.YIELD * x[2]) * Simulators.normalCdf(d1(x));
    }

    private static double vega(double[] x) {
        return x[SPOT]
                * Math.sqrt(x[2])
                * Math.exp(-Simulators.YIELD * x[2] - d1(x) * d1(x) / 2)
                / Math.sqrt(2 * Math.PI);
    }

    private static double gamma(double[] x) {
        return vega(x) / (x[SPOT] * x[SPOT] * x[VOLATILITY] * x[2]);
    }

    /** The inputs are spot, strike, expiry, volatility and rate. */
    private static double d1(double[] x) {
        double deviation = x[VOLATILITY] * Math.sqrt(x[2]);
        return (Math.log(x[SPOT] / x[1]) + (x[4] - Simulators.YIELD) * x[2]) / deviation + deviation / 2;
    }
}
