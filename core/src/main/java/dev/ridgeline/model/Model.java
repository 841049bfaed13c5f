package dev.ridgeline.model;

import java.util.Collections;
import java.util.List;

/**
 * Everything that a model file holds.
 *
 * @param domain where the model answers
 * @param box the stated box, or else the data's own, without the domain's padding
 */
public record Model(Domain domain, Domain box, List<Output> outputs, Coverage coverage, Provenance provenance) {
    public Model {
        outputs = List.copyOf(outputs);
        if (outputs.isEmpty() || !domain.names().equals(box.names())) {
            throw new IllegalArgumentException(
                    "a model needs an output, and the same inputs in its domain and its box");
        }
        for (Output output : outputs) {
            if (output.form().inputs() != domain.dimension()) {
                throw new IllegalArgumentException("output '" + output.name() + "' takes "
                        + output.form().inputs() + " inputs, but the domain has " + domain.dimension());
            }
        }
    }

    /** The worst verdict among the outputs. */
    public Verdict verdict() {
        return Collections.max(outputs.stream().map(Output::verdict).toList());
    }

    /** The outputs' method, or "mixed" if they differ. */
    public String method() {
        return outputs.stream().map(Output::method).distinct().count() == 1
                ? outputs.get(0).method()
                : "mixed";
    }

    /** The count of fitted numbers. */
    public int parameters() {
        return outputs.stream().mapToInt(output -> output.form().parameters()).sum();
    }
}
