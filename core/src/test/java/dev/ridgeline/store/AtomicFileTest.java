package dev.ridgeline.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteKeepsTheOldFileAndLeavesNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    void writesMayNestAndCloseTheirStreams() throws IOException {
        AtomicFile.write(folder.resolve("a"), outer -> {
            AtomicFile.write(folder.resolve("b"), inner -> inner.write('b'));
            outer.write('a');
            outer.close();
        });
        assertThat(folder.resolve("a")).hasContent("a");
        assertThat(folder.resolve("b")).hasContent("b");
    }

    @Test
    void anInterruptedThreadCanStillSave() throws IOException {
        Thread.currentThread().interrupt();
        try {
            AtomicFile.write(folder.resolve("a"), out -> out.write('a'));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(folder.resolve("a")).hasContent("a");
    }

    @Test
    void aMissingFolderIsNamedByTheTarget() {
        Path file = folder.resolve("none").resolve("a");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {})).hasMessage(file + ": its folder does not exist");
    }

    @Test
    @DisabledOnOs(WINDOWS)
    void permissionsAndLinksAreThoseOfAnOrdinaryWrite() throws IOException {
        Path plain = Files.writeString(folder.resolve("plain"), "");
        AtomicFile.write(folder.resolve("new"), out -> {});
        assertThat(Files.getPosixFilePermissions(folder.resolve("new")))
                .isEqualTo(Files.getPosixFilePermissions(plain));

        Files.setPosixFilePermissions(plain, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), plain);
        AtomicFile.write(link, out -> out.write('a'));
        assertThat(link).isSymbolicLink();
        assertThat(plain).hasContent("a");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(plain)))
                .isEqualTo("rw-------");
    }
}
