package io.hopcount.query.journal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The journal's files: segments named by number, and {@code state}, which holds the journal's id, the position last
 * known to be shipped, and the present run of drops. It never grows, so a full disk does not stop it. A lock on {@code state} keeps a second process out.
 */
final class JournalFolder implements Closeable {
    private static final String SEGMENT_SUFFIX = ".clicks";
    private static final int ID_OFFSET = 0;
    private static final int SHIPPED_OFFSET = 16;
    private static final int DROPS_OFFSET = 32;
    private static final int STATE_BYTES = 48;

    private final Path folder;
    private final FileChannel state;
    private final UUID id;

    JournalFolder(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        state = FileChannel.open(folder.resolve("state"), CREATE, READ, WRITE);
        if (state.tryLock() == null) {
            state.close();
            throw new IOException("Another query service is using the journal in " + folder
                    + ". Give each its own HOPCOUNT_DATA_DIR.");
        }
        if (state.size() < STATE_BYTES) {
            UUID fresh = UUID.randomUUID();
            writePair(ID_OFFSET, fresh.getMostSignificantBits(), fresh.getLeastSignificantBits());
            noteShipped(Position.START);
            noteDrops(Drops.NONE);
            state.force(true);
            syncNames();
        }
        ByteBuffer stored = readPair(ID_OFFSET);
        id = new UUID(stored.getLong(), stored.getLong());
    }

    UUID id() {
        return id;
    }

    Position shipped() throws IOException {
        ByteBuffer stored = readPair(SHIPPED_OFFSET);
        return new Position(stored.getLong(), stored.getLong());
    }

    void noteShipped(Position position) throws IOException {
        writePair(SHIPPED_OFFSET, position.segment(), position.offset());
    }

    Drops drops() throws IOException {
        ByteBuffer stored = readPair(DROPS_OFFSET);
        return new Drops(stored.getLong(), stored.getLong());
    }

    void noteDrops(Drops drops) throws IOException {
        writePair(DROPS_OFFSET, drops.count(), drops.sinceMillis());
    }

    Path segment(long number) {
        return folder.resolve(number + SEGMENT_SUFFIX);
    }

    List<Long> segments() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("\\d{1,18}\\" + SEGMENT_SUFFIX))
                    .map(name -> Long.valueOf(name.substring(0, name.length() - SEGMENT_SUFFIX.length())))
                    .toList();
        }
    }

    /** A synced file can still vanish in a power cut until its folder is synced too. */
    void syncNames() throws IOException {
        try (FileChannel names = FileChannel.open(folder, READ)) {
            names.force(true);
        }
    }

    private ByteBuffer readPair(int offset) throws IOException {
        ByteBuffer pair = ByteBuffer.allocate(2 * Long.BYTES);
        state.read(pair, offset);
        return pair.flip();
    }

    private void writePair(int offset, long first, long second) throws IOException {
        state.write(
                ByteBuffer.allocate(2 * Long.BYTES)
                        .putLong(first)
                        .putLong(second)
                        .flip(),
                offset);
    }

    @Override
    public void close() throws IOException {
        state.close();
    }
}
