package dev.ridgeline.io.export;

import dev.ridgeline.model.Words;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a surrogate can be exported as. */
public enum Format {
    /** One class for Java 11 or later. */
    JAVA(".java"),
    /** One file of C99. */
    C(".c"),
    /** One module that needs only NumPy. */
    PYTHON(".py"),
    /** An ONNX model in float64. */
    ONNX(".onnx");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    /** The format that a file's extension stands for. */
    public static Optional<Format> ofFile(Path file) {
        return Arrays.stream(values())
                .filter(format -> file.toString().toLowerCase(Locale.ROOT).endsWith(format.extension))
                .findFirst();
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
