package dev.ridgeline.network;

import dev.ridgeline.model.Stop;

/**
 * A network part-way through Levenberg-Marquardt, with what the optimiser has learned about it.
 *
 * @param relevance whether each input and each layer has a prior of its own
 * @param penalties the strength of each prior; empty before the first step
 */
public record Checkpoint(Training training, boolean relevance, double[] penalties, double damping) {
    /** Before the first step. */
    public static Checkpoint at(Network start, boolean relevance) {
        return new Checkpoint(new Training(start, new double[0], Stop.STEPS_USED), relevance, new double[0], 0);
    }

    public Network network() {
        return training.network();
    }
}
