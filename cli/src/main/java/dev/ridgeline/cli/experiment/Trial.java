package dev.ridgeline.cli.experiment;

import dev.ridgeline.Fitter;
import dev.ridgeline.Ridgeline;
import dev.ridgeline.ShortfallException;
import dev.ridgeline.Surrogate;
import dev.ridgeline.cli.Console;
import dev.ridgeline.cli.theory.Findings;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.Network;
import dev.ridgeline.network.Trainer;
import dev.ridgeline.network.Training;
import dev.ridgeline.problems.Analytic;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.select.Method;
import dev.ridgeline.theory.PlainNetwork;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** One network trained on a problem: its size, its errors and the time that training took. */
record Trial(
        String method,
        Approximant form,
        int width,
        int rows,
        double error,
        double trainingError,
        double seconds,
        double[] losses) {
    /** A training set, and how the test error of a form is measured. */
    record Task(Problem problem, double[][] rows, ToDoubleFunction<Approximant> error, long seed) {
        private static final int TEST_ROWS = 2000;

        /** A random sum of tanh ridges on uniform rows, scored by test RMSE. More rows keep the target and the test. */
        static Task ridges(int dimension, int ridges, int rows, long seed) {
            Problem problem = Analytic.ridgeSum(dimension, ridges, seed);
            double[][] test = problem.draw(TEST_ROWS, seed + 1);
            return new Task(
                    problem, problem.draw(rows, seed + 2), form -> Measure.rmse(form, problem::value, test), seed + 3);
        }

        /** Full-batch Adam on one tanh layer, started as PyTorch starts it. */
        Trial adam(int width, int steps, double rate) {
            Trainer trainer = Trainer.of(rows, problem.values(rows));
            Network start = Architecture.of(problem.dimension(), width, 1).uniform(new SplittableRandom(seed));
            long began = System.nanoTime();
            Training training = trainer.adam(start, steps, rate);
            return scored("adam", training.network(), width, began, training.losses());
        }

        /** Levenberg-Marquardt on one tanh layer, which the fit widens until it meets the tolerance or its work runs out. */
        Trial levenbergMarquardt(double tolerance) {
            double[] values = problem.values(rows);
            long began = System.nanoTime();
            Fitter fitter = Ridgeline.fitter()
                    .method(Method.NETWORK)
                    .depth(1)
                    .seed(seed)
                    .absoluteTolerance(tolerance);
            Surrogate fitted;
            try {
                fitted = fitter.fit(rows, values);
            } catch (ShortfallException missed) {
                fitted = missed.best();
            }
            Approximant form = fitted.model().outputs().get(0).form();
            return scored(
                    "lm",
                    form,
                    PlainNetwork.within(form).stream()
                            .mapToInt(plain -> plain.network().widths()[0])
                            .sum(),
                    began,
                    new double[0]);
        }

        private Trial scored(String method, Approximant form, int width, long began, double[] losses) {
            double seconds = (System.nanoTime() - began) / 1e9;
            return new Trial(
                    method,
                    form,
                    width,
                    rows.length,
                    error.applyAsDouble(form),
                    Measure.rmse(form, problem::value, rows),
                    seconds,
                    losses);
        }
    }

    static List<String> header(String error) {
        return List.of("method", "d", "width", "rows", error, "training RMSE", "seconds", "reference");
    }

    List<Object> row(String reference) {
        return Findings.row(
                method,
                form.inputs(),
                width,
                rows,
                error,
                trainingError,
                String.format(Locale.ROOT, "%.2f", seconds),
                reference);
    }

    Map<String, Object> json() {
        return Console.object(
                "method",
                method,
                "dimension",
                form.inputs(),
                "width",
                width,
                "error",
                error,
                "seconds",
                seconds,
                "rows",
                rows,
                "trainingError",
                trainingError);
    }
}
