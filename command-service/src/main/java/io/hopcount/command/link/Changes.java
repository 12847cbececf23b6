package io.hopcount.command.link;

import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * What some commands did, to be stored together.
 *
 * @param passwords each with the id of its link
 */
public record Changes(
        List<Appended> events,
        Map<UUID, LinkState> links,
        Map<CodeKey, CodeEntry> codes,
        List<Map.Entry<UUID, Password>> passwords) {

    /** @param published the event's {@code LinkEventRecord}, as JSON; more than one are sent in order */
    public record Appended(StoredEvent stored, List<String> published) {}

    Changes() {
        this(new ArrayList<>(), new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>());
    }

    void addAll(Changes later) {
        events.addAll(later.events);
        links.putAll(later.links);
        codes.putAll(later.codes);
        passwords.addAll(later.passwords);
    }
}
