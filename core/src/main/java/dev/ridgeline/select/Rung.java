package dev.ridgeline.select;

/**
 * One size of network, trained on some rows.
 *
 * @param rmse the error on rows that it did not see
 * @param trainingRmse the error on its own rows
 * @param unfinished whether the loss was still falling fast when the steps ran out
 */
public record Rung(int width, int depth, int rows, double rmse, double trainingRmse, boolean unfinished) {}
