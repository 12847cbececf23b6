package io.hopcount.query.journal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the journal forward, in whole frames, while it is being written. For one thread. */
public final class JournalReader {
    private static final Logger log = LoggerFactory.getLogger(JournalReader.class);
    private static final int CHUNK_BYTES = 4 * Frame.MAX_BYTES;

    public interface Sink {
        /** The segment and offset are the click's own, and never another's in this journal. */
        void accept(RawClick click, long segment, long offset);
    }

    private final JournalFolder folder;
    private final NavigableMap<Long, AtomicLong> lengths;
    private final byte[] chunk = new byte[CHUNK_BYTES];
    private Position position;

    JournalReader(JournalFolder folder, NavigableMap<Long, AtomicLong> lengths, Position position) {
        this.folder = folder;
        this.lengths = lengths;
        this.position = position;
    }

    public Position position() {
        return position;
    }

    public boolean hasMore() {
        Map.Entry<Long, AtomicLong> last = lengths.lastEntry();
        return last != null
                && (last.getKey() > position.segment()
                        || (last.getKey() == position.segment()
                                && last.getValue().get() > position.offset()));
    }

    /** Reads a bounded stretch, and returns how many clicks were in it. */
    public int read(Sink sink) throws IOException {
        // In this order: once a later segment is seen, the length of this one is final.
        Long next = lengths.higherKey(position.segment());
        AtomicLong length = lengths.get(position.segment());
        long unread = length == null ? 0 : length.get() - position.offset();
        if (unread <= 0) {
            if (next != null) {
                position = new Position(next, 0);
            }
            return 0;
        }
        ByteBuf frames = load((int) Math.min(unread, CHUNK_BYTES));
        int clicks = 0;
        while (startsWithWholeFrame(frames)) {
            int end = frames.readerIndex() + Frame.HEADER_BYTES + frames.getInt(frames.readerIndex());
            for (frames.skipBytes(Frame.HEADER_BYTES); frames.readerIndex() < end; clicks++) {
                long offset = position.offset() + frames.readerIndex();
                sink.accept(RawClick.readFrom(frames), position.segment(), offset);
            }
        }
        long consumed = clicks > 0 ? frames.readerIndex() : skipDamage(frames);
        position = new Position(position.segment(), position.offset() + consumed);
        return clicks;
    }

    private ByteBuf load(int length) throws IOException {
        try (RandomAccessFile file =
                new RandomAccessFile(folder.segment(position.segment()).toFile(), "r")) {
            file.seek(position.offset());
            file.readFully(chunk, 0, length);
        }
        return Unpooled.wrappedBuffer(chunk, 0, length);
    }

    /** Looks for the next sound frame, so that one bad block on the disk costs only the clicks that were in it. */
    private int skipDamage(ByteBuf frames) {
        // A frame that starts further on might reach past this chunk.
        int limit = frames.writerIndex() == CHUNK_BYTES ? CHUNK_BYTES - Frame.MAX_BYTES : frames.writerIndex();
        do {
            frames.skipBytes(1);
        } while (frames.readerIndex() < limit && !startsWithWholeFrame(frames));
        log.warn(
                "Skipped {} unreadable bytes of the journal at {}; a crash can leave such",
                frames.readerIndex(),
                position);
        return frames.readerIndex();
    }

    private static boolean startsWithWholeFrame(ByteBuf frames) {
        if (frames.readableBytes() < Frame.HEADER_BYTES) {
            return false;
        }
        int start = frames.readerIndex();
        int length = frames.getInt(start);
        return length > 0
                && length <= Math.min(Frame.MAX_BYTES, frames.readableBytes()) - Frame.HEADER_BYTES
                && frames.getInt(start + Integer.BYTES)
                        == Frame.checksum(frames.nioBuffer(start + Frame.HEADER_BYTES, length));
    }
}
