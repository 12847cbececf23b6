package io.hopcount.query.export;

import io.hopcount.schemas.Json;
import io.hopcount.schemas.link.Link;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The columns of an export. The import knows each by its header. */
final class LinkColumns {
    private static final Pattern NEEDS_JSON = Pattern.compile("^\\[|[,;|\\u00a0]");

    private record Column(String header, Function<Link, @Nullable Object> cell) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("Short URL", Link::shortUrl),
            new Column("Domain", Link::domain),
            new Column("Code", Link::code),
            new Column("URL", Link::url),
            new Column("Title", Link::title),
            new Column("Tags", link -> tags(link.tags())),
            new Column("Notes", Link::notes),
            new Column("Aliases", LinkColumns::aliases),
            new Column("Created at", Link::createdAt),
            new Column("Clicks", Link::clicks),
            new Column("Imported clicks", Link::importedClicks),
            new Column("State", link -> Json.MAPPER.valueToTree(link.state()).asString()),
            new Column("Enabled", Link::enabled),
            new Column("Archived", Link::archived),
            new Column("Has password", Link::hasPassword),
            new Column("Starts at", Link::startsAt),
            new Column("Expires at", Link::expiresAt),
            new Column("Max clicks", Link::maxClicks),
            new Column("Clicks left", Link::clicksLeft),
            new Column("Idle days", Link::idleDays),
            new Column("Fallback URL", Link::fallbackUrl),
            new Column("Rules", link -> json(link.rules())),
            new Column("Variants", link -> json(link.variants())),
            new Column("UTM source", link -> link.utm().source()),
            new Column("UTM medium", link -> link.utm().medium()),
            new Column("UTM campaign", link -> link.utm().campaign()),
            new Column("UTM term", link -> link.utm().term()),
            new Column("UTM content", link -> link.utm().content()),
            new Column("Forward query", Link::forwardQuery),
            new Column("Redirect status", Link::redirectStatus));

    private LinkColumns() {}

    static List<String> header() {
        return COLUMNS.stream().map(Column::header).toList();
    }

    static List<@Nullable Object> cells(Link link) {
        return COLUMNS.stream().map(column -> column.cell().apply(link)).toList();
    }

    private static String tags(List<String> tags) {
        return tags.stream().anyMatch(NEEDS_JSON.asPredicate()) ? json(tags) : String.join(", ", tags);
    }

    private static String aliases(Link link) {
        return link.aliases().stream()
                .map(alias -> alias.domain() + "/" + alias.code())
                .collect(Collectors.joining(" "));
    }

    private static String json(List<?> items) {
        return items.isEmpty() ? "" : Json.MAPPER.writeValueAsString(items);
    }
}
