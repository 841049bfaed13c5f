package dev.ridgeline.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all. */
public final class AtomicFile {
    /** Tells this JVM's drafts from those of others. Names repeat, so the list of files to delete on exit stays short. */
    private static final String PREFIX =
            ".ridgeline-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "-";

    private static final int BUFFER = 1 << 16;

    private AtomicFile() {}

    /** Writes a file's content. It may close the stream, but need not. */
    @FunctionalInterface
    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    /**
     * Writes a draft beside the target, forces it to disk and renames it. On any failure the draft is deleted and the
     * target is as it was. A link is followed, and a replaced file keeps its permissions. A device or a pipe, which
     * cannot be replaced, is written directly.
     */
    public static void write(Path target, Body body) throws IOException {
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            fill(target, body);
            return;
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString(), null, "the file is read-only");
        }
        Path real = exists ? target.toRealPath() : target.toAbsolutePath();
        Path draft = createDraft(real, target);
        try {
            PosixFileAttributeView old = Files.getFileAttributeView(real, PosixFileAttributeView.class);
            if (exists && old != null) {
                Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
            }
            fill(draft, body);
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                force(written);
            }
            Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | RuntimeException | Error e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }

    private static void fill(Path file, Body body) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), BUFFER)) {
            body.writeTo(out);
        }
    }

    /** An interrupt would close the channel, and an interrupted fit is just when its best model is saved. */
    private static void force(FileChannel channel) throws IOException {
        boolean interrupted = Thread.interrupted();
        try {
            channel.force(true);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static Path createDraft(Path real, Path named) throws IOException {
        for (int n = 0; ; n++) {
            try {
                Path draft = Files.createFile(real.resolveSibling(PREFIX + n + ".tmp"));
                if (draft.getFileSystem().equals(FileSystems.getDefault())) {
                    draft.toFile().deleteOnExit();
                }
                return draft;
            } catch (FileAlreadyExistsException taken) {
                // Another write to this folder is under way; try the next name.
            } catch (NoSuchFileException e) {
                throw new IOException(named + ": its folder does not exist", e);
            } catch (AccessDeniedException e) {
                throw new IOException(named + ": no permission to write in its folder", e);
            }
        }
    }
}
