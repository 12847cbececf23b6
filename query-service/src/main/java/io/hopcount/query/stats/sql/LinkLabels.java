package io.hopcount.query.stats.sql;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.schemas.link.Address;
import io.hopcount.schemas.link.ShortUrls;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Looks links up by the ids that counts and clicks carry. A purged link is not found. */
@Component
public class LinkLabels {
    /** What {@link #of} reads, from a {@code command.link_view l}. */
    static final String COLUMNS = "l.domain, l.code, l.title, l.deleted";

    private static final int MAX_REMEMBERED = 20_000;

    public record Found(LinkLabel label, String storedDomain, List<String> tags) {
        public boolean isIn(Selection selection) {
            return selection.matchesLink(storedDomain, tags);
        }
    }

    /** For a stream of clicks, which names the same links again and again. */
    public final class Memory {
        private final Cache<UUID, Found> remembered;

        private Memory(Duration freshness) {
            remembered = Caffeine.newBuilder()
                    .maximumSize(MAX_REMEMBERED)
                    .expireAfterWrite(freshness)
                    .executor(Runnable::run)
                    .build();
        }

        public Map<UUID, Found> find(Collection<UUID> ids) {
            return remembered.getAll(ids, LinkLabels.this::find);
        }
    }

    private final JdbcClient jdbc;
    private final ShortUrls shortUrls;

    LinkLabels(JdbcClient jdbc, @Value("${hopcount.base-url}") String baseUrl) {
        this.jdbc = jdbc;
        this.shortUrls = new ShortUrls(baseUrl);
    }

    public Memory memory(Duration freshness) {
        return new Memory(freshness);
    }

    public Map<UUID, Found> find(Collection<? extends UUID> ids) {
        Map<UUID, Found> found = new HashMap<>();
        jdbc.sql("select id, tags, " + COLUMNS + " from command.link_view l where id = any(?::uuid[]) and not purged")
                .param(array(ids))
                .query((RowCallbackHandler) row -> found.put(
                        row.getObject("id", UUID.class), new Found(of(row), row.getString("domain"), List.of((String[])
                                row.getArray("tags").getArray()))));
        return found;
    }

    LinkLabel of(ResultSet row) throws SQLException {
        Address address = new Address(row.getString("domain"), row.getString("code"));
        return new LinkLabel(
                shortUrls.domainName(address.domain()),
                address.code(),
                shortUrls.of(address),
                row.getString("title"),
                row.getBoolean("deleted"));
    }

    static String[] array(Collection<? extends UUID> ids) {
        return ids.stream().map(UUID::toString).toArray(String[]::new);
    }
}
