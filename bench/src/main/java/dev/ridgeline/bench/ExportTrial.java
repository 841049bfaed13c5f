package dev.ridgeline.bench;

import static dev.ridgeline.bench.Timing.unchecked;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.ridgeline.Surrogate;
import dev.ridgeline.internal.kernel.Parallel;
import dev.ridgeline.io.export.Export;
import dev.ridgeline.io.export.Format;
import dev.ridgeline.sampling.Design;
import java.io.IOException;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs a model's exports on the same points as the library. */
final class ExportTrial {
    private static final int POINTS = 4096;

    /** Many models are timed many ways, so each timing is short. */
    private static final double SECONDS = 0.8;

    private final Surrogate surrogate;
    private final Path folder;
    private final double[][] points;

    /** The values that one way of predicting gave, and its nanoseconds per point. */
    private record Result(double[] values, double nanoseconds) {}

    private ExportTrial(Surrogate surrogate, Path folder) {
        this.surrogate = surrogate;
        this.folder = folder;
        this.points = Design.LHS.points(surrogate.model().box(), POINTS, 1);
    }

    private static String summary(Surrogate surrogate) {
        return surrogate.model().outputs().get(0).form().summary();
    }

    static void compare(Map<String, Surrogate> models, Path folder) throws Exception {
        Figures.table(
                "Nanoseconds per value on one thread",
                "Model",
                "Library, single",
                "Java",
                "C",
                "Library, batch",
                "NumPy, batch",
                "ONNX Runtime, batch");
        List<Object[]> agreement = new ArrayList<>();
        for (Surrogate surrogate : models.values()) {
            ExportTrial trial = new ExportTrial(surrogate, folder);
            Result library = trial.oneByOne(surrogate::value);
            List<Result> exports = List.of(trial.java(), trial.c(), trial.python(), trial.onnx(1, POINTS));
            Figures.row(
                    summary(surrogate),
                    Math.round(library.nanoseconds()),
                    Math.round(exports.get(0).nanoseconds()),
                    Math.round(exports.get(1).nanoseconds()),
                    Math.round(trial.batch(1).nanoseconds()),
                    Math.round(exports.get(2).nanoseconds()),
                    Math.round(exports.get(3).nanoseconds()));
            double range = surrogate.accuracy().range();
            agreement.add(Stream.concat(
                            Stream.of(summary(surrogate), surrogate.accuracy().maxError() / range),
                            exports.stream().map(export -> difference(export, library) / range))
                    .toArray());
        }
        Figures.table(
                "Largest difference from the library, as a share of the output's range",
                "Model",
                "The model's own error",
                "Java",
                "C",
                "NumPy",
                "ONNX Runtime");
        agreement.forEach(Figures::row);
    }

    static void raceOnnxRuntime(Map<String, Surrogate> models, Path folder) throws Exception {
        Figures.table(
                "Networks: nanoseconds per value", "Model", "Calls", "Threads", "Library", "ONNX Runtime", "Ratio");
        for (Surrogate surrogate : models.values()) {
            if (surrogate.model().method().equals("network")) {
                ExportTrial trial = new ExportTrial(surrogate, folder);
                trial.race("single", 1, trial.oneByOne(surrogate::value), trial.onnx(1, 1));
                for (int threads : new int[] {1, Parallel.cores()}) {
                    trial.race("batch", threads, trial.batch(threads), trial.onnx(threads, POINTS));
                }
            }
        }
    }

    private void race(String calls, int threads, Result library, Result runtime) {
        Figures.row(
                summary(surrogate),
                calls,
                threads,
                Math.round(library.nanoseconds()),
                Math.round(runtime.nanoseconds()),
                runtime.nanoseconds() / library.nanoseconds());
    }

    private static double difference(Result a, Result b) {
        return IntStream.range(0, POINTS)
                .mapToDouble(j -> Math.abs(a.values()[j] - b.values()[j]))
                .max()
                .orElseThrow();
    }

