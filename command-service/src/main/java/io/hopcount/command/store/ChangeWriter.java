package io.hopcount.command.store;

import io.hopcount.command.link.Changes;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.redirect.CodeEntry;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores changes inside the caller's transaction: one statement for one link or a thousand. */
@Component
class ChangeWriter {
    /** A new code is a plain insert, so that the primary key refuses the second of two writers who both found it free. */
    private static final String APPEND = """
            with events as (
                insert into command.link_events (link_id, version, workspace_id, at, actor, event)
                select link_id::uuid, version::bigint, workspace_id::uuid, at::timestamptz, actor, event::json
                from unnest(?, ?, ?, ?, ?, ?) as e (link_id, version, workspace_id, at, actor, event)
            ), outbox as (
                insert into command.outbox (link_id, record)
                select link_id::uuid, record from unnest(?, ?) as o (link_id, record)
            ), new_codes as (
                insert into command.codes (domain, folded, version, holders)
                select domain, folded, version::bigint, holders
                from unnest(?, ?, ?, ?) as c (domain, folded, version, holders)
            ), changed_codes as (
                insert into command.codes (domain, folded, version, holders)
                select domain, folded, version::bigint, holders
                from unnest(?, ?, ?, ?) as c (domain, folded, version, holders)
                on conflict (folded, domain) do update set version = excluded.version, holders = excluded.holders
            )
            """ + LinkRows.UPSERT;

    private final JdbcClient jdbc;
    private final ApplicationEventPublisher listeners;

    ChangeWriter(JdbcClient jdbc, ApplicationEventPublisher listeners) {
        this.jdbc = jdbc;
        this.listeners = listeners;
    }

    void write(WorkingSet before, Changes changes, Runnable beforeWriting) {
        var columns = new Columns()
                .add(
                        changes.events(),
                        event -> event.stored().linkId(),
                        event -> event.stored().version(),
                        event -> event.stored().workspaceId(),
                        event -> event.stored().at(),
                        event -> event.stored().actor(),
                        event -> Json.MAPPER.writeValueAsString(event.stored().event()))
                .add(
                        changes.events().stream()
                                .flatMap(event -> event.published().stream()
                                        .map(json -> Map.entry(event.stored().linkId(), json)))
                                .toList(),
                        Map.Entry::getKey,
                        Map.Entry::getValue);
        for (boolean stored : new boolean[] {false, true}) {
            columns.add(
                    changes.codes().values().stream()
                            .filter(entry -> before.codes.containsKey(entry.key()) == stored)
                            .toList(),
                    entry -> entry.key().domain(),
                    entry -> entry.key().folded(),
                    CodeEntry::version,
                    entry -> Json.MAPPER.writeValueAsString(entry.holders()));
        }
        Collection<LinkState> links = changes.links().values();
        LinkRows.addTo(columns, links);
        beforeWriting.run();
        jdbc.sql(APPEND).params(columns.parameters()).update();
        keepPasswords(changes);
        erase(links.stream().filter(LinkState::purged).map(LinkState::id).toList());
        countTags(before.links, links);
        listeners.publishEvent(new LinksWritten(List.copyOf(links)));
    }

    private void keepPasswords(Changes changes) {
        if (changes.passwords().isEmpty()) {
            return;
        }
        var columns = new Columns()
                .add(
                        changes.passwords(),
                        Map.Entry::getKey,
                        entry -> entry.getValue().id(),
                        entry -> entry.getValue().hash());
        jdbc.sql("""
                        insert into command.link_passwords (link_id, id, hash)
                        select link_id::uuid, id::uuid, hash from unnest(?, ?, ?) as p (link_id, id, hash)
                        on conflict do nothing""").params(columns.parameters()).update();
    }

    private void erase(List<UUID> purged) {
        if (purged.isEmpty()) {
            return;
        }
        jdbc.sql("""
                        with passwords as (delete from command.link_passwords where link_id = any(:ids::uuid[]))
                        delete from command.link_events e
                        where link_id = any(:ids::uuid[])
                          and version < (select max(version) from command.link_events
                                         where link_id = e.link_id and event ->> 'type' = 'purged')""")
                .param("ids", purged.stream().map(UUID::toString).toArray(String[]::new))
                .update();
        listeners.publishEvent(new LinksPurged(purged));
    }

    /** Last, and in one order, since writers that share a tag wait here for each other's commit. */
    private void countTags(Map<UUID, LinkState> before, Collection<LinkState> after) {
        Map<Tag, Integer> deltas =
                new TreeMap<>(Comparator.comparing(Tag::workspaceId).thenComparing(Tag::name));
        for (LinkState link : after) {
            count(deltas, link, 1);
            LinkState old = before.get(link.id());
            if (old != null) {
                count(deltas, old, -1);
            }
        }
        deltas.values().removeIf(delta -> delta == 0);
        if (deltas.isEmpty()) {
            return;
        }
        var columns = new Columns()
                .add(
                        deltas.entrySet(),
                        entry -> entry.getKey().workspaceId(),
                        entry -> entry.getKey().name(),
                        Map.Entry::getValue);
        jdbc.sql("""
                        insert into command.tags as old (workspace_id, tag, links)
                        select workspace_id::uuid, tag, delta::bigint from unnest(?, ?, ?) as t (workspace_id, tag, delta)
                        on conflict (workspace_id, tag) do update set links = old.links + excluded.links""").params(columns.parameters()).update();
    }

    private static void count(Map<Tag, Integer> deltas, LinkState link, int delta) {
        if (!link.deleted()) {
            link.settings().tags().forEach(tag -> deltas.merge(new Tag(link.workspaceId(), tag), delta, Integer::sum));
        }
    }

    private record Tag(UUID workspaceId, String name) {}
}
