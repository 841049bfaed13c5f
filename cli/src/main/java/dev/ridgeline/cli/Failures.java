package dev.ridgeline.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import java.util.Optional;

/** Puts the failures that a user can mend into one line. */
final class Failures {
    private Failures() {}

    /** The line for a failure; empty if it is a fault in Ridgeline. */
    static Optional<String> explain(Exception failure) {
        if (failure instanceof UncheckedIOException unchecked) {
            return explain(Objects.requireNonNull(unchecked.getCause()));
        }
        if (failure instanceof NoSuchFileException missing) {
            return Optional.of(missing.getFile() + ": no such file");
        }
        if (failure instanceof AccessDeniedException denied && denied.getReason() == null) {
            return Optional.of(denied.getFile() + ": permission denied");
        }
        if (failure instanceof NotDirectoryException file) {
            return Optional.of(file.getFile() + ": not a folder");
        }
        if (failure instanceof IllegalArgumentException || failure instanceof IOException) {
            return Optional.of(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
        }
        return failure.getCause() instanceof OutOfMemoryError ? Optional.of(outOfMemory()) : Optional.empty();
    }

    static String outOfMemory() {
        return "this job needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MB that Java may use; allow more, as with JAVA_OPTS=-Xmx8g";
    }
}
