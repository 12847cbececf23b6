package io.hopcount.command.store;

import io.hopcount.command.link.Evolver;
import io.hopcount.command.link.StoredEvent;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.link.LinkEvent;
import io.hopcount.schemas.link.LinkState;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads stored events. */
@Component
public class EventStreams {
    private final JdbcClient jdbc;

    EventStreams(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The link as it was at that version, if it has had it. */
    public Optional<LinkState> at(UUID workspaceId, UUID linkId, long version) {
        LinkState link = null;
        for (StoredEvent event : jdbc.sql("""
                        select * from command.link_events
                        where link_id = ? and workspace_id = ? and version <= ? order by version""")
                .params(linkId, workspaceId, version)
                .query((row, n) -> read(row))
                .list()) {
            link = Evolver.evolve(link, event);
        }
        return Optional.ofNullable(link).filter(found -> found.version() == version);
    }

    static StoredEvent read(ResultSet row) throws SQLException {
        return new StoredEvent(
                row.getObject("link_id", UUID.class),
                row.getObject("workspace_id", UUID.class),
                row.getLong("version"),
                row.getTimestamp("at").toInstant(),
                row.getString("actor"),
                Json.MAPPER.readValue(row.getString("event"), LinkEvent.class));
    }
}
