package io.hopcount.analytics.increment;

import io.hopcount.schemas.click.CountingTopics;
import io.hopcount.schemas.click.Dimension;
import io.hopcount.schemas.topic.Topics;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;

/**
 * The binary records of the internal increments topic. A record is a run of tagged entries, and stands alone: it
 * spells out each combination before the first cell that uses it.
 */
public final class IncrementRecords {
    public static final String TOPIC = "hopcount-increments";

    private static final byte COMBINATION = 1;
    private static final byte CELL = 2;
    private static final byte PURGE = 3;
    private static final int RECORD_BYTES = 128 << 10;
    /** Room for one more cell, with a combination whose values all have the greatest length. */
    private static final int SPARE_BYTES = 16 << 10;

    private final ByteBuffer buffer = ByteBuffer.allocate(RECORD_BYTES);
    private final Map<Combination, Integer> spelledOut = new HashMap<>();

    /** One partition, for one sink. Nothing expires: the sink deletes what it has written. */
    public static NewTopic topic() {
        var configs = new HashMap<>(CountingTopics.SMALL_SEGMENTS);
        configs.put(TopicConfig.RETENTION_MS_CONFIG, "-1");
        return Topics.topic(TOPIC, 1, configs);
    }

    public List<byte[]> encode(Increments increments) {
        List<byte[]> records = new ArrayList<>();
        increments.cells().forEach((cell, counts) -> {
            int combination = spelledOut.computeIfAbsent(cell.combination(), this::spellOut);
            put(buffer.put(CELL), cell.linkId()).putShort((short) combination).putInt(cell.quarter());
            buffer.putInt(Math.toIntExact(counts.clicks))
                    .putInt(Math.toIntExact(counts.visitors))
                    .putInt(Math.toIntExact(counts.bots))
                    .putLong(counts.lastClickMillis);
            cutIfFull(records);
        });
        for (UUID linkId : increments.purged()) {
            put(buffer.put(PURGE), linkId);
            cutIfFull(records);
        }
        if (buffer.position() > 0) {
            records.add(cut());
        }
        return records;
    }

    /** @throws IllegalArgumentException if the record is malformed */
    public static Increments decode(byte[] record) {
        ByteBuffer in = ByteBuffer.wrap(record);
        Increments increments = new Increments();
        List<Combination> combinations = new ArrayList<>();
        try {
            while (in.hasRemaining()) {
                byte tag = in.get();
                switch (tag) {
                    case COMBINATION -> combinations.add(combination(in));
                    case CELL -> {
                        Counts counts = increments.at(uuid(in), combinations.get(in.getShort()), in.getInt());
                        counts.clicks = in.getInt();
                        counts.visitors = in.getInt();
                        counts.bots = in.getInt();
                        counts.lastClickMillis = in.getLong();
                    }
                    case PURGE -> increments.purge(uuid(in));
                    default -> throw new IllegalArgumentException("Unknown entry " + tag);
                }
            }
        } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
            throw new IllegalArgumentException("The record is cut short", e);
        }
        return increments;
    }

    private int spellOut(Combination combination) {
        put(buffer.put(COMBINATION).putLong(combination.id()), combination.workspaceId());
        for (String value : combination.values()) {
            byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
            buffer.putChar((char) bytes.length).put(bytes);
        }
        return spelledOut.size();
    }

    private static Combination combination(ByteBuffer in) {
        long id = in.getLong();
        UUID workspaceId = uuid(in);
        String[] values = new String[Dimension.ALL.size()];
        for (int i = 0; i < values.length; i++) {
            byte[] bytes = new byte[in.getChar()];
            in.get(bytes);
            values[i] = new String(bytes, StandardCharsets.UTF_8);
        }
        return new Combination(id, workspaceId, Arrays.asList(values));
    }

    private void cutIfFull(List<byte[]> records) {
        if (buffer.remaining() < SPARE_BYTES) {
            records.add(cut());
        }
    }

    private byte[] cut() {
        byte[] record = new byte[buffer.flip().remaining()];
        buffer.get(record).clear();
        spelledOut.clear();
        return record;
    }

    public static ByteBuffer put(ByteBuffer out, UUID id) {
        return out.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
    }

    private static UUID uuid(ByteBuffer in) {
        return new UUID(in.getLong(), in.getLong());
    }
}
