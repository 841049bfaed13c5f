package dev.ridgeline.bench;

import dev.ridgeline.Ridgeline;
import dev.ridgeline.Surrogate;
import dev.ridgeline.analysis.NextRuns;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Samples;
import dev.ridgeline.problems.Problem;
import dev.ridgeline.sampling.Design;
import dev.ridgeline.select.Effort;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares rounds of chosen runs with as many space-filling ones, from the same 40 runs. */
final class NextRunsTrial {
    private static final int START = 40;
    private static final int ROUNDS = 3;
    private static final int PER_ROUND = 15;
    private static final int DRAWS = 10;

    /** Problems with a local feature, and last, one without. */
    private static final List<Problem> PROBLEMS = List.of(
            problem("peak on a wave", 2, x -> Math.sin(3 * x[0]) + x[1] * x[1] + 2 * bump(x, 0.08, 0.3, 0.7)),
            problem("Gramacy and Lee's dipole", 2, x -> (8 * x[0] - 2) * bump(x, 0.125, 0.25, 0.25)),
            problem("curved front", 2, x -> Math.tanh(25 * (Math.hypot(x[0], x[1]) - 0.5)) + 0.5 * x[0] * x[1]),
            problem("peak in three inputs", 3, x -> x[0] + x[1] * x[2] + 2 * bump(x, 0.2, 0.7, 0.3, 0.6)),
            problem("resonance, two idle inputs", 4, x -> 1 / (1 + 150 * Math.pow(x[0] - 0.4 - 0.2 * x[1], 2))),
            problem("no local feature", 3, x -> Math.sin(4 * x[0] + x[1]) * Math.cos(3 * x[2] - x[1])));

    private NextRunsTrial() {}

    /** Runs the problems whose numbers, from 1, are among the arguments, or all if none is. */
    static void run(List<String> arguments) {
        List<Problem> picked = IntStream.range(0, PROBLEMS.size())
                .filter(k -> arguments.contains(String.valueOf(k + 1)))
                .mapToObj(PROBLEMS::get)
                .toList();
        Figures.table(
                "Test RMSE after " + START + " runs and " + ROUNDS + " rounds of " + PER_ROUND + ", median of " + DRAWS
                        + " draws",
                "Problem",
                "Chosen",
                "Sobol",
                "Sobol / chosen",
                "Draws won");
        for (Problem problem : picked.isEmpty() ? PROBLEMS : picked) {
            Domain box = Domain.cube(problem.dimension(), 0, 1);
            double[] chosen = new double[DRAWS];
            double[] even = new double[DRAWS];
            for (int seed = 0; seed < DRAWS; seed++) {
                double[][] rows = Design.SOBOL.points(box, START, seed);
                for (int round = 0; round < ROUNDS; round++) {
                    Samples done = samples(problem, box, rows);
                    double[][] next = NextRuns.choose(fit(done, Effort.QUICK).model(), done, PER_ROUND, seed);
                    rows = Stream.of(rows, next).flatMap(Arrays::stream).toArray(double[][]::new);
                }
                chosen[seed] = error(problem, box, rows);
                even[seed] = error(problem, box, Design.SOBOL.points(box, rows.length, seed));
            }
            Figures.row(
                    problem.name(),
                    Timing.median(chosen),
                    Timing.median(even),
                    Timing.median(even) / Timing.median(chosen),
                    IntStream.range(0, DRAWS).filter(k -> chosen[k] < even[k]).count());
        }
    }

    private static double error(Problem problem, Domain box, double[][] rows) {
        double[][] test = problem.draw(10_000, 1000);
        return AnalysisBench.rms(fit(samples(problem, box, rows), Effort.NORMAL).values(test), problem.values(test));
    }

    private static Surrogate fit(Samples samples, Effort effort) {
        return Ridgeline.fitter().effort(effort).domain(samples.box()).fit(samples);
    }

    private static Samples samples(Problem problem, Domain box, double[][] rows) {
        return new Samples(box, Samples.columns(rows), List.of("y"), new double[][] {problem.values(rows)});
    }

    private static Problem problem(String name, int inputs, ToDoubleFunction<double[]> function) {
        return new Problem(name, Problem.cube(inputs, 0, 1), "y", function);
    }

    private static double bump(double[] x, double width, double... centre) {
        return Math.exp(-IntStream.range(0, centre.length)
                .mapToDouble(i -> Math.pow((x[i] - centre[i]) / width, 2))
                .sum());
    }
}
