package dev.ridgeline.io.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.ridgeline.Surrogate;
import dev.ridgeline.internal.linalg.Vectors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import tools.jackson.jr.ob.JSON;

/**
 * What an export answers when it is compiled and run.
 *
 * @param names the inputs' names, then the outputs'
 * @param rows for each point, the outputs and then their gradients; all NaN where the point was refused
 */
record Exported(List<String> names, double[][] rows) {
    private static final String C_DRIVER = """
            #include <stdio.h>
            #include "Flow.c"
            enum { D = Flow_input_count, K = Flow_output_count };
            int main(void) {
                double x[D], y[K + K * D];
                for (int i = 0; i < D + K; i++) {
                    const char *name = i < D ? Flow_input_names[i] : Flow_output_names[i - D];
                    while (*name) printf("%02x", *name++ & 0xff);
                    printf(" ");
                }
                for (int i = 0; scanf("%lf", x + i % D) == 1; i++) {
                    if (i % D < D - 1) continue;
                    CALLS
                    printf("\\n");
                    for (int k = 0; k < K + K * D; k++) y[k] == y[k] ? printf("%a ", y[k]) : printf("NaN ");
                }
                return 0;
            }
            """;

    private static final String PYTHON_DRIVER = """
            import sys, numpy as np, Flow
            x = np.loadtxt(sys.stdin, ndmin=2)
            d, k = len(Flow.INPUTS), len(Flow.OUTPUTS)
            value, gradient = (Flow.value, Flow.gradient) if k == 1 else (Flow.outputs, Flow.jacobian)
            inside = Flow.contains(x)
            y = np.full((len(x), k + k * d), np.nan)
            y[inside] = np.hstack([value(x[inside]).reshape(-1, k), gradient(x[inside]).reshape(-1, k * d)])
            for point in x[~inside]:
                try:
                    sys.exit(f"{point} gave {value(point)}")
                except ValueError as refusal:
                    assert "outside the domain" in str(refusal)
            assert value(x[:0]).size == 0
            print(*(name.encode().hex() for name in Flow.INPUTS + Flow.OUTPUTS))
            for row in y:
                print(*(str(number).replace("nan", "NaN") for number in row))
            """;

    static Exported run(Format format, Surrogate surrogate, double[][] points, Path folder) throws Exception {
        boolean one = surrogate.outputNames().size() == 1;
        Path file = folder.resolve("Flow." + (format == Format.PYTHON ? "py" : format));
        Export.as(format).withGradient().write(surrogate, file);
        return switch (format) {
            case JAVA -> inJava(file, one, points);
            case C -> inC(folder, one, points);
            case PYTHON -> {
                require(folder, "python3", "-c", "import numpy");
                yield parse(execute(folder, points, "python3", "-W", "error", "-c", PYTHON_DRIVER));
            }
            case ONNX -> inOnnxRuntime(file, points);
        };
    }

