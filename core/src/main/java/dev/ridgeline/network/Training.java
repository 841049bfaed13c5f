package dev.ridgeline.network;

import dev.ridgeline.model.Stop;

/**
 * A trained network.
 *
 * @param losses the mean squared error on the training rows at each step
 */
public record Training(Network network, double[] losses, Stop stop) {}
