package io.hopcount.query.journal;

import io.netty.buffer.ByteBuf;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A click as the journal holds it: only what is quick to find, or cannot be found later. It has no address.
 *
 * @param agent the User-Agent header, empty if there was none
 * @param referrer the Referer header, up to the end of its host
 * @param languages the start of the Accept-Language header
 */
public record RawClick(
        long timeMillis,
        UUID linkId,
        UUID workspaceId,
        long visitor,
        boolean head,
        boolean scan,
        String agent,
        @Nullable String referrer,
        @Nullable String languages,
        @Nullable String country,
        @Nullable String city,
        @Nullable String utmSource,
        @Nullable String utmMedium,
        @Nullable String utmCampaign,
        @Nullable String variant) {

    private static final int FORMAT = 1;
    private static final int ABSENT = 0xFFFF;

    void writeTo(ByteBuf out) {
        out.writeByte(FORMAT).writeLong(timeMillis);
        write(out, linkId);
        write(out, workspaceId);
        out.writeLong(visitor).writeBoolean(head).writeBoolean(scan);
        write(out, agent);
        write(out, referrer);
        write(out, languages);
        write(out, country);
        write(out, city);
        write(out, utmSource);
        write(out, utmMedium);
        write(out, utmCampaign);
        write(out, variant);
    }

    static RawClick readFrom(ByteBuf in) {
        int format = in.readByte();
        if (format != FORMAT) {
            throw new IllegalStateException("The journal holds clicks of format " + format + ", from a later release.");
        }
        return new RawClick(
                in.readLong(),
                new UUID(in.readLong(), in.readLong()),
                new UUID(in.readLong(), in.readLong()),
                in.readLong(),
                in.readBoolean(),
                in.readBoolean(),
                in.readString(in.readUnsignedShort(), StandardCharsets.UTF_8),
                readText(in),
                readText(in),
                readText(in),
                readText(in),
                readText(in),
                readText(in),
                readText(in),
                readText(in));
    }

    private static void write(ByteBuf out, UUID id) {
        out.writeLong(id.getMostSignificantBits()).writeLong(id.getLeastSignificantBits());
    }

    private static void write(ByteBuf out, @Nullable String text) {
        if (text == null) {
            out.writeShort(ABSENT);
        } else {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            out.writeShort(bytes.length).writeBytes(bytes);
        }
    }

    private static @Nullable String readText(ByteBuf in) {
        int length = in.readUnsignedShort();
        return length == ABSENT ? null : in.readString(length, StandardCharsets.UTF_8);
    }
}