    /** Compiles a file as plain javac would, for the oldest Java that exports support. */
    static URLClassLoader compile(Path file) throws IOException {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Path folder = file.getParent();
        String[] arguments = {
            "--release",
            "11",
            "-encoding",
            "ASCII",
            "-Xlint:all,-options",
            "-Werror",
            "-cp",
            folder.toString(),
            "-d",
            folder.toString(),
            file.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments))
                .as(() -> log.toString(StandardCharsets.UTF_8))
                .isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, null);
    }

    private static Exported inJava(Path file, boolean one, double[][] points) throws Exception {
        try (URLClassLoader loader = compile(file)) {
            Class<?> flow = loader.loadClass("Flow");
            List<?> inputs = (List<?>) flow.getField("INPUTS").get(null);
            List<?> outputs = (List<?>) flow.getField("OUTPUTS").get(null);
            double[][] rows = new double[points.length][];
            for (int j = 0; j < points.length; j++) {
                try {
                    rows[j] = flat(
                            flow.getMethod(one ? "value" : "outputs", double[].class)
                                    .invoke(null, points[j]),
                            flow.getMethod(one ? "gradient" : "jacobian", double[].class)
                                    .invoke(null, points[j]));
                } catch (InvocationTargetException e) {
                    assertThat(e.getCause())
                            .isInstanceOf(IllegalArgumentException.class)
                            .hasMessageStartingWith("input");
                    rows[j] = Vectors.filled(outputs.size() * (1 + inputs.size()), Double.NaN);
                }
            }
            return new Exported(joined(inputs, outputs), rows);
        }
    }

    private static Exported inC(Path folder, boolean one, double[][] points) throws Exception {
        require(folder, "gcc", "--version");
        String calls =
                one ? "y[0] = Flow_value(x); Flow_gradient(x, y + 1);" : "Flow_outputs(x, y); Flow_jacobian(x, y + K);";
        Files.writeString(folder.resolve("main.c"), C_DRIVER.replace("CALLS", calls));
        execute(folder, points, "gcc -std=c99 -pedantic -Wall -Wextra -Werror -O2 main.c -o main -lm".split(" ", -1));
        return parse(execute(folder, points, folder.resolve("main").toString()));
    }

    private static Exported inOnnxRuntime(Path file, double[][] points) throws OrtException {
        OrtEnvironment runtime = OrtEnvironment.getEnvironment();
        try (OrtSession session = runtime.createSession(file.toString());
                OnnxTensor x = OnnxTensor.createTensor(runtime, points);
                OrtSession.Result result = session.run(Map.of("x", x))) {
            double[][] y = (double[][]) result.get("y").orElseThrow().getValue();
            double[][][] gradient =
                    (double[][][]) result.get("gradient").orElseThrow().getValue();
            Map<String, String> notes = session.getMetadata().getCustomMetadata();
            return new Exported(
                    joined(JSON.std.listFrom(notes.get("inputs")), JSON.std.listFrom(notes.get("outputs"))),
                    IntStream.range(0, y.length)
                            .mapToObj(j -> flat(y[j], gradient[j]))
                            .toArray(double[][]::new));
        }
    }

    private static List<String> joined(List<?> inputs, List<?> outputs) {
        return Stream.concat(inputs.stream(), outputs.stream())
                .map(String::valueOf)
                .toList();
    }

    private static double[] flat(Object... parts) {
        return Arrays.stream(parts)
                .flatMapToDouble(part -> part instanceof Double number
                        ? DoubleStream.of(number)
                        : Arrays.stream(part instanceof double[] row ? row : flat((Object[]) part)))
                .toArray();
    }

    /** A line of names as hexadecimal UTF-8, then a line of numbers per point. */
    private static Exported parse(String text) {
        List<String[]> lines =
                text.lines().map(line -> line.strip().split(" ", -1)).toList();
        return new Exported(
                Arrays.stream(lines.get(0))
                        .map(hex -> new String(HexFormat.of().parseHex(hex), StandardCharsets.UTF_8))
                        .toList(),
                lines.stream()
                        .skip(1)
                        .map(line -> Arrays.stream(line)
                                .mapToDouble(Double::parseDouble)
                                .toArray())
                        .toArray(double[][]::new));
    }

    /** Skips the test if this command fails, except in CI. */
    private static void require(Path folder, String... command) throws InterruptedException {
        try {
            execute(folder, new double[0][], command);
        } catch (IOException missing) {
            assumeTrue(System.getenv("CI") != null, missing.getMessage());
            throw new AssertionError(missing);
        }
    }

    private static String execute(Path folder, double[][] input, String... command)
            throws IOException, InterruptedException {
        Path in = Files.write(
                folder.resolve("points"),
                Arrays.stream(input)
                        .map(point -> Arrays.toString(point).replaceAll("[\\[\\],]", ""))
                        .toList());
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(in.toFile())
                .redirectErrorStream(true)
                .start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command[0] + " failed: " + out);
        }
        return out;
    }
}
