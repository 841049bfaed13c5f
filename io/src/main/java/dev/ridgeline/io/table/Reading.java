package dev.ridgeline.io.table;

import dev.ridgeline.model.Samples;
import java.util.List;

/**
 * The numbers of a table.
 *
 * @param notes what was left out or assumed on the way, a sentence each, for the user to see
 */
public record Reading(Samples samples, List<String> notes) {
    public Reading {
        notes = List.copyOf(notes);
    }
}
