package io.hopcount.command.listing;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Which page is wanted.
 *
 * @param limit how many items at most; 100 by default
 * @param cursor the `next` of the page before
 */
public record Paging(
        @Min(1) @Max(1000) @Nullable Integer limit,

        @Size(max = 2000) @Pattern(regexp = "[0-9a-f]*", message = "must be the next of an earlier page") @Nullable
        String cursor) {
    private static final int DEFAULT_LIMIT = 100;

    /** The query has a column {@code sort_key}: text that is unique and orders the list. */
    public <T> Listing<T> fetch(JdbcClient jdbc, RowMapper<T> mapper, String query, @Nullable Object... parameters) {
        int size = limit == null ? DEFAULT_LIMIT : limit;
        List<Map.Entry<String, T>> rows = jdbc.sql("""
                        select * from (%s) q, encode(convert_to(sort_key, 'UTF8'), 'hex') as page_cursor
                        where page_cursor collate "C" > ? order by page_cursor collate "C" limit ?""".formatted(query))
                .params(parameters)
                .param(cursor == null ? "" : cursor)
                .param(size + 1)
                .query((row, number) -> Map.entry(row.getString("page_cursor"), mapper.mapRow(row, number)))
                .list();
        return new Listing<>(
                rows.stream().limit(size).map(Map.Entry::getValue).toList(),
                rows.size() > size ? rows.get(size - 1).getKey() : null);
    }
}
