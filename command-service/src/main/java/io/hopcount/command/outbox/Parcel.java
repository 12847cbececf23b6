package io.hopcount.command.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.jpountz.lz4.LZ4CompressorWithLength;
import net.jpountz.lz4.LZ4DecompressorWithLength;
import net.jpountz.lz4.LZ4Factory;

/**
 * The records of one write, which share a row of the outbox. A record repeats itself and its neighbours so much that,
 * compressed together, they take a tenth of the room in the table and the WAL.
 */
public final class Parcel {
    /** Takes the {@link #parameters()}. */
    public static final String INSERT = "insert into command.outbox (records, bytes, packed) values (?, ?, ?)";

    /** Compact JSON has no line breaks of its own. */
    private static final String SEPARATOR = "\n";

    private static final LZ4Factory LZ4 = LZ4Factory.fastestInstance();

    private final List<String> lines = new ArrayList<>();

    public void add(UUID linkId, String json) {
        lines.add(linkId.toString());
        lines.add(json);
    }

    public List<Object> parameters() {
        byte[] text = String.join(SEPARATOR, lines).getBytes(UTF_8);
        return List.of(lines.size() / 2, text.length, new LZ4CompressorWithLength(LZ4.fastCompressor()).compress(text));
    }

    static List<Outbox.Row> open(long id, byte[] packed) {
        byte[] text = new LZ4DecompressorWithLength(LZ4.safeDecompressor()).decompress(packed);
        String[] lines = new String(text, UTF_8).split(SEPARATOR, -1);
        List<Outbox.Row> records = new ArrayList<>();
        for (int i = 0; i < lines.length; i += 2) {
            records.add(new Outbox.Row(id, i + 2 == lines.length, lines[i], lines[i + 1]));
        }
        return records;
    }
}
