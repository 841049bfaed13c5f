package dev.ridgeline.select;

import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.model.Samples;
import dev.ridgeline.model.Words;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.Checkpoint;
import dev.ridgeline.network.Network;
import dev.ridgeline.network.Prior;
import dev.ridgeline.network.Trainer;
import dev.ridgeline.network.Training;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;

/** Trains the one plain network that the user described. */
final class FixedNetwork {
    private static final int LM_STEPS = 300;
    private static final int ADAM_STEPS = 2000;
    private static final double ADAM_RATE = 0.005;

    /** The width for Adam when none is given. */
    private static final int ADAM_WIDTH = 64;

    /** Beyond this many weights, Adam is the default. */
    private static final int MOST_FOR_LM = 2000;

    /** A network of more weights than this is refused. */
    private static final long MOST_WEIGHTS = 5_000_000;

    /** First-layer gains that are tried, since an oscillating target can flatten a small start. */
    private static final double[] GAINS = {1, 8};

    private static final int TRIAL_STEPS = 20;

    private FixedNetwork() {}

    /** Whether the settings describe one network, and so leave nothing to search. */
    static boolean isAsked(Settings settings) {
        Settings.NetworkChoice choice = settings.network();
        return settings.method() == Method.NETWORK
                && (choice.width().isPresent() || choice.steps().isPresent() || asksForAdam(choice));
    }

    static Contender fit(Samples rows, Job job) {
        Settings.NetworkChoice choice = job.settings().network();
        Coding coding = Coding.plain(rows);
        Architecture shape = new Architecture(
                coding.features().size(),
                Collections.nCopies(
                        choice.depth().orElse(1),
                        choice.width().orElse(asksForAdam(choice) ? ADAM_WIDTH : ADAM_WIDTH / 4)),
                1,
                choice.activation().orElse(Activation.TANH));
        if (shape.parameters() > MOST_WEIGHTS) {
            throw new IllegalArgumentException("that network has " + Words.count(shape.parameters(), "weight")
                    + "; the limit is " + Words.count(MOST_WEIGHTS, "weight"));
        }
        job.monitor().report("training the network", Double.NaN);
        boolean adam = asksForAdam(choice) || (choice.optimizer().isEmpty() && shape.parameters() > MOST_FOR_LM);
        return adam ? byAdam(rows, coding, shape, job) : byLevenbergMarquardt(rows, coding, shape, job);
    }

    private static boolean asksForAdam(Settings.NetworkChoice choice) {
        return choice.optimizer().equals(Optional.of(Optimizer.ADAM))
                || choice.rate().isPresent()
                || choice.batch().isPresent();
    }

    private static Contender byAdam(Samples rows, Coding coding, Architecture shape, Job job) {
        Settings.NetworkChoice choice = job.settings().network();
        Trainer trainer = coding.trainer(rows, job.monitor());
        Network start = shape.uniform(job.random(0));
        int steps = choice.steps().orElse(ADAM_STEPS);
        double rate = choice.rate().orElse(ADAM_RATE);
        Training training = choice.batch().isPresent()
                ? trainer.adam(
                        start,
                        steps,
                        rate,
                        choice.batch().getAsInt(),
                        0,
                        job.settings().seed())
                : trainer.adam(start, steps, rate);
        return new Contender(
                Method.NETWORK,
                coding.wrap(training.network()),
                more -> byAdam(more, coding, shape, job),
                Optional.of(training));
    }

    private static Contender byLevenbergMarquardt(Samples rows, Coding coding, Architecture shape, Job job) {
        Trainer trainer = coding.trainer(rows, job.monitor());
        int steps = job.settings().network().steps().orElse(LM_STEPS);
        int trial = Math.min(steps, TRIAL_STEPS);
        Checkpoint begun = Parallel.map(
                        GAINS.length,
                        g -> trainer.advance(Checkpoint.at(shape.normal(job.random(g), GAINS[g]), Prior.SHARED), trial))
                .stream()
                .min(Comparator.comparingDouble(checkpoint -> Moments.rmse(coding.wrap(checkpoint.form()), rows)))
                .orElseThrow();
        return continued(coding, steps > trial ? trainer.advance(begun, steps - trial) : begun, trial, job);
    }

    private static Contender continued(Coding coding, Checkpoint checkpoint, int steps, Job job) {
        return new Contender(
                Method.NETWORK,
                coding.wrap(checkpoint.form()),
                more -> continued(coding, coding.trainer(more, job.monitor()).advance(checkpoint, steps), steps, job),
                Optional.of(checkpoint.training()));
    }
}
