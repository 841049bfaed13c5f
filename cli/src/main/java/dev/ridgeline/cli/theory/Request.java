package dev.ridgeline.cli.theory;

import dev.ridgeline.model.Model;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What {@code barron} is asked about its function.
 *
 * @param build whether a network must be made, since it is to be saved
 */
public record Request(
        OptionalInt width, OptionalDouble error, OptionalDouble sharpness, boolean polish, boolean build, long seed) {
    /** The findings, and the model that was made if there is one. */
    public record Answer(Findings findings, Optional<Model> model) {}
}
