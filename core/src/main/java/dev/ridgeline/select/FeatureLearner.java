package dev.ridgeline.select;

import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Layer;
import dev.ridgeline.network.Network;
import dev.ridgeline.network.RandomFeatures;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Fits random features to tables, choosing their steepness and ridge on a fifth of the rows. */
final class FeatureLearner {
    /** Lengths of a unit's weights, on inputs from -1 to 1. */
    private static final double[] STEEPNESS = {0.7, 2.8, 8};

    /** Ridges per root of the row count, from clean data to noisy. */
    private static final double[] RIDGES = {1e-11, 1e-5, 1e-3, 3e-2};

    private static final int TRIAL_ROWS = 2000;

    private FeatureLearner() {}

    /** Features of about the given width, unless the user gave one. */
    static Contender fit(Samples rows, Logs logs, int width, Job job) {
        Settings.NetworkChoice choice = job.settings().network();
        if (choice.depth().orElse(1) != 1
                || choice.optimizer().isPresent()
                || choice.steps().isPresent()
                || choice.rate().isPresent()) {
            throw new IllegalArgumentException(
                    "random features have one hidden layer and are not trained; they take only a width and an activation");
        }
        Coding coding = Coding.of(rows, logs);
        int inputs = coding.features().size();
        int units = choice.width().orElse(Math.min(job.scaled(width), 2 * rows.rows()));
        Folds folds = new Folds(
                Folds.thinned(rows, Math.max(TRIAL_ROWS, 3 * units)),
                job.settings().seed());
        int held = Math.max(1, folds.points() / 5);
        Samples check = folds.between(0, held);
        Samples train = folds.points() > held ? folds.outside(0, held) : check;
        Activation activation = choice.activation().orElse(Activation.TANH);
        List<Layer> layers = Arrays.stream(STEEPNESS)
                .mapToObj(steepness -> RandomFeatures.draw(
                        inputs, units, steepness / Math.sqrt(inputs), Math.max(1, steepness), job.random(1)))
                .toList();
        double rough = Contest.ROUGH * Moments.of(rows.y()[0]).deviation();
        Recipe best = null;
        double least = Double.POSITIVE_INFINITY;
        for (double ridge : RIDGES) {
            double before = least;
            // Features that interpolate a rough table are all wild, and their errors say nothing about larger ridges.
            for (Layer hidden : best == null || least > rough ? layers : List.of(best.hidden)) {
                Recipe recipe = new Recipe(coding, hidden, activation, ridge);
                double error = Moments.rmse(recipe.fit(train).form(), check);
                if (best == null || error < least) {
                    best = recipe;
                    least = error;
                }
            }
            if ((least <= rough && !(least < before)) || job.monitor().stopped()) {
                break;
            }
        }
        return Objects.requireNonNull(best).fit(rows);
    }

    private record Recipe(Coding coding, Layer hidden, Activation activation, double ridge) {
        Contender fit(Samples rows) {
            Network network = RandomFeatures.fit(
                    hidden, activation, coding.x(rows), coding.y(rows), ridge * Math.sqrt(rows.rows()));
            return new Contender(Method.FEATURES, coding.wrap(network), this::fit);
        }
    }
}
