package io.hopcount.command.link;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import java.time.Instant;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.UUID;

/** An event, a link and a code's holders are each both stored and published. This writes the JSON of each once. */
public final class JsonParts {
    private final IdentityHashMap<Object, String> written = new IdentityHashMap<>();

    /** Reads back as a {@code LinkEventRecord}. */
    private record Published(
            UUID linkId,
            UUID workspaceId,
            long version,
            Instant at,
            String actor,
            @JsonRawValue String event,
            @JsonRawValue String link,
            List<Code> codes) {}

    private record Code(
            CodeKey key, long version, @JsonRawValue String holders) {}

    /** @param part must not change afterwards */
    public String of(Object part) {
        return written.computeIfAbsent(part, Json.MAPPER::writeValueAsString);
    }

    String record(StoredEvent stored, LinkState link, List<CodeEntry> entries) {
        return Json.MAPPER.writeValueAsString(new Published(
                stored.linkId(),
                stored.workspaceId(),
                stored.version(),
                stored.at(),
                stored.actor(),
                of(stored.event()),
                of(link),
                entries.stream()
                        .map(entry -> new Code(entry.key(), entry.version(), of(entry.holders())))
                        .toList()));
    }
}