    /** The best of the runs that fit in the time, once the best has stopped improving. */
    private static Result timed(Supplier<double[]> work) {
        double best = Double.POSITIVE_INFINITY;
        for (double since = 0, total = 0; since < SECONDS || total < 2 * SECONDS; ) {
            double seconds = Timing.once(work);
            since = seconds < 0.9 * best ? 0 : since + seconds;
            total += seconds;
            best = Math.min(best, seconds);
        }
        return new Result(work.get(), 1e9 * best / POINTS);
    }

    private Result oneByOne(ToDoubleFunction<double[]> value) {
        return timed(() -> Arrays.stream(points).mapToDouble(value).toArray());
    }

    private Result batch(int threads) {
        return Parallel.withThreads(threads, () -> timed(() -> surrogate.values(points)));
    }

    private Path export(Format format, String name) throws IOException {
        Export.as(format).write(surrogate, folder.resolve(name));
        return folder.resolve(name);
    }

    @SuppressWarnings("unchecked")
    private Result java() throws IOException, ReflectiveOperationException {
        String source = export(Format.JAVA, "Flow.java").toString();
        if (ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, "-proc:none", source) != 0) {
            throw new IOException(source + " does not compile");
        }
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            return oneByOne(MethodHandleProxies.asInterfaceInstance(
                    ToDoubleFunction.class,
                    MethodHandles.publicLookup()
                            .unreflect(loader.loadClass("Flow").getMethod("value", double[].class))
                            .asFixedArity()));
        }
    }

    private Result c() throws IOException, InterruptedException {
        Path program = folder.resolve("flow");
        Timing.process("gcc", "-O2", export(Format.C, "flow.c"), Places.script("time_export.c"), "-o", program, "-lm");
        return parse(Timing.process(program, writePoints(), POINTS, points[0].length));
    }

    private Result python() throws IOException, InterruptedException {
        return parse(Timing.process(
                Map.of("OMP_NUM_THREADS", "1", "OPENBLAS_NUM_THREADS", "1"),
                Places.PYTHON,
                Places.script("time_export.py"),
                export(Format.PYTHON, "flow.py"),
                writePoints()));
    }

    private Path writePoints() throws IOException {
        ByteBuffer bytes = bytes(0, POINTS);
        byte[] all = new byte[bytes.capacity()];
        bytes.get(all);
        return Files.write(folder.resolve("points"), all);
    }

    /** The seconds for all points, then their values. */
    private static Result parse(Timing.Finished run) {
        double[] numbers = run.out().lines().mapToDouble(Double::parseDouble).toArray();
        return new Result(Arrays.copyOfRange(numbers, 1, numbers.length), 1e9 * numbers[0] / POINTS);
    }

    /** The runtime gets its inputs as ready tensors, which the library does not. */
    private Result onnx(int threads, int batch) throws IOException, OrtException {
        OrtEnvironment runtime = OrtEnvironment.getEnvironment();
        List<OnnxTensor> inputs = new ArrayList<>();
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(threads);
            for (int from = 0; from < POINTS; from += batch) {
                DoubleBuffer numbers = bytes(from, batch).asDoubleBuffer();
                inputs.add(OnnxTensor.createTensor(runtime, numbers, new long[] {batch, points[0].length}));
            }
            try (OrtSession session =
                    runtime.createSession(export(Format.ONNX, "flow.onnx").toString(), options)) {
                return timed(() -> unchecked(() -> run(session, inputs)));
            }
        } finally {
            inputs.forEach(OnnxTensor::close);
        }
    }

    private static double[] run(OrtSession session, List<OnnxTensor> inputs) throws OrtException {
        DoubleBuffer values = DoubleBuffer.allocate(POINTS);
        for (OnnxTensor x : inputs) {
            try (OrtSession.Result result = session.run(Map.of("x", x))) {
                values.put(((OnnxTensor) result.get(0)).getDoubleBuffer());
            }
        }
        return values.array();
    }

    private ByteBuffer bytes(int from, int count) {
        ByteBuffer bytes = ByteBuffer.allocateDirect(count * points[0].length * Double.BYTES)
                .order(ByteOrder.nativeOrder());
        Arrays.stream(points, from, from + count).forEach(bytes.asDoubleBuffer()::put);
        return bytes;
    }
}
