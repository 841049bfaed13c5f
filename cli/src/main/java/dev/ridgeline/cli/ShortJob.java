package dev.ridgeline.cli;

import dev.ridgeline.internal.kernel.Kernel;
import dev.ridgeline.select.Effort;
import java.io.File;
import java.nio.file.Path;

/**
 * Keeps a job to the scalar kernel if it would end before the JIT's work on the vector kernel paid off. Results are the
 * same either way. The choice must come before the first arithmetic, loading a model included.
 */
final class ShortJob {
    /** The bytes of a model times those of a table, below which reading and writing outweigh the arithmetic. */
    private static final double BYTES_SQUARED = 5e12;

    private ShortJob() {}

    /** For a job whose work is always small. */
    static void declare() {
        System.setProperty(Kernel.SCALAR_PROPERTY, "true");
    }

    /** For the fit of a table with this many values of its outputs. */
    static void declareIfSmall(long values, Effort effort) {
        int most = switch (effort) {
            case QUICK -> 10_000;
            case NORMAL -> 160;
            case THOROUGH -> 0;
        };
        if (values <= most) {
            declare();
        }
    }

    /** For applying a model to a table. A pipe may hold any amount. */
    static void declareIfSmall(Path model, Path table) {
        File first = model.toFile();
        File second = table.toFile();
        if (first.isFile() && second.isFile() && (double) first.length() * (double) second.length() <= BYTES_SQUARED) {
            declare();
        }
    }
}
