package dev.ridgeline.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A JDK, with or without the vector module. */
record Jvm(Path home, boolean vector) {
    /** Each JDK, or else the running one, both ways. */
    static List<Jvm> of(List<String> homes) {
        return (homes.isEmpty() ? List.of(System.getProperty("java.home")) : homes)
                .stream()
                        .flatMap(home -> Stream.of(new Jvm(Path.of(home), true), new Jvm(Path.of(home), false)))
                        .toList();
    }

    String name() throws IOException {
        return Files.readString(home.resolve("release")).replaceAll("(?s).*JAVA_VERSION=\"(\\d+).*", "JDK $1")
                + (vector ? "" : ", scalar");
    }

    /** Runs {@code java} with these arguments. */
    Timing.Finished java(Object... arguments) throws IOException, InterruptedException {
        Stream<Object> start = vector
                ? Stream.of(home.resolve("bin/java"), "--add-modules=jdk.incubator.vector")
                : Stream.of(home.resolve("bin/java"));
        return Timing.process(
                Map.of("SPARK_LOCAL_IP", "127.0.0.1"),
                Stream.concat(start, Arrays.stream(arguments)).toArray());
    }

    /** Runs the command through its launcher. */
    Timing.Finished ridgeline(List<Object> arguments) throws IOException, InterruptedException {
        return Timing.process(
                Map.of("JAVA_HOME", home.toString(), "RIDGELINE_VECTOR", vector ? "on" : "off"),
                Stream.concat(Stream.of(Places.RIDGELINE), arguments.stream()).toArray());
    }

    /** Has the launcher make its class archive, which would otherwise happen during a timed run. */
    void prepareCommand() throws IOException, InterruptedException {
        ridgeline(List.of("--version"));
        Path archives = Places.ROOT.resolve("cli/target/archives");
        boolean busy = true;
        for (int second = 0; busy && second < 60; second++) {
            Thread.sleep(1000);
            try (Stream<Path> files = Files.list(archives)) {
                busy = files.anyMatch(file -> file.toString().endsWith(".lock"));
            }
        }
    }
}
