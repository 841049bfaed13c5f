package dev.ridgeline.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.jr.ob.JSON;

/** Times work in this JVM and in other processes. */
final class Timing {
    @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the work.
    private static volatile @Nullable Object sink;

    private Timing() {}

    /** A finished process: its standard output, wall time and peak memory. */
    record Finished(String out, double seconds, double megabytes) {
        /** Each line of the output as a JSON object. */
        List<Map<String, Object>> jsonLines() {
            return out.lines().map(JSON.std::mapFrom).toList();
        }
    }

    /** The seconds that one run takes. */
    static double once(Supplier<?> work) {
        long start = System.nanoTime();
        sink = work.get();
        return (System.nanoTime() - start) / 1e9;
    }

    /** The median seconds per run over about a second of runs, after as long a warm-up. */
    static double warm(Supplier<?> work) {
        repeat(work, 1);
        return median(repeat(work, 1));
    }

    /** One run's seconds if it is long, else as {@link #warm} in about half the time. */
    static double brief(Callable<?> call) {
        Supplier<?> work = () -> unchecked(call);
        double first = once(work);
        if (first > 0.7) {
            return first;
        }
        repeat(work, 0.7);
        return median(repeat(work, 0.3));
    }

    static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private static double[] repeat(Supplier<?> work, double seconds) {
        DoubleStream.Builder times = DoubleStream.builder();
        long start = System.nanoTime();
        for (int runs = 0; runs < 3 || System.nanoTime() - start < 1e9 * seconds; runs++) {
            times.add(once(work));
        }
        return times.build().toArray();
    }

    static double median(double... values) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }

    /** Runs a program under GNU time. Exit statuses other than 0 and 3 are failures. */
    static Finished process(Object... command) throws IOException, InterruptedException {
        return process(Map.of(), command);
    }

    static Finished process(Map<String, String> environment, Object... command)
            throws IOException, InterruptedException {
        Path log = Files.createTempFile("ridgeline", ".log");
        try {
            ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                            Stream.of("time", "-f", "%M"),
                            Arrays.stream(command).map(String::valueOf))
                    .toList());
            builder.environment().putAll(environment);
            long start = System.nanoTime();
            Process process = builder.redirectError(log.toFile()).start();
            String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            int status = process.waitFor();
            double seconds = (System.nanoTime() - start) / 1e9;
            List<String> errors = Files.readAllLines(log);
            if (status != 0 && status != 3) {
                throw new IOException(builder.command() + " failed:\n" + String.join("\n", errors));
            }
            return new Finished(out, seconds, Double.parseDouble(errors.get(errors.size() - 1)) / 1024);
        } finally {
            Files.delete(log);
        }
    }
}
