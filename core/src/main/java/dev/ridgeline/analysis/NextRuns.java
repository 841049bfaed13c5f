package dev.ridgeline.analysis;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Domain;
import dev.ridgeline.model.Input;
import dev.ridgeline.model.Model;
import dev.ridgeline.model.Output;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Chooses where to run a function next. A run is worth more the further it is from every other, made or chosen, and the
 * harder the function is to predict around it. Distances count each input by how much the model says it matters.
 */
public final class NextRuns {
    /** The most runs at once. More would be better chosen after a refit. */
    public static final int MOST = 10_000;

    private static final int CANDIDATES = 8192;

    /** No input counts for less than this share of the strongest, since the model may not have seen its effect yet. */
    private static final double LEAST_WEIGHT = 0.5;

    private NextRuns() {}

    /**
     * The most informative runs in the model's box, best first, one per row. None repeats another or a row of the table.
     *
     * @param done the runs so far, with the model's inputs in its order; a run whose outputs are NaN is only avoided
     * @throws IllegalArgumentException if the inputs are all categories, and too few of their combinations are left
     */
    public static double[][] choose(Model model, Samples done, int count, long seed) {
        Domain box = model.box();
        if (count < 1 || count > MOST) {
            throw new IllegalArgumentException("the number of next runs must be from 1 to " + MOST + ", not " + count);
        }
        if (!done.box().names().equals(box.names()) || done.rows() == 0) {
            throw new IllegalArgumentException("the model needs runs of the inputs " + box.names() + ", but got "
                    + Words.count(done.rows(), "run") + " of " + done.box().names());
        }

        double[] weights = weights(model);
        // The table may itself be the Sobol design of this seed.
        long fresh = new SplittableRandom(seed + done.rows()).nextLong();
        double[][] candidates = new Space(box).pointsAndFaces(CANDIDATES + 2 * count, fresh);
        double[][] places =
                Arrays.stream(candidates).map(x -> place(box, weights, x)).toArray(double[][]::new);
        double[][] runs = IntStream.range(0, done.rows())
                .mapToObj(row -> place(box, weights, done.row(row)))
                .toArray(double[][]::new);
        ErrorMap errors = new ErrorMap(places, Space.nearest(places, runs), Difficulty.at(places, runs, done.y()));
        return Arrays.stream(errors.choose(count, new SplittableRandom(seed)))
                .mapToObj(j -> candidates[j])
                .toArray(double[][]::new);
    }

    /** Each input's root mean squared effect as a share of the strongest input's, for the output that it moves most. */
    private static double[] weights(Model model) {
        double[] weights = Vectors.filled(model.box().dimension(), LEAST_WEIGHT);
        for (Output output : model.outputs()) {
            double[] totals = SampledMoments.of(output.form(), model.box(), 1024).total().stream()
                    .mapToDouble(total -> Double.isFinite(total.value()) ? total.value() : 0)
                    .toArray();
            double strongest = Vectors.scaleOf(totals);
            Arrays.setAll(weights, i -> Math.max(weights[i], Math.sqrt(totals[i] / strongest)));
        }
        return weights;
    }

    /** A point's place for measuring distances, in which a category's levels are all equally far apart. */
    private static double[] place(Domain box, double[] weights, double[] x) {
        DoubleStream.Builder place = DoubleStream.builder();
        for (int i = 0; i < x.length; i++) {
            Input input = box.input(i);
            for (int level = 0; level < input.levels().size(); level++) {
                place.add(level == x[i] ? weights[i] / 2 : 0);
            }
            if (!input.isCategory()) {
                place.add(input.isConstant() ? 0 : weights[i] * (x[i] - input.lower()) / input.width());
            }
        }
        return place.build().toArray();
    }
}
