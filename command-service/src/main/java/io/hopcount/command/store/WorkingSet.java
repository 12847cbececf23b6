package io.hopcount.command.store;

import io.hopcount.command.link.Claims;
import io.hopcount.command.link.LinkCommand;
import io.hopcount.command.link.LinkRequest;
import io.hopcount.command.link.ReuseKeys;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The stored links and codes that some requests may touch, locked until the transaction ends. */
final class WorkingSet {
    private static final Table<CodeKey> WANTED_CODES = new Table<CodeKey>("command.codes")
            .with("domain", "text", CodeKey::domain)
            .with("folded", "text", CodeKey::folded);

    final Map<UUID, LinkState> links = new HashMap<>();
    final Map<CodeKey, CodeEntry> codes = new HashMap<>();

    private final JdbcClient jdbc;
    private final Allowance allowance;

    /** @param jdbc fetches a few rows at a time, or the driver would hold them all before any is counted */
    WorkingSet(JdbcClient jdbc, Allowance allowance) {
        this.jdbc = jdbc;
        this.allowance = allowance;
    }

    /** A create without a custom code needs only the first of these reads. */
    WorkingSet lockFor(List<LinkRequest> requests) {
        lockLinks("reuse_key", requests.stream().map(ReuseKeys::of).filter(Objects::nonNull));
        List<UUID> changing = requests.stream()
                .filter(request -> !(request.command() instanceof LinkCommand.Create))
                .map(LinkRequest::linkId)
                .toList();
        lockLinks("id", changing.stream());

        Set<CodeKey> wanted = new HashSet<>();
        requests.forEach(request -> wanted.addAll(Claims.of(request.command(), links.get(request.linkId()))));
        Set<CodeKey> touched = new HashSet<>(wanted);
        changing.stream()
                .map(links::get)
                .filter(Objects::nonNull)
                .flatMap(link -> link.codes().stream())
                .forEach(code -> touched.add(code.address().key()));
        lockHoldersOf(wanted, touched);
        return this;
    }

    /** Locks the {@code touched} codes, and each link that holds one of the {@code wanted} among them. */
    WorkingSet lockHoldersOf(Set<CodeKey> wanted, Set<CodeKey> touched) {
        lockCodes(touched);
        lockLinks(
                "id",
                wanted.stream()
                        .map(codes::get)
                        .filter(Objects::nonNull)
                        .flatMap(entry -> entry.holders().stream())
                        .map(holder -> holder.link().linkId())
                        .filter(id -> !links.containsKey(id)));
        return this;
    }

    private void lockLinks(String column, Stream<UUID> values) {
        String[] ids = values.map(UUID::toString).toArray(String[]::new);
        if (ids.length > 0) {
            jdbc.sql("select state from command.links where " + column + " = any(?::uuid[]) order by " + column
                            + " for update")
                    .param(ids)
                    .query(row -> {
                        LinkState link = Json.MAPPER.readValue(allowance.spend(row.getString(1)), LinkState.class);
                        links.put(link.id(), link);
                    });
        }
    }

    private void lockCodes(Collection<CodeKey> keys) {
        if (keys.isEmpty()) {
            return;
        }
        List<CodeKey> inLockOrder = keys.stream()
                .sorted(Comparator.comparing(CodeKey::folded).thenComparing(CodeKey::domain))
                .toList();
        WANTED_CODES
                .select(inLockOrder)
                .between("select wanted.domain, wanted.folded, version, holders from (", """
                        ) as wanted,
                        lateral (select version, holders from command.codes
                                 where domain = wanted.domain and folded = wanted.folded for update) as found""")
                .on(jdbc)
                .query(row -> {
                    var key = new CodeKey(row.getString(1), row.getString(2));
                    var holders = Json.MAPPER.readValue(allowance.spend(row.getString(4)), CodeEntry.Holder[].class);
                    codes.put(key, new CodeEntry(key, row.getLong(3), List.of(holders)));
                });
    }
}
