package dev.ridgeline.select;

import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;
import dev.ridgeline.network.Activation;
import dev.ridgeline.network.Architecture;
import dev.ridgeline.network.Network;
import java.util.Collections;
import java.util.SplittableRandom;

/** Trains a wide network by mini-batch Adam, which suits many rows that no small network can follow. */
final class WideLearner {
    private static final int BATCH = Integer.getInteger("batch", 2) * Approximant.BLOCK;
    private static final double RATE = Double.parseDouble(System.getProperty("rate", "0.01"));
    private static final double DECAY = Double.parseDouble(System.getProperty("decay", "0.03"));

    /** The work for one network, as a multiple of the search's. */
    private static final double WORK = Double.parseDouble(System.getProperty("wwork", "1"));

    /** The share of the steps, and of the rate, with which a network adapts to more rows. */
    private static final double REFIT = 0.2;

    private WideLearner() {}

    static Contender fit(Samples rows, Logs logs, int restart, Job job) {
        Coding coding = Coding.of(rows, new Logs(logs.inputs(), false)).standardised(rows);
        int width = Integer.getInteger("wide", rows.rows() < 20_000 ? 48 : 96);
        Settings.NetworkChoice choice = job.settings().network();
        Architecture shape = new Architecture(
                coding.features().size(),
                Collections.nCopies(choice.depth().orElse(3), width),
                1,
                choice.activation().orElse(Activation.SILU));
        int steps = (int) (WORK * job.work(rows.rows()) / (6.0 * BATCH * (shape.parameters() + 20.0 * width)));
        SplittableRandom random = job.random(200 + restart);
        return trained(
                rows,
                coding,
                shape.normal(random, Double.parseDouble(System.getProperty("wgain", "2"))),
                steps,
                1,
                random.nextLong(),
                job);
    }

    private static Contender trained(
            Samples rows, Coding coding, Network start, int steps, double share, long seed, Job job) {
        Network network = coding.trainer(rows, job.monitor())
                .adam(start, (int) (steps * share), RATE * share, BATCH, DECAY, seed)
                .network();
        return new Contender(
                Method.NETWORK,
                coding.wrap(network),
                more -> trained(more, coding, network, steps, REFIT, seed + 1, job));
    }
}
