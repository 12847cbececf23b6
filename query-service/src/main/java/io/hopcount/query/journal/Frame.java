package io.hopcount.query.journal;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/**
 * Clicks that go into the journal with one write: their length in bytes, their CRC-32C, then the clicks. A frame that
 * a crash tore fails its checksum, and none of its visitors was answered. Reusable, and for one thread.
 */
public final class Frame {
    static final int HEADER_BYTES = 8;
    /** A frame is full at this size, so that with one more click it still stays under {@link #MAX_BYTES}. */
    private static final int FULL_BYTES = 48 * 1024;

    static final int MAX_BYTES = 64 * 1024;

    private final ByteBuf bytes =
            Unpooled.wrappedBuffer(ByteBuffer.allocateDirect(MAX_BYTES)).writerIndex(HEADER_BYTES);
    private int clicks;

    public void add(RawClick click) {
        click.writeTo(bytes);
        clicks++;
    }

    public boolean isFull() {
        return bytes.writerIndex() >= FULL_BYTES;
    }

    public int clicks() {
        return clicks;
    }

    ByteBuffer seal() {
        int length = bytes.writerIndex() - HEADER_BYTES;
        bytes.setInt(0, length).setInt(Integer.BYTES, checksum(bytes.nioBuffer(HEADER_BYTES, length)));
        return bytes.nioBuffer(0, bytes.writerIndex());
    }

    void clear() {
        bytes.writerIndex(HEADER_BYTES);
        clicks = 0;
    }

    static int checksum(ByteBuffer body) {
        CRC32C crc = new CRC32C();
        crc.update(body);
        return (int) crc.getValue();
    }
}
