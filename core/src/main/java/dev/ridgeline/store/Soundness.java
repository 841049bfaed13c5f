package dev.ridgeline.store;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Evidence;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Prediction;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Tries a model that no checksum vouches for, since numbers that are each valid can still overflow together. */
final class Soundness {
    private Soundness() {}

    /** Throws unless every output has a finite value and gradient, and an interval, at points all over the domain. */
    static void require(Model model) {
        int d = model.domain().dimension();
        double[][] x = probes(model.domain());
        double[] values = new double[Approximant.BLOCK];
        double[] distances = new double[Approximant.BLOCK];
        double[][] gradients = new double[d][Approximant.BLOCK];
        model.coverage().distances(x, Approximant.BLOCK, distances);
        for (Output output : model.outputs()) {
            requireShape(output, d);
            output.form().differentiate(x, Approximant.BLOCK, values, gradients);
            for (int j = 0; j < Approximant.BLOCK; j++) {
                Prediction around = output.accuracy().band().around(values[j], distances[j]);
                boolean sound = Double.isFinite(values[j]) && around.low() <= around.high();
                for (double[] gradient : gradients) {
                    sound &= Double.isFinite(gradient[j]);
                }
                if (!sound) {
                    throw new IllegalArgumentException(
                            "output '" + output.name() + "' has no finite prediction in part of its domain");
                }
            }
        }
    }

    private static void requireShape(Output output, int d) {
        Evidence evidence = output.evidence();
        boolean shaped = IntStream.of(evidence.gradientError().length, evidence.hessianError().length)
                        .allMatch(length -> length == 0 || length == d)
                && Arrays.stream(evidence.hessianError()).allMatch(row -> row.length == d);
        if (!shaped) {
            throw new IllegalArgumentException(
                    "the derivative errors of output '" + output.name() + "' do not match its inputs");
        }
    }

    /** A block whose first half are corners, where logarithms and polynomials fail first. */
    private static double[][] probes(Domain domain) {
        SplittableRandom random = new SplittableRandom(0);
        double[][] x = new double[domain.dimension()][Approximant.BLOCK];
        for (int i = 0; i < x.length; i++) {
            Input input = domain.input(i);
            for (int j = 0; j < Approximant.BLOCK; j++) {
                double inside = input.lower() + random.nextDouble() * input.width();
                double end = random.nextBoolean() ? input.lower() : input.upper();
                x[i][j] = j < Approximant.BLOCK / 2 ? end : input.isCategory() ? Math.rint(inside) : inside;
            }
        }
        return x;
    }
}
