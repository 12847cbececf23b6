package io.hopcount.command.store;

import io.hopcount.schemas.link.LinkState;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** How a write changes which links each tag has, and how many of them are not deleted. */
final class TagRows {
    private static final Table<Tagged> MEMBERS = new Table<Tagged>("command.link_tags")
            .with("workspace_id", "uuid", tagged -> tagged.tag().workspaceId())
            .with("tag", "text", tagged -> tagged.tag().name())
            .with("created_at", "timestamptz", Tagged::createdAt)
            .with("link_id", "uuid", Tagged::linkId);

    private static final Table<Map.Entry<Tag, Integer>> COUNTS = new Table<Map.Entry<Tag, Integer>>("command.tags")
            .with("workspace_id", "uuid", count -> count.getKey().workspaceId())
            .with("tag", "text", count -> count.getKey().name())
            .with("links", "bigint", Map.Entry::getValue);

    private final Set<Tagged> added = new LinkedHashSet<>();
    private final Set<Tagged> removed = new LinkedHashSet<>();
    private final Map<Tag, Integer> deltas =
            new TreeMap<>(Comparator.comparing(Tag::workspaceId).thenComparing(Tag::name));

    private record Tag(UUID workspaceId, String name) {}

    private record Tagged(Tag tag, Instant createdAt, UUID linkId) {}

    TagRows(Map<UUID, LinkState> before, Collection<LinkState> after) {
        after.stream()
                .map(link -> before.get(link.id()))
                .filter(Objects::nonNull)
                .forEach(old -> note(old, -1, removed));
        after.forEach(link -> note(link, 1, added));
        List<Tagged> kept = removed.stream().filter(added::contains).toList();
        kept.forEach(added::remove);
        kept.forEach(removed::remove);
        deltas.values().removeIf(delta -> delta == 0);
    }

    private void note(LinkState link, int delta, Set<Tagged> members) {
        for (String name : link.settings().tags()) {
            var tag = new Tag(link.workspaceId(), name);
            members.add(new Tagged(tag, link.createdAt(), link.id()));
            deltas.merge(tag, link.deleted() ? 0 : delta, Integer::sum);
        }
    }

    Statement add() {
        return MEMBERS.insert(added);
    }

    Statement remove() {
        return MEMBERS.delete(removed);
    }

    /** In one order, since writers that share a tag wait here for each other's commit. */
    Statement count() {
        return COUNTS.insert(deltas.entrySet())
                .followedBy("on conflict (workspace_id, tag) do update set links = old.links + excluded.links");
    }
}
