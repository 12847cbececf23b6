package io.hopcount.standalone.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.hopcount.standalone.host.CannotRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
    private static final PrintWriter QUIET = new PrintWriter(Writer.nullWriter());

    @TempDir
    Path folder;

    private Path write(int format) throws IOException {
        Path file = folder.resolve("backup");
        byte[] noise = new byte[100_000];
        new Random(1).nextBytes(noise);
        try (ArchiveWriter writer = ArchiveWriter.create(file)) {
            writer.begin(Manifest.CLICKS).write(noise);
            writer.finish(new Manifest(format, Instant.EPOCH, Map.of(), Map.of(), List.of(), List.of()));
        }
        return file;
    }

    private static void verify(Path file) throws IOException {
        try (Archive archive = Archive.open(file)) {
            archive.verify(QUIET);
        }
    }

    @Test
    void aBackupThatFailsLeavesTheOneBeforeAndNoDraft() throws IOException {
        Path file = write(Manifest.FORMAT);
        try (ArchiveWriter abandoned = ArchiveWriter.create(file)) {
            abandoned.begin(Manifest.CLICKS).write(1);
        }

        verify(file);
        assertThat(folder.toFile().list()).containsExactly("backup");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFileThatIsCutShortDamagedOrForeignIsRefused() throws IOException {
        Path file = write(Manifest.FORMAT);
        byte[] whole = Files.readAllBytes(file);
        byte[] damaged = whole.clone();
        damaged[whole.length / 2] ^= 1;
        var otherZip = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(otherZip)) {
            zip.putNextEntry(new ZipEntry("other"));
        }

        for (byte[] bad : List.of(
                new byte[0],
                Arrays.copyOf(whole, whole.length / 2),
                Arrays.copyOf(whole, whole.length - 1),
                damaged,
                otherZip.toByteArray())) {
            Files.write(file, bad);
            assertThatThrownBy(() -> verify(file))
                    .isInstanceOf(CannotRun.class)
                    .hasMessageContaining("not a whole Hopcount backup");
        }
    }

    @Test
    void aLaterFormatIsRefused() throws IOException {
        Path file = write(Manifest.FORMAT + 1);

        assertThatThrownBy(() -> verify(file)).hasMessageContaining("newer release");
    }

    @Test
    void onlyABackupIsReplaced() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "mine");

        assertThatThrownBy(() -> ArchiveWriter.create(notes)).hasMessageContaining("left alone");
        assertThatThrownBy(() -> ArchiveWriter.create(folder)).hasMessageContaining("left alone");
        assertThat(notes).hasContent("mine");
    }
}
