package io.hopcount.standalone.backup;

import io.hopcount.schemas.Json;
import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.host.DataFolder;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A backup being written. It is an owner-only draft beside its place until {@link #finish}. */
public final class ArchiveWriter implements AutoCloseable {
    private static final int BUFFER_BYTES = 64 << 10;

    private final Path file;
    private final Path draft;
    private final FileChannel channel;
    private final ZipOutputStream zip;
    private final DataOutputStream entry;

    private ArchiveWriter(Path file, Path draft) throws IOException {
        this.file = file;
        this.draft = draft;
        channel = FileChannel.open(draft, StandardOpenOption.WRITE);
        zip = new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES));
        zip.setLevel(Deflater.BEST_SPEED);
        entry = new DataOutputStream(new BufferedOutputStream(zip, BUFFER_BYTES));
    }

    public static ArchiveWriter create(Path path) throws IOException {
        Path file = path.toAbsolutePath();
        if (Files.exists(file) && !(Files.isRegularFile(file) && Files.size(file) == 0)) {
            try {
                Archive.open(file).close();
            } catch (CannotRun other) {
                throw new CannotRun(
                        path + " exists and is not a backup, so it is left alone; name another file.", other);
            }
        }
        Path draft;
        try {
            draft = Files.createTempFile(folderOf(file), file.getFileName() + ".", ".part");
        } catch (NoSuchFileException e) {
            throw new CannotRun("The folder " + folderOf(file) + " does not exist; make it first.", e);
        } catch (IOException e) {
            throw new CannotRun("Cannot write in " + folderOf(file) + "; name a file in a folder of your own.", e);
        }
        draft.toFile().deleteOnExit();
        return new ArchiveWriter(file, draft);
    }

    /** Ends the entry before. The stream is not to be closed. */
    DataOutputStream begin(String name) throws IOException {
        entry.flush();
        zip.putNextEntry(new ZipEntry(name));
        return entry;
    }

    void finish(Manifest manifest) throws IOException {
        begin(Manifest.ENTRY).write(Json.MAPPER.writeValueAsBytes(manifest));
        entry.flush();
        zip.finish();
        zip.flush();
        channel.force(true);
        zip.close();
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        DataFolder.sync(folderOf(file));
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
    }
}
