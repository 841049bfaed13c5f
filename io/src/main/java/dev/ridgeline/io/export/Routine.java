package dev.ridgeline.io.export;

import dev.ridgeline.model.Model;
import java.util.List;

/** The steps that give one output's value and its gradient. */
record Routine(Step value, Step gradient) {
    /** One routine per output, all of which start from this point. */
    static List<Routine> of(Model model, Step point) {
        return model.outputs().stream()
                .map(output -> Lowering.of(output.form(), point))
                .map(value -> new Routine(value, Gradient.of(value, point)))
                .toList();
    }
}
