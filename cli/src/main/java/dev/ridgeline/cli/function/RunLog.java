package dev.ridgeline.cli.function;

import dev.ridgeline.io.table.CsvWriter;
import dev.ridgeline.model.Approximant;
import dev.ridgeline.model.Domain;
import dev.ridgeline.sampling.Evaluation;
import dev.ridgeline.sampling.Evaluations;
import dev.ridgeline.sampling.Sampler;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The file that keeps a program's runs: a CSV table of the results, which {@code fit} can read like any other. The
 * command, in the first line, and the failed runs are comments. Each run is on the disk before the next is reported.
 */
public final class RunLog implements Closeable {
    private static final String TITLE = "# ridgeline runs of ";
    private static final String FAILED = "# failed at ";

    private static final Pattern UNSAFE = Pattern.compile("[%,;|\"\\p{Cntrl}]");

    private final Path path;
    private final RandomAccessFile file;
    private final Domain domain;
    private final int outputs;
    private final List<Evaluation> earlier = new ArrayList<>();
    private boolean worthKeeping;

    private RunLog(Path path, Domain domain, int outputs) throws IOException {
        this.path = path;
        // Unlike a channel, this is not closed by an interrupt, and the system writes it through to the disk.
        this.file = new RandomAccessFile(path.toFile(), "rwd");
        this.domain = domain;
        this.outputs = outputs;
    }

    /** Opens the log of this command, or starts one. Any other file with something to lose is refused. */
    public static RunLog open(Path path, Template command, Domain domain, List<String> outputs) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new FileSystemException(path.toString(), null, "the log must be a plain file");
        }
        RunLog log = new RunLog(path, domain, outputs.size());
        try {
            log.lock();
            List<String> columns =
                    Stream.concat(domain.names().stream(), outputs.stream()).toList();
            String words = command.words().stream()
                    .map(word -> escaped(word).replace(" ", "%20"))
                    .collect(Collectors.joining(" "));
            log.resume(TITLE + words, csv(out -> out.header(columns)).strip());
            return log;
        } catch (IOException | RuntimeException e) {
            log.file.close();
            throw e;
        }
    }

    /** Keeps a comment in one cell of one row for every reader of CSV, so that a spreadsheet runs none of it. */
    private static String escaped(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(found ->
                        String.format(Locale.ROOT, "%%%02X", (int) found.group().charAt(0)));
    }

    private static String unescaped(String text) {
        return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    private void lock() throws IOException {
        try {
            if (file.getChannel().tryLock() == null) {
                throw new OverlappingFileLockException();
            }
        } catch (OverlappingFileLockException e) {
            throw refusal("another fit is using this log");
        }
    }

    private void resume(String title, String header) throws IOException {
        byte[] bytes = new byte[(int) Math.min(file.length(), TITLE.length())];
        file.readFully(bytes);
        if (!TITLE.startsWith(new String(bytes, StandardCharsets.UTF_8))) {
            throw refusal("this is not a log of runs");
        }
        bytes = new byte[Math.toIntExact(file.length())];
        file.seek(0);
        file.readFully(bytes);
        // A line without its end was cut short by a crash.
        int whole = bytes.length;
        while (whole > 0 && bytes[whole - 1] != '\n') {
            whole--;
        }
        List<String> lines =
                new String(bytes, 0, whole, StandardCharsets.UTF_8).lines().toList();
        worthKeeping = lines.stream().skip(2).anyMatch(line -> !line.startsWith("#"));
        if (!worthKeeping) {
            file.setLength(0);
            write(title + "\n" + header + "\n");
            return;
        }
        if (!lines.get(0).equals(title)) {
            throw refusal("this log belongs to another command, "
                    + unescaped(lines.get(0).substring(TITLE.length())));
        }
        if (!lines.get(1).equals(header)) {
            throw refusal("this log has the columns " + lines.get(1) + ", not " + header);
        }
        for (int row = 2; row < lines.size(); row++) {
            read(lines.get(row), row + 1);
        }
        file.setLength(whole);
    }

    private void read(String line, int number) throws IOException {
        int d = domain.dimension();
        try {
            if (line.startsWith(FAILED)) {
                String[] parts = line.substring(FAILED.length()).split(": ", 2);
                earlier.add(Evaluation.failed(numbers(parts[0], d), parts.length == 2 ? unescaped(parts[1]) : ""));
            } else if (!line.isBlank() && !line.startsWith("#")) {
                double[] row = numbers(line, d + outputs);
                earlier.add(Evaluation.of(Arrays.copyOf(row, d), Arrays.copyOfRange(row, d, row.length)));
            }
        } catch (IllegalArgumentException e) {
            throw new FileSystemException(path.toString(), null, "line " + number + " is damaged; delete that line");
        }
    }

    private static double[] numbers(String cells, int count) {
        double[] numbers = Arrays.stream(cells.strip().split("[, ]", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return Approximant.requireLength(numbers, count);
    }

    /**
     * The runs that need no repeating. Failures are left out where they look like an outage: all of them if they are
     * many, and otherwise those since the last success and those that the test picks.
     */
    public List<Evaluation> finished(Predicate<String> deservesRetry) {
        int end = earlier.size();
        while (end > 0 && !earlier.get(end - 1).succeeded()) {
            end--;
        }
        List<Evaluation> runs = new Evaluations(earlier.subList(0, end), run -> {}).all();
        boolean outage = Sampler.areMany(
                (int) runs.stream().filter(run -> !run.succeeded()).count(), runs.size());
        return runs.stream()
                .filter(run -> run.succeeded() || !(outage || deservesRetry.test(run.failure())))
                .toList();
    }

    /** Adds a run to the file. */
    public void append(Evaluation run) {
        try {
            String row = csv(out -> out.row(domain, run.point(), run.values()));
            write(
                    run.succeeded()
                            ? row
                            : FAILED + row.strip().replace(',', ' ') + ": " + escaped(run.failure()) + "\n");
            worthKeeping |= run.succeeded();
        } catch (IOException e) {
            throw new UncheckedIOException(new IOException("cannot write " + path + ": " + e.getMessage(), e));
        }
    }

    private void write(String text) throws IOException {
        file.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private interface Row {
        void writeTo(CsvWriter out) throws IOException;
    }

    private static String csv(Row row) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CsvWriter out = new CsvWriter(bytes);
        row.writeTo(out);
        out.flush();
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private FileSystemException refusal(String reason) {
        return new FileSystemException(path.toString(), null, reason + "; name another with --log");
    }

    /** A log in which no run succeeded is removed. */
    @Override
    public void close() throws IOException {
        file.close();
        if (!worthKeeping) {
            Files.deleteIfExists(path);
        }
    }
}
