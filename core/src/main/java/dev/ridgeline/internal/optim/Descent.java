package dev.ridgeline.internal.optim;

import dev.ridgeline.model.Stop;

/**
 * The end of a run of an optimiser.
 *
 * @param losses the mean squared residual at each step
 */
public record Descent(double[] weights, double[] losses, Stop stop) {}
