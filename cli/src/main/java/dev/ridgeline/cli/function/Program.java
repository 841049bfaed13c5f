package dev.ridgeline.cli.function;

import dev.ridgeline.model.Words;
import dev.ridgeline.sampling.Evaluation;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Runs a program for one point, and reads the outputs from the last line that it prints. Any thread may call it. */
public final class Program {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eEdD][-+]?\\d+)?");

    /** Bytes read from the end of each stream. */
    private static final int TAIL = 1 << 16;

    /** Characters of a program's text that a failure quotes. */
    private static final int QUOTED = 400;

    /** The exit statuses of a program that Ctrl-C, kill or a closed terminal ended. */
    private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143);

    private static final String INTERRUPTED = "interrupted";
    private static final String TIMED_OUT = "no result within ";

    private final Template template;
    private final List<String> outputs;
    private final double timeout;
    private volatile boolean started;
    private volatile boolean understood;

    /** A program with these outputs, whose runs may take this many seconds. */
    public Program(Template template, List<String> outputs, double timeout) {
        this.template = template;
        this.outputs = outputs;
        this.timeout = timeout;
    }

    /** Whether a failure came from outside the program, or from another time limit, and so may not come again. */
    public boolean deservesRetry(String failure) {
        return failure.startsWith(INTERRUPTED) || (failure.startsWith(TIMED_OUT) && !failure.startsWith(timedOut()));
    }

    private String timedOut() {
        return TIMED_OUT + timeout + " s";
    }

    /** One run. A program that has never started, or whose first result has the wrong count of numbers, ends the fit. */
    public Evaluation run(double[] point) {
        // Files cannot fill up and block the program, or be held open by its children, as pipes can.
        try (Capture out = Capture.create();
                Capture err = Capture.create()) {
            Process process = new ProcessBuilder(template.at(point))
                    .redirectOutput(out.file.toFile())
                    .redirectError(err.file.toFile())
                    .start();
            started = true;
            process.getOutputStream().close();
            String failure = await(process);
            Evaluation result = failure.isEmpty() ? read(point, out.tail()) : Evaluation.failed(point, failure);
            String said = result.succeeded() ? "" : quoted(err.tail());
            return said.isEmpty() ? result : Evaluation.failed(point, result.failure() + "; error output: " + said);
        } catch (IOException e) {
            if (!started) {
                throw new UncheckedIOException(e);
            }
            // Ctrl-C reaches every process of the terminal, and so can end a run while it is being started.
            return Evaluation.failed(point, INTERRUPTED + ": " + quoted(String.valueOf(e.getMessage())));
        }
    }

    /** Why the process gave no result; empty if it ended well. */
    private String await(Process process) {
        try {
            if (!process.waitFor((long) (timeout * 1e9), TimeUnit.NANOSECONDS)) {
                return timedOut();
            }
            int status = process.exitValue();
            return status == 0
                    ? ""
                    : (SIGNALLED.contains(status) ? INTERRUPTED + " with " : "") + "exit status " + status;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return INTERRUPTED;
        } finally {
            if (process.isAlive()) {
                List<ProcessHandle> children = process.descendants().toList();
                process.destroyForcibly();
                children.forEach(ProcessHandle::destroyForcibly);
            }
        }
    }

    private Evaluation read(double[] point, String printed) {
        String last = printed.lines()
                .filter(line -> !line.isBlank())
                .reduce("", (earlier, later) -> later)
                .strip();
        List<String> cells = Pattern.compile("[\\s,;]+").splitAsStream(last).toList();
        if (last.isEmpty() || !cells.stream().allMatch(NUMBER.asMatchPredicate())) {
            return Evaluation.failed(
                    point,
                    last.isEmpty()
                            ? "it printed nothing"
                            : "its last line, '" + quoted(last) + "', is not just numbers");
        }
        if (cells.size() != outputs.size()) {
            String mismatch = "its last line, '" + quoted(last) + "', has " + Words.count(cells.size(), "number")
                    + " for the outputs " + outputs;
            if (!understood) {
                throw new IllegalArgumentException("the command ran, but " + mismatch + "; name each with --output");
            }
            return Evaluation.failed(point, mismatch);
        }
        understood = true;
        // Fortran writes D for E.
        return Evaluation.of(
                point,
                cells.stream()
                        .mapToDouble(cell -> Double.parseDouble(cell.replaceAll("[dD]", "e")))
                        .toArray());
    }

    /** The end of a text on one line, where a program says what went wrong. */
    private static String quoted(String text) {
        String line = text.replaceAll("[\\p{Cc}\\s\\v]+", " ").strip();
        return line.length() > QUOTED ? "..." + line.substring(line.length() - QUOTED) : line;
    }

    /** A temporary file that takes one of a run's streams. */
    private record Capture(Path file) implements AutoCloseable {
        static Capture create() throws IOException {
            return new Capture(Files.createTempFile("ridgeline-run", ".txt"));
        }

        String tail() throws IOException {
            try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
                byte[] bytes = new byte[(int) Math.min(TAIL, in.length())];
                in.seek(in.length() - bytes.length);
                in.readFully(bytes);
                return new String(bytes, StandardCharsets.UTF_8);
            }
        }

        @Override
        public void close() throws IOException {
            Files.deleteIfExists(file);
        }
    }
}
