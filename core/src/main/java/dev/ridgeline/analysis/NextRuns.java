package dev.ridgeline.analysis;

import dev.ridgeline.internal.linalg.Matrices;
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
    private static final double LEAST_WEIGHT = Double.parseDouble(System.getProperty("lw", "0.3"));

    /** How fast the error is taken to grow with the distance from the nearest run. */
    private static final double ORDER = Double.parseDouble(System.getProperty("order", "2"));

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
        Space space = new Space(box);
        double[] weights = weights(model);
        // The table may itself be the Sobol design of this seed.
        long fresh = new SplittableRandom(seed + done.rows()).nextLong();
        double[][] candidates = Boolean.getBoolean("faces")
                ? space.pointsAndFaces(CANDIDATES + 2 * count, fresh)
                : space.points(CANDIDATES + 2 * count, fresh);
        double[][] places =
                Arrays.stream(candidates).map(x -> place(box, weights, x)).toArray(double[][]::new);
        double[][] runs = IntStream.range(0, done.rows())
                .mapToObj(row -> place(box, weights, done.row(row)))
                .toArray(double[][]::new);
        return Arrays.stream(greedy(places, Space.nearest(places, runs), Difficulty.at(places, runs, done.y()), count))
                .mapToObj(j -> candidates[j])
                .toArray(double[][]::new);
    }

    private static int[] greedy(double[][] places, double[] distances, double[] difficulty, int count) {
        double[] stretch =
                Arrays.stream(difficulty).map(hard -> Math.pow(hard, 1 / ORDER)).toArray();
        int[] chosen = new int[count];
        for (int k = 0; k < count; k++) {
            int best = -1;
            for (int j = 0; j < places.length; j++) {
                if (k > 0) {
                    distances[j] =
                            Math.min(distances[j], Math.sqrt(Space.squaredDistance(places[j], places[chosen[k - 1]])));
                }
                if (distances[j] > Space.SAME
                        && (best < 0 || distances[j] * stretch[j] > distances[best] * stretch[best])) {
                    best = j;
                }
            }
            if (best < 0) {
                throw new IllegalArgumentException("found only " + Words.count(k, "new run")
                        + " in the model's box, but " + count + " were asked for; the rest would repeat a row");
            }
            chosen[k] = best;
        }
        return chosen;
    }

    /** Each input's root mean squared effect as a share of the strongest input's, for the output that it moves most. */
    private static double[] weights(Model model) {
        double[] weights = Matrices.filled(model.box().dimension(), LEAST_WEIGHT);
        for (Output output : model.outputs()) {
            double[] totals = SampledMoments.of(output.form(), model.box(), 1024).total().stream()
                    .mapToDouble(total -> Double.isFinite(total.value()) ? total.value() : 0)
                    .toArray();
            double strongest = Moments.scaleOf(totals);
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
