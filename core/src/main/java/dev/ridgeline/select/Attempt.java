package dev.ridgeline.select;

import dev.ridgeline.model.Output;
import dev.ridgeline.sampling.Evaluation;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a fit by cosine transforms leaves behind.
 *
 * @param series a series for each output that has one
 * @param settled the outputs that scattered points would not improve
 * @param rows calls that cover the domain, for a fit of scattered points to use
 * @param check the fresh points that measured the series
 * @param poles a sentence for each output that has a pole
 */
record Attempt(
        Map<Integer, Output> series,
        Set<Integer> settled,
        List<Evaluation> rows,
        Check check,
        Map<Integer, String> poles) {
    static final Attempt NONE = new Attempt(Map.of(), Set.of(), List.of(), Check.NONE, Map.of());
}
