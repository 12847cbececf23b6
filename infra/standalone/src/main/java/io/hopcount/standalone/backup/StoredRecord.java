package io.hopcount.standalone.backup;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/**
 * A Kafka record in a backup.
 *
 * @param offset the one that it had
 */
record StoredRecord(TopicPartition where, long offset, ProducerRecord<byte[], byte[]> copy) {
    private static final int MORE = 1;
    private static final int ABSENT = -1;

    static void write(ConsumerRecord<byte[], byte[]> record, DataOutputStream out) throws IOException {
        out.write(MORE);
        out.writeUTF(record.topic());
        out.writeInt(record.partition());
        out.writeLong(record.offset());
        out.writeLong(Math.max(0, record.timestamp()));
        writeBytes(record.key(), out);
        writeBytes(record.value(), out);
        Header[] headers = record.headers().toArray();
        out.writeInt(headers.length);
        for (Header header : headers) {
            out.writeUTF(header.key());
            writeBytes(header.value(), out);
        }
    }

    /** Null at the end. */
    static @Nullable StoredRecord read(DataInputStream in) throws IOException {
        if (in.read() != MORE) {
            return null;
        }
        TopicPartition where = new TopicPartition(in.readUTF(), in.readInt());
        long offset = in.readLong();
        var copy = new ProducerRecord<>(where.topic(), where.partition(), in.readLong(), readBytes(in), readBytes(in));
        for (int headers = in.readInt(); headers > 0; headers--) {
            copy.headers().add(in.readUTF(), readBytes(in));
        }
        return new StoredRecord(where, offset, copy);
    }

    private static void writeBytes(byte @Nullable [] bytes, DataOutputStream out) throws IOException {
        out.writeInt(bytes == null ? ABSENT : bytes.length);
        if (bytes != null) {
            out.write(bytes);
        }
    }

    private static byte @Nullable [] readBytes(DataInputStream in) throws IOException {
        int length = in.readInt();
        return length == ABSENT ? null : in.readNBytes(length);
    }
}
