package io.hopcount.query.stats;

import io.hopcount.query.stats.Stats.StatsGroup;
import io.hopcount.query.stats.request.Grouping;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.query.stats.sql.Counts;
import io.hopcount.query.stats.sql.DimensionQueries;
import io.hopcount.query.stats.sql.LinkLabel;
import io.hopcount.query.stats.sql.LinkLabels;
import io.hopcount.query.stats.sql.LinkQueries;
import io.hopcount.query.stats.sql.Period;
import io.hopcount.query.stats.sql.ValueCounts;
import io.hopcount.schemas.click.Dimension;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Ranked groups, closed by an "other" that makes them add up. */
@Component
class Breakdowns {
    private final DimensionQueries dimensions;
    private final LinkQueries links;
    private final LinkLabels labels;

    Breakdowns(DimensionQueries dimensions, LinkQueries links, LinkLabels labels) {
        this.dimensions = dimensions;
        this.links = links;
        this.labels = labels;
    }

    Map<String, List<StatsGroup>> of(
            Selection selection, Period period, List<Grouping> groupings, int limit, Counts total) {
        List<Dimension> asked = groupings.stream()
                .map(Grouping::dimension)
                .filter(Objects::nonNull)
                .toList();
        Map<Dimension, List<ValueCounts>> top = dimensions.top(selection, period, asked, limit);
        Map<String, List<StatsGroup>> breakdowns = new LinkedHashMap<>();
        for (Grouping grouping : groupings) {
            List<StatsGroup> groups;
            if (grouping.equals(Grouping.LINK)) {
                List<ValueCounts> listed = links.topLinks(selection, period.range(), limit);
                groups = closed(listed, total, labelsOf(listed));
            } else if (grouping.equals(Grouping.TAG)) {
                groups = tags(links.tags(selection, period.range()), limit);
            } else {
                groups = closed(top.getOrDefault(grouping.dimension(), List.of()), total, Map.of());
            }
            breakdowns.put(grouping.name(), groups);
        }
        return breakdowns;
    }

    /** Tags overlap, so they add up to their own sum rather than to the total. */
    private static List<StatsGroup> tags(List<ValueCounts> all, int limit) {
        List<ValueCounts> listed = new ArrayList<>();
        for (ValueCounts tag : all) {
            if (!tag.value().equals(Dimension.OTHER)
                    && (listed.size() < limit || tag.value().equals(Dimension.UNKNOWN))) {
                listed.add(tag);
            }
        }
        return closed(listed, sum(all), Map.of());
    }

    private Map<String, LinkLabel> labelsOf(List<ValueCounts> listed) {
        Map<String, LinkLabel> byValue = new HashMap<>();
        labels.find(listed.stream().map(link -> UUID.fromString(link.value())).toList())
                .forEach((id, found) -> byValue.put(id.toString(), found.label()));
        return byValue;
    }

    private static List<StatsGroup> closed(List<ValueCounts> listed, Counts total, Map<String, LinkLabel> labels) {
        List<StatsGroup> groups = new ArrayList<>();
        listed.forEach(group -> groups.add(group(group.value(), group.counts(), labels.get(group.value()))));
        Counts rest = total.minus(sum(listed));
        if (!rest.equals(Counts.NONE)) {
            groups.add(group(Dimension.OTHER, rest, null));
        }
        return groups;
    }

    private static Counts sum(List<ValueCounts> groups) {
        return groups.stream().map(ValueCounts::counts).reduce(Counts.NONE, Counts::plus);
    }

    private static StatsGroup group(String value, Counts counts, @Nullable LinkLabel link) {
        return new StatsGroup(value, counts.clicks(), counts.visitors(), counts.bots(), link);
    }
}
