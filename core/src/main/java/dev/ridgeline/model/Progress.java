package dev.ridgeline.model;

/**
 * A report from a running fit.
 *
 * @param stage what is being done, in a few words
 * @param error the best RMSE so far, or NaN if there is none yet
 */
public record Progress(String stage, double error) {}
