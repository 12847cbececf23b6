package io.hopcount.query.stats.request;

import io.hopcount.access.Caller;
import io.hopcount.access.Credential;
import io.hopcount.access.Scope;
import io.hopcount.problems.ApiProblem;
import io.hopcount.query.domain.DomainNames;
import io.hopcount.schemas.click.Dimension;
import io.hopcount.schemas.link.ShortUrls;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The one place that decides which clicks a caller may see. */
@Component
public class Selections {
    private static final int MAX_FILTER_VALUES = 100;

    private final JdbcClient jdbc;
    private final ShortUrls shortUrls;

    Selections(JdbcClient jdbc, @Value("${hopcount.base-url}") String baseUrl) {
        this.jdbc = jdbc;
        this.shortUrls = new ShortUrls(baseUrl);
    }

    /** For routes that show single clicks or files, which a share link may not use. */
    public Selection forMember(Caller caller, SelectionParameters asked) {
        caller.require(Scope.STATS_READ);
        return select(caller, asked.link(), text(asked.tag()), asked);
    }

    /** Single clicks keep the values that the statistics count as "other", so that filter would match none of them. */
    public Selection forSingleClicks(Caller caller, SelectionParameters asked) {
        Selection selection = forMember(caller, asked);
        selection.filters().forEach((dimension, values) -> {
            if (dimension != Dimension.CHANNEL && values.contains(Dimension.OTHER)) {
                throw ApiProblem.invalid(
                        dimension.publicName(), "Single clicks keep their own values, so none is \"other\".");
            }
        });
        return selection;
    }

    /** A share link is confined to its link or tag, whatever it asks for. */
    public Selection forMemberOrShare(Caller caller, SelectionParameters asked) {
        Credential.Share share = caller.requireStatsOrShare().orElse(null);
        if (share == null) {
            return forMember(caller, asked);
        }
        String tag = text(asked.tag());
        if ((asked.link() != null && !asked.link().equals(share.linkId()))
                || (tag != null && !tag.equals(share.tag()))) {
            throw ApiProblem.forbidden("This share link does not cover that link or tag.");
        }
        return select(caller, share.linkId(), share.tag(), asked);
    }

    private Selection select(Caller caller, @Nullable UUID link, @Nullable String tag, SelectionParameters asked) {
        if (link != null && !owns(caller.workspaceId(), link)) {
            throw ApiProblem.notFound("This workspace has no link with that id.");
        }
        return new Selection(caller.workspaceId(), link, tag, domain(text(asked.domain())), filters(asked));
    }

    private boolean owns(UUID workspaceId, UUID link) {
        return jdbc.sql("select exists (select from command.link_view where id = ? and workspace_id = ?)")
                .params(link, workspaceId)
                .query(Boolean.class)
                .single();
    }

    private @Nullable String domain(@Nullable String name) {
        return name == null ? null : DomainNames.stored(name, shortUrls, jdbc);
    }

    private static Map<Dimension, Set<String>> filters(SelectionParameters asked) {
        Map<Dimension, Set<String>> filters = new EnumMap<>(Dimension.class);
        for (Dimension dimension : Dimension.ALL) {
            List<String> values = asked.filter(dimension);
            if (values == null) {
                continue;
            }
            if (values.size() > MAX_FILTER_VALUES) {
                String name = dimension.publicName();
                throw ApiProblem.invalid(name, name + " may be given at most " + MAX_FILTER_VALUES + " times.");
            }
            Set<String> stored = values.stream()
                    .filter(value -> !value.isEmpty())
                    .map(value -> asStored(dimension, value))
                    .collect(Collectors.toSet());
            if (!stored.isEmpty()) {
                filters.put(dimension, stored);
            }
        }
        return filters;
    }

    private static String asStored(Dimension dimension, String typed) {
        String value = Dimension.storable(typed);
        String lower = value.toLowerCase(Locale.ROOT);
        return switch (dimension) {
            case COUNTRY -> lower.length() == 2 ? value.toUpperCase(Locale.ROOT) : lower;
            case BROWSER, OS, DEVICE, CHANNEL, LANGUAGE, TRIGGER -> lower;
            case REFERRER -> lower.replaceFirst("^www\\.", "");
            case CITY, UTM_SOURCE, UTM_MEDIUM, UTM_CAMPAIGN, VARIANT -> value;
        };
    }

    private static @Nullable String text(@Nullable String typed) {
        return typed == null || typed.isBlank() ? null : typed.strip();
    }
}
