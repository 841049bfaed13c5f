package dev.ridgeline.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * How a model was made.
 *
 * @param version the version of Ridgeline
 * @param options the options that were set, as the command spells them
 * @param evaluations the rows of the table, or the calls of the function
 * @param digest the {@link Samples#digest} of the data
 */
public record Provenance(String version, Map<String, String> options, long seed, int evaluations, String digest) {
    /** The version of this library. */
    public static final String VERSION = "0.1.0";

    public Provenance {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }
}
