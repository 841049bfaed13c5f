package dev.ridgeline.cli;

import dev.ridgeline.Surrogate;
import dev.ridgeline.io.export.Export;
import dev.ridgeline.io.export.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a model as source code or ONNX. */
@Command(
        name = "export",
        description = "Writes a model as one dependency-free source file, or as ONNX.",
        footer = {
            "",
            "Source has the input names, the domain check, the value and the gradient.",
            "",
            "Examples:",
            "  ridgeline export flow.model.json -o flow.c",
            "  ridgeline export flow.model.json -o Flow.java --package com.example",
            "  ridgeline export flow.model.json --format python > flow.py",
            "  ridgeline export flow.model.json -o flow.onnx --gradient"
        })
final class ExportCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "MODEL", description = "The model file, or - for standard input.")
    private Path model;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "java, c, python or onnx (default: by the extension of FILE).")
    private @Nullable Format format;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            description = "Where to write (default: standard output).")
    private @Nullable Path file;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The Java class, or the start of the C functions' names (default: FILE's name).")
    private @Nullable String name;

    @Option(names = "--package", paramLabel = "PACKAGE", description = "The Java class's package.")
    private String packageName = "";

    @Option(names = "--gradient", description = "Give an ONNX model the gradient as a second output.")
    private boolean gradient;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Format chosen = Optional.ofNullable(format)
                .or(() -> Optional.ofNullable(file).flatMap(Format::ofFile))
                .orElseThrow(() -> new IllegalArgumentException("choose a format: --format java, c, python or onnx"));
        OutputFile output = OutputFile.of(file, console, model);
        Export export = settings(chosen, output);
        ShortJob.declare();
        Surrogate surrogate = Surrogate.of(console.model(model));
        output.write(out -> export.write(surrogate, out));
        if (!output.isStandardOutput()) {
            console.note("Wrote " + output);
        }
        return 0;
    }

    private Export settings(Format chosen, OutputFile output) {
        Export export = Export.as(chosen).inPackage(packageName);
        export = name == null ? export : export.named(name);
        export = gradient ? export.withGradient() : export;
        return output.isStandardOutput() ? export : export.forFile(output.path());
    }
}
