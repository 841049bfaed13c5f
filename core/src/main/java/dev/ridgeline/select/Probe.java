package dev.ridgeline.select;

import dev.ridgeline.chebyshev.Line;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Monitor;
import dev.ridgeline.sampling.BudgetSpentException;
import dev.ridgeline.sampling.Design;
import dev.ridgeline.sampling.Evaluation;
import dev.ridgeline.sampling.Sampler;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/**
 * A function under study, with what every way of fitting it needs.
 *
 * @param axes the inputs that are not constant
 */
record Probe(
        Sampler sampler,
        Domain domain,
        int[] axes,
        List<String> outputs,
        Budget budget,
        Settings settings,
        Monitor monitor) {
    /** Without a tolerance, checks also search for narrow features, so they are many. */
    private static final int SEARCHING_CHECKS = 256;

    /** With one, they only confirm it; this many give an interval its level. */
    private static final int CONFIRMING_CHECKS = 32;

    /** How many fresh points check a series. */
    int checks() {
        return Math.min(settings.tolerance().isPresent() ? CONFIRMING_CHECKS : SEARCHING_CHECKS, budget.limit() / 10);
    }

    /** One output along a path through the domain, for at most this many new calls. */
    Line line(DoubleFunction<double[]> path, int output, int most) {
        int end = sampler.used() + most;
        return new Line() {
            @Override
            public double[] values(double[] x, int keep) {
                return column(
                        sampler.at(Arrays.stream(x).mapToObj(path).toList(), keep + sampler.remaining() - remaining()),
                        output);
            }

            @Override
            public int remaining() {
                return Math.max(0, Math.min(sampler.remaining(), end - sampler.used()));
            }
        };
    }

    /** The path through a point along one input. */
    static DoubleFunction<double[]> along(double[] anchor, int input) {
        return x -> {
            double[] point = anchor.clone();
            point[input] = x;
            return point;
        };
    }

    /** One output of some calls, with NaN where they failed. */
    static double[] column(List<Evaluation> calls, int output) {
        return calls.stream()
                .mapToDouble(call -> call.succeeded() ? call.values()[output] : Double.NaN)
                .toArray();
    }

    /** Every value of one output so far. */
    double[] seen(int output) {
        return Arrays.stream(column(sampler.made(), output))
                .filter(Double::isFinite)
                .toArray();
    }

    /** The first of a fixed series of independent, uniform points; none if the budget or a stop rules them out. */
    Check check(int count) {
        SplittableRandom random = new SplittableRandom(settings.seed() ^ 0x5DEECE66DL).split();
        return checkAt(Stream.generate(() ->
                        Design.place(domain, random.doubles(domain.dimension()).toArray()))
                .limit(count)
                .toList());
    }

    Check checkAt(List<double[]> points) {
        try {
            return new Check(
                    sampler.at(points, 0).stream().filter(Evaluation::succeeded).toList());
        } catch (BudgetSpentException e) {
            return Check.NONE;
        }
    }
}
