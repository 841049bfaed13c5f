package dev.ridgeline.select;

import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.Network;
import dev.ridgeline.network.Ramps;
import dev.ridgeline.network.Trainer;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** Trains SiLU networks by mini-batch Adam, for tables too rough for a small network or a series to follow. */
final class WideLearner {
    /** Tables from this many rows get wider, deeper networks and larger batches. */
    private static final int LARGE = 15_000;

    /** The ramps of all inputs together; with many inputs, each gets fewer. */
    private static final int MOST_RAMPS = 200;

    /** The most numbers that the ramps of a table may take; a larger table is thinned. */
    private static final int MOST_CELLS = 8_000_000;

    /** More steps than this gain nothing on a table that is not large. */
    private static final int MOST_STEPS = 10_000;

    /** The share of the steps, and of the rate, with which a network adapts to more rows; a large table needs a third. */
    private static final double REFIT_STEPS = 0.4;

    private static final double REFIT_RATE = 0.5;

    /**
     * How one network is built and trained.
     *
     * @param ramps per input; with 0, the network sees the inputs themselves
     * @param work as a share of the search's
     */
    record Recipe(int ramps, int width, int depth, double rate, double decay, int batch, double work) {}

    /** For a table that is cross-validated, and so fitted many times. */
    static final Recipe FEW_ROWS = new Recipe(16, 24, 2, 0.02, 0.08, 96, 0.25);

    private WideLearner() {}

    /** Two networks that differ enough to correct each other. */
    static List<Recipe> recipes(int rows) {
        return rows < LARGE
                ? List.of(new Recipe(16, 24, 2, 0.02, 0.02, 96, 0.8), new Recipe(28, 24, 2, 0.015, 0.1, 96, 0.5))
                : List.of(new Recipe(0, 96, 3, 0.01, 0.03, 192, 0.75), new Recipe(12, 96, 2, 0.01, 0.1, 192, 0.75));
    }

    static Contender fit(Samples rows, Logs logs, Recipe recipe, Job job) {
        Coding coding = Coding.of(rows, new Logs(recipe.ramps == 0 ? logs.inputs() : Set.of(), false))
                .standardised(rows);
        int inputs = coding.features().size();
        Optional<Ramps> ramps = recipe.ramps == 0
                ? Optional.empty()
                : Optional.of(new Ramps(coding.x(rows), Math.max(1, Math.min(recipe.ramps, MOST_RAMPS / inputs))));
        Architecture shape = new Architecture(
                ramps.map(Ramps::count).orElse(inputs),
                Collections.nCopies(recipe.depth, recipe.width),
                1,
                Activation.SILU);
        double steps = recipe.work
                * job.work(Math.max(rows.rows(), 1000))
                / (6.0 * recipe.batch * (shape.parameters() + 20.0 * recipe.width));
        SplittableRandom random = job.random(200 + recipe.ramps);
        Run run = new Run(
                coding, ramps, recipe, rows.rows() < LARGE ? Math.min(steps, job.scaled(MOST_STEPS)) : steps, job);
        return run.train(rows, shape.normal(random, ramps.isPresent() ? 1 : 2), 1, 1, random.nextLong());
    }

    private record Run(Coding coding, Optional<Ramps> ramps, Recipe recipe, double steps, Job job) {
        Contender train(Samples all, Network start, double shareOfSteps, double shareOfRate, long seed) {
            Samples rows = ramps.isPresent() ? Folds.thinned(all, MOST_CELLS / start.inputs()) : all;
            double[][] x = coding.x(rows);
            Network network = new Trainer(
                            ramps.map(recoding -> recoding.of(x)).orElse(x),
                            new double[][] {coding.y(rows)},
                            job.monitor())
                    .adam(
                            start,
                            1 + (int) (steps * shareOfSteps),
                            recipe.rate * shareOfRate,
                            recipe.batch,
                            recipe.decay,
                            seed)
                    .network();
            return new Contender(
                    Method.NETWORK,
                    coding.wrap(ramps.map(recoding -> recoding.under(network)).orElse(network)),
                    more -> train(
                            more, network, more.rows() < LARGE ? REFIT_STEPS : REFIT_STEPS / 3, REFIT_RATE, seed + 1));
        }
    }
}
