package dev.ridgeline.select;

import dev.ridgeline.internal.linalg.Vectors;
import dev.ridgeline.model.Accuracy;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Samples;
import java.util.List;

/**
 * What a search found.
 *
 * @param twin a model of the same kind that did not see all rows
 * @param held the rows behind the error statement
 * @param predicted each one's prediction by a fit and a selection that did not see it
 * @param field every model that was compared
 * @param history the best error after each stage
 */
record Outcome(
        Mixture winner,
        Approximant twin,
        Samples held,
        double[] predicted,
        Accuracy.Basis basis,
        List<Entry> field,
        double[] history) {
    /** A model with its residuals on rows that it did not see, and its RMSE on those that it did. */
    record Entry(Contender model, double[] residuals, double trained) {
        double heldOut() {
            return Vectors.rms(residuals);
        }
    }
}
