package dev.ridgeline.network;

/**
 * What Levenberg-Marquardt assumes about a network's weights.
 *
 * @param relevance whether each input and each layer has a prior of its own, so that idle inputs fade out
 * @param bypass whether a linear function of the inputs is fitted beside the network
 */
public record Prior(boolean relevance, boolean bypass) {
    /** One prior for all weights, and no bypass. */
    public static final Prior SHARED = new Prior(false, false);
}
