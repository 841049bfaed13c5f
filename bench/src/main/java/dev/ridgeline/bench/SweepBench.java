package dev.ridgeline.bench;

import dev.ridgeline.Surrogate;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Times the whole {@link Workload} through each interface, beside its peers. The arguments are the homes of JDKs, each of
 * which runs with and without the vector module, and any of {@code --library}, {@code --command} and {@code --spark}; the
 * default is all three. Spark needs {@code mvn package}.
 */
public final class SweepBench {
    private static final Path FOLDER = Places.ROOT.resolve("bench/target/sweep");

    private final Workload workload;
    private final List<Jvm> jvms;

    private SweepBench(List<Jvm> jvms) throws IOException {
        this.workload = new Workload(FOLDER);
        this.jvms = jvms;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> parts =
                Arrays.stream(args).filter(word -> word.startsWith("--")).toList();
        SweepBench sweep = new SweepBench(
                Jvm.of(Arrays.stream(args).filter(word -> !parts.contains(word)).toList()));
        if (parts.isEmpty() || parts.contains("--library")) {
            sweep.library();
        }
        if (parts.isEmpty() || parts.contains("--command")) {
            sweep.command();
        }
        if (parts.isEmpty() || parts.contains("--spark")) {
            sweep.spark();
        }
    }

    /** Prints the seconds of each job's library call, in a JVM of its own. */
    public static final class Calls {
        private Calls() {}

        public static void main(String[] args) throws IOException {
            List<Job> jobs = new Workload(FOLDER).jobs();
            Timing.unchecked(Objects.requireNonNull(jobs.get(0).library()));
            for (Job job : jobs) {
                System.out.println(job.library() == null ? Double.NaN : Timing.brief(job.library()));
            }
        }
    }

    private void library() throws IOException, InterruptedException {
        List<double[]> byJvm = new ArrayList<>();
        for (Jvm jvm : jvms) {
            Timing.Finished run = jvm.java(
                    "-Dridgeline.root=" + Places.ROOT,
                    "-cp",
                    System.getProperty("java.class.path"),
                    Calls.class.getName());
            byJvm.add(run.out().lines().mapToDouble(Double::parseDouble).toArray());
        }
        Sheet sheet = new Sheet();
        for (int j = 0; j < workload.jobs().size(); j++) {
            Job job = workload.jobs().get(j);
            int index = j;
            if (job.library() != null) {
                double theirs = job.peer().isEmpty() ? Double.NaN : innerSeconds(peer(job, "yes"));
                putTimes(
                        sheet,
                        job.feature(),
                        job.size(),
                        byJvm.stream().map(all -> all[index]).toList(),
                        "Peer's",
                        theirs);
            }
        }
        sheet.print("The library");
    }

    private void command() throws IOException, InterruptedException {
        for (Jvm jvm : jvms) {
            jvm.prepareCommand();
        }
        Sheet sheet = new Sheet();
        for (Job job : workload.jobs()) {
            if (job.command().isEmpty()) {
                continue;
            }
            List<Timing.Finished> ours = new ArrayList<>();
            for (Jvm jvm : jvms) {
                ours.add(jvm.ridgeline(job.command()));
            }
            Timing.Finished theirs =
                    job.peer().isEmpty() ? new Timing.Finished("", Double.NaN, Double.NaN) : peer(job, "");
            putTimes(
                    sheet,
                    job.feature(),
                    job.size(),
                    ours.stream().map(Timing.Finished::seconds).toList(),
                    "Peer's",
                    theirs.seconds());
            sheet.put(job.feature(), "MB", Math.rint(ours.get(0).megabytes()));
            sheet.put(job.feature(), "Peer's MB", Math.rint(theirs.megabytes()));
            if (job.command().contains(workload.fitted())) {
                Score score = Score.of(Surrogate.load(workload.fitted()), Pair.read(workload.test()));
                sheet.put(job.feature(), "Peer's error / ours", TablesBench.leastError(theirs) / score.rmse());
            }
        }
        sheet.print("The command");
    }

    private void spark() throws IOException, InterruptedException {
        Path target = Places.ROOT.resolve("spark/target");
        String classPath = String.join(
                File.pathSeparator,
                target.resolve("classes").toString(),
                target.resolve("test-classes").toString(),
                Files.readString(target.resolve("class-path")));
        List<List<Map<String, Object>>> byJvm = new ArrayList<>();
        for (Jvm jvm : jvms) {
            byJvm.add(jvm.java(
                            "--add-opens=java.base/java.nio=ALL-UNNAMED",
                            "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                            "-Xmx2g",
                            "-cp",
                            classPath,
                            "dev.ridgeline.spark.SparkTrial",
                            workload.model(Workload.WIDTH))
                    .jsonLines());
        }
        Sheet sheet = new Sheet();
        for (int j = 0; j < byJvm.get(0).size(); j++) {
            Map<String, Object> line = byJvm.get(0).get(j);
            int index = j;
            putTimes(
                    sheet,
                    String.valueOf(line.get("feature")),
                    (int) number(line, "rows"),
                    byJvm.stream()
                            .map(lines -> number(lines.get(index), "spark"))
                            .toList(),
                    "Library's",
                    number(line, "library"));
        }
        sheet.print("Spark");
    }

    /** The first JVM's seconds, a rival's time over that, and each other JVM's time over it. */
    private void putTimes(Sheet sheet, String feature, int size, List<Double> seconds, String rival, double theirs)
            throws IOException {
        sheet.put(feature, "Size", size);
        sheet.put(feature, "Seconds, " + jvms.get(0).name(), seconds.get(0));
        sheet.put(feature, rival + " time / ours", theirs / seconds.get(0));
        for (int v = 1; v < jvms.size(); v++) {
            sheet.put(feature, jvms.get(v).name(), seconds.get(v) / seconds.get(0));
        }
    }

    private static Timing.Finished peer(Job job, String warm) throws IOException, InterruptedException {
        return Timing.process(
                Map.of("WARM", warm),
                Stream.concat(Stream.of(Places.PYTHON), job.peer().stream()).toArray());
    }

    /** What a peer reports for its work, without start-up or imports. */
    private static double innerSeconds(Timing.Finished peer) {
        Map<String, Object> line = peer.jsonLines().get(0);
        return number(line, line.containsKey("fit_s") ? "fit_s" : "seconds");
    }

    private static double number(Map<String, Object> line, String key) {
        return line.get(key) instanceof Number number ? number.doubleValue() : Double.NaN;
    }
}
