package dev.ridgeline.bench;

import dev.ridgeline.Outside;
import dev.ridgeline.Surrogate;
import dev.ridgeline.internal.linalg.Matrices;
import dev.ridgeline.model.Prediction;
import dev.ridgeline.model.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a surrogate does on test rows, all of which count, inside its domain or not.
 *
 * @param covered the share of the rows within their prediction interval
 * @param refused the share of the rows outside the domain
 */
record Score(double rmse, double largest, double covered, double refused) {
    static Score of(Surrogate surrogate, Samples test) {
        return of(surrogate, Matrices.transposed(test.x(), test.rows()), test.y()[0]);
    }

    static Score of(Surrogate surrogate, double[][] rows, double[] values) {
        List<Prediction> predictions = surrogate.outside(Outside.EXTRAPOLATE).predictions(rows);
        double[] misses = IntStream.range(0, rows.length)
                .mapToDouble(i -> Math.abs(predictions.get(i).value() - values[i]))
                .toArray();
        return new Score(
                Math.sqrt(
                        Arrays.stream(misses).map(miss -> miss * miss).average().orElseThrow()),
                Arrays.stream(misses).max().orElseThrow(),
                IntStream.range(0, rows.length)
                                .filter(i -> predictions.get(i).low() <= values[i]
                                        && values[i] <= predictions.get(i).high())
                                .count()
                        / (double) rows.length,
                Arrays.stream(rows)
                                .filter(row -> !surrogate.domain().contains(row))
                                .count()
                        / (double) rows.length);
    }
}
