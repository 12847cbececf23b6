package io.hopcount.query.journal;

import io.netty.buffer.ByteBuf;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A click as the journal holds it, with its agent not yet classified. It has no address, not even as a referrer.
 *
 * @param agent the User-Agent header, empty if there was none
 */
public record RawClick(
        long timeMillis,
        UUID linkId,
        UUID workspaceId,
        long visitor,
        boolean head,
        boolean scan,
        String agent,
        String channel,
        @Nullable String referrer,
        @Nullable String language,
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
        write(out, channel);
        write(out, referrer);
        write(out, language);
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
                Objects.requireNonNull(readText(in)),
                Objects.requireNonNull(readText(in)),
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
