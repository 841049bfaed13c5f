package dev.ridgeline.model;

import java.util.List;

/**
 * One output of a model, in the user's units.
 *
 * @param method the family of the form: chebyshev, network, features, kriging, or ensemble for a mixture
 */
public record Output(
        String name, Approximant form, String method, Verdict verdict, Accuracy accuracy, Evidence evidence) {
    /** What a table of predictions calls the value, and the low and high ends of its interval. */
    public List<String> predictionColumns() {
        return List.of(name + "_predicted", name + "_low", name + "_high");
    }

    /** What a table of predictions calls the first derivative. */
    public String derivativeColumn(Input input) {
        return "d" + name + "_d" + input.name();
    }

    /** What a table of predictions calls a second derivative. */
    public String derivativeColumn(Input first, Input second) {
        return "d2" + name + "_d" + first.name() + "_d" + second.name();
    }
}
