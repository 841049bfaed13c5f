package dev.ridgeline.io.export;

import dev.ridgeline.Surrogate;
import dev.ridgeline.model.Model;
import dev.ridgeline.store.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Writes a surrogate in a form that runs without Ridgeline. The settings are immutable.
 *
 * <pre>{@code
 * Export.as(Format.C).write(surrogate, Path.of("flow.c"));   // flow_value, flow_gradient, ...
 * }</pre>
 */
public final class Export {
    private final Format format;
    private final @Nullable String name;
    private final String packageName;
    private final boolean gradient;

    private Export(Format format, @Nullable String name, String packageName, boolean gradient) {
        this.format = format;
        this.name = name;
        this.packageName = packageName;
        this.gradient = gradient;
    }

    public static Export as(Format format) {
        return new Export(format, null, "", false);
    }

    /** Sets the name of the Java class, or the start of the C functions' names. */
    public Export named(String name) {
        return new Export(format, name, packageName, gradient);
    }

    /** Sets the Java class's package. */
    public Export inPackage(String packageName) {
        return new Export(format, name, packageName, gradient);
    }

    /** Gives an ONNX model the gradient as a second output, which every run then pays for. Source always has it. */
    public Export withGradient() {
        return new Export(format, name, packageName, true);
    }

    /** Unless a name was set, takes this file's where the language allows it. */
    public Export forFile(Path file) {
        String stem = String.valueOf(file.getFileName()).replaceFirst("\\..*", "");
        if (format == Format.JAVA
                && name != null
                && !name.equals(stem)
                && Format.ofFile(file).isPresent()) {
            throw new IllegalArgumentException(
                    "javac needs the class " + name + " to be in " + name + ".java, not " + file);
        }
        String own = format == Format.C ? stem.replaceAll("\\W", "_") : stem;
        boolean usable = format == Format.C ? CSource.isPrefix(own) : JavaSource.isClassName(own);
        return name == null && usable ? named(own) : this;
    }

    /** Writes a file, whole or not at all, named as by {@link #forFile}. */
    public void write(Surrogate surrogate, Path file) throws IOException {
        Export export = forFile(file);
        AtomicFile.write(file, out -> export.write(surrogate, out));
    }

    /** Writes to a stream, which stays open. Source is UTF-8. */
    public void write(Surrogate surrogate, OutputStream out) throws IOException {
        Model model = surrogate.model();
        out.write(
                switch (format) {
                    case JAVA -> new JavaSource(model, name, packageName).bytes();
                    case C -> new CSource(model, name).bytes();
                    case PYTHON -> new PythonSource(model).bytes();
                    case ONNX -> Onnx.bytes(model, gradient);
                });
        out.flush();
    }
}
