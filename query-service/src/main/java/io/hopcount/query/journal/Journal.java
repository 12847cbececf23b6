package io.hopcount.query.journal;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An append-only log of clicks in segment files. Once {@link #append} returns, each click of the frame is either in the
 * operating system's hands, where it survives the death of this process, or counted in {@link #dropped}.
 */
public final class Journal implements Closeable {
    private static final Logger log = LoggerFactory.getLogger(Journal.class);
    private static final long MAX_SEGMENT_BYTES = 64L << 20;

    private final JournalFolder folder;
    private final long maxBytes;
    private final long segmentBytes;
    /** Each segment's length as far as it may be read. Only the last one grows. */
    private final NavigableMap<Long, AtomicLong> lengths = new ConcurrentSkipListMap<>();

    private final Queue<FileChannel> finishedUnsynced = new ConcurrentLinkedQueue<>();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong journalled = new AtomicLong();
    private final AtomicLong dropped = new AtomicLong();

    private volatile @Nullable FileChannel active;
    private AtomicLong activeLength = new AtomicLong();
    private long lastSegment;
    private boolean dropping;
    private Drops run;
    private @Nullable FileChannel namedDurably;
    private long journalledAtSync;

    public Journal(Path path, long maxBytes) throws IOException {
        this.folder = new JournalFolder(path);
        this.maxBytes = maxBytes;
        this.segmentBytes = Math.min(MAX_SEGMENT_BYTES, maxBytes / 8);
        run = folder.drops();
        lastSegment = folder.shipped().segment();
        for (long segment : folder.segments()) {
            long length = Files.size(folder.segment(segment));
            lengths.put(segment, new AtomicLong(length));
            bytes.addAndGet(length);
            lastSegment = Math.max(lastSegment, segment);
        }
    }

    public UUID id() {
        return folder.id();
    }

    /** Writes the frame and empties it. Never fails: what cannot be written is dropped. */
    public synchronized void append(Frame frame) {
        ByteBuffer sealed = frame.seal();
        if (bytes.get() + sealed.remaining() > maxBytes) {
            drop(frame, "it has reached HOPCOUNT_JOURNAL_SIZE");
        } else {
            try {
                write(sealed);
                journalled.addAndGet(frame.clicks());
                dropping = false;
            } catch (IOException e) {
                drop(frame, e.toString());
            }
        }
        frame.clear();
    }

    private void drop(Frame frame, String cause) {
        dropped.addAndGet(frame.clicks());
        keep(run.plus(frame.clicks(), System.currentTimeMillis()));
        if (!dropping) {
            log.error("The journal is dropping clicks: {}", cause);
        }
        dropping = true;
    }

    /** The present run of drops. It outlasts a restart. */
    public synchronized Drops drops() {
        return run;
    }

    /** Ends a run that the statistics have been told of. What was dropped meanwhile begins the next. */
    public synchronized void endRun(Drops drops) {
        keep(Drops.NONE.plus(run.count() - drops.count(), System.currentTimeMillis()));
    }

    private void keep(Drops drops) {
        run = drops;
        try {
            folder.noteDrops(drops);
        } catch (IOException e) {
            log.debug("The count of dropped clicks is in memory only", e);
        }
    }

    /** The length moves only after a whole frame, so the next frame overwrites what a failed write left behind. */
    private void write(ByteBuffer frame) throws IOException {
        FileChannel file = active;
        if (file == null || activeLength.get() >= segmentBytes) {
            file = startSegment();
        }
        long start = activeLength.get();
        while (frame.hasRemaining()) {
            file.write(frame, start + frame.position());
        }
        activeLength.addAndGet(frame.limit());
        bytes.addAndGet(frame.limit());
    }

    /**
     * After a power cut Kafka may hold a position past the end of the last file, or in a file that is gone. So a start
     * never appends to an old segment, and numbers follow the clock.
     */
    private FileChannel startSegment() throws IOException {
        lastSegment = Math.max(lastSegment + 1, System.currentTimeMillis());
        FileChannel next = FileChannel.open(folder.segment(lastSegment), CREATE_NEW, WRITE);
        FileChannel finished = active;
        active = next;
        if (finished != null) {
            finishedUnsynced.add(finished);
        }
        activeLength = new AtomicLong();
        lengths.put(lastSegment, activeLength);
        return next;
    }

    /** Makes what has been appended survive a power cut. For one thread; appends go on meanwhile. */
    void sync() throws IOException {
        long written = journalled.get();
        FileChannel file = active;
        if (file == null || written == journalledAtSync) {
            return;
        }
        file.force(false);
        for (FileChannel finished; (finished = finishedUnsynced.poll()) != null; ) {
            try (FileChannel closing = finished) {
                closing.force(false);
            }
        }
        if (!file.equals(namedDurably)) {
            folder.syncNames();
            namedDurably = file;
        }
        journalledAtSync = written;
    }

    public JournalReader readFrom(Position position) {
        return new JournalReader(folder, lengths, position);
    }

    /** Notes that Kafka has everything before the position, and deletes the segments that lie wholly before it. */
    public void shipped(Position position) throws IOException {
        folder.noteShipped(position);
        for (Map.Entry<Long, AtomicLong> old :
                lengths.headMap(position.segment()).entrySet()) {
            Files.deleteIfExists(folder.segment(old.getKey()));
            lengths.remove(old.getKey());
            bytes.addAndGet(-old.getValue().get());
        }
    }

    /** May lag behind Kafka's record of the position, so it serves only when the broker is a new one that has none. */
    public Position lastNotedShipped() throws IOException {
        return folder.shipped();
    }

    public long journalled() {
        return journalled.get();
    }

    long dropped() {
        return dropped.get();
    }

    long bytes() {
        return bytes.get();
    }

    @Override
    public synchronized void close() throws IOException {
        FileChannel file = active;
        try (folder;
                file) {
            sync();
        }
    }
}
