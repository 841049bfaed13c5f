package dev.ridgeline.cli;

import dev.ridgeline.store.AtomicFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where a command's result goes. Make it before the work, so that a bad path is found first; write it after. */
final class OutputFile {
    private static final Set<String> STANDARD_OUTPUT = Set.of("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");

    /** An open descriptor may stand for a log that the shell appends to, which must not be replaced. */
    private static final String DESCRIPTOR = "/dev/stderr|/dev/fd/\\d+|/proc/self/fd/\\d+";

    /** As many links as Linux follows. */
    private static final int MOST_LINKS = 40;

    private final Console console;
    private final @Nullable IntFunction<Path> defaultNames;
    private Path path;

    private OutputFile(Path path, Console console, @Nullable IntFunction<Path> defaultNames) {
        this.path = path;
        this.console = console;
        this.defaultNames = defaultNames;
    }

    /**
     * A file that the user named, which may replace an older one. Null or {@code -} is standard output.
     *
     * @param others the command's inputs and its other outputs, none of which this may be; nulls are passed over
     */
    static OutputFile of(@Nullable Path path, Console console, @Nullable Path... others) throws IOException {
        OutputFile file = new OutputFile(path == null ? Path.of("-") : path, console, null);
        for (Path other : others) {
            if (other != null && file.isSameAs(other)) {
                throw new FileSystemException(
                        file.toString(), null, "this command also uses that file, as " + other + "; write to another");
            }
        }
        file.requireWritable();
        return file;
    }

    /** The first of STEM + SUFFIX, STEM-2 + SUFFIX, ... that is free at the time of writing. */
    static OutputFile unused(Path stem, String suffix, Console console) throws IOException {
        IntFunction<Path> names = n -> Path.of(stem + (n == 1 ? "" : "-" + n) + suffix);
        OutputFile file = new OutputFile(firstFree(names), console, names);
        file.requireWritable();
        return file;
    }

    /** A stem in the working folder for what is made from an input: {@code runs} for data/runs.csv.gz. */
    static Path stemOf(Path input) {
        String name = String.valueOf(input.getFileName()).replaceFirst("(?i)(?<=.)(\\.model)?\\.\\w+(\\.gz)?$", "");
        return Path.of(name.equals("-") || input.startsWith("/dev") ? "table" : name);
    }

    /** The file's path. A default name is final only once it has been written. */
    Path path() {
        return path;
    }

    boolean isStandardOutput() {
        return STANDARD_OUTPUT.contains(path.toString());
    }

    /** Writes a file whole or not at all; a pipe or a device gets the bytes as they come. */
    void write(AtomicFile.Body body) throws IOException {
        try {
            if (isStandardOutput()) {
                console.out().flush();
                writeThrough(console.bytes(), body);
            } else if (path.toString().matches(DESCRIPTOR)) {
                try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
                    writeThrough(out, body);
                }
            } else if (defaultNames == null) {
                AtomicFile.write(destination(path), body);
            } else {
                writeUnderFreeName(defaultNames, body);
            }
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException e) {
            throw new IOException("cannot write " + this + ": " + e.getMessage(), e);
        }
    }

    @Override
    public String toString() {
        return isStandardOutput() ? "standard output" : path.toString();
    }

    private static void writeThrough(OutputStream out, AtomicFile.Body body) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        body.writeTo(buffered);
        buffered.flush();
    }

    /** Another run may have taken the name during the work, so the move that gives it never replaces. */
    private void writeUnderFreeName(IntFunction<Path> names, AtomicFile.Body body) throws IOException {
        Path draft = path.resolveSibling(".ridgeline-" + UUID.randomUUID() + ".tmp");
        AtomicFile.write(draft, body);
        while (Files.exists(draft)) {
            path = firstFree(names);
            try {
                Files.move(draft, path);
            } catch (FileAlreadyExistsException taken) {
                // Try the next name.
            }
        }
    }

    private static Path firstFree(IntFunction<Path> names) {
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(names)
                .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    private boolean isSameAs(Path other) throws IOException {
        Path mine = isStandardOutput() ? Path.of("/dev/stdout") : destination(path);
        Path theirs = Console.isPiped(other) ? Path.of("/dev/stdin") : destination(other);
        if (Files.exists(mine) || Files.exists(theirs)) {
            return Files.isRegularFile(mine) && Files.isRegularFile(theirs) && Files.isSameFile(mine, theirs);
        }
        return Files.isDirectory(folderOf(mine))
                && Files.isDirectory(folderOf(theirs))
                && Files.isSameFile(folderOf(mine), folderOf(theirs))
                && Objects.equals(mine.getFileName(), theirs.getFileName());
    }

    private void requireWritable() throws IOException {
        if (isStandardOutput() || path.toString().matches(DESCRIPTOR)) {
            return;
        }
        Path file = destination(path);
        if (Files.isDirectory(file)) {
            throw refusal("it is a folder; name a file in it");
        }
        if (Files.exists(file)) {
            if (!Files.isWritable(file)) {
                throw refusal("the file is read-only");
            }
            if (!Files.isRegularFile(file)) {
                return;
            }
            file = file.toRealPath();
        } else if (!Files.isDirectory(folderOf(file))) {
            throw refusal("its folder does not exist");
        } else if (!Files.notExists(file)) {
            throw refusal("no file can have this name here");
        }
        // Only a trial tells for certain: permissions say nothing of read-only disks or quotas.
        try {
            Files.delete(Files.createFile(file.resolveSibling(".ridgeline-" + UUID.randomUUID() + ".tmp")));
        } catch (IOException e) {
            throw refusal("its folder cannot be written to; choose another");
        }
    }

    /** The path itself or, for a link to a file that is yet to be made, that file. */
    private static Path destination(Path path) throws IOException {
        Path file = path;
        for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(file) && !Files.exists(file); links++) {
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }

    private FileSystemException refusal(String reason) {
        return new FileSystemException(path.toString(), null, reason);
    }
}
