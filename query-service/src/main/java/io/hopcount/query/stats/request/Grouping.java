package io.hopcount.query.stats.request;

import io.hopcount.problems.ApiProblem;
import io.hopcount.schemas.click.Dimension;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code groupBy} can name: a dimension, or else the link or its tags. */
public record Grouping(String name, @Nullable Dimension dimension) {
    public static final Grouping LINK = new Grouping("link", null);
    public static final Grouping TAG = new Grouping("tag", null);

    private static final List<Grouping> ALL = Stream.concat(
                    Dimension.ALL.stream().map(dimension -> new Grouping(dimension.publicName(), dimension)),
                    Stream.of(LINK, TAG))
            .toList();

    public static List<Grouping> parse(@Nullable List<String> names) {
        return names == null
                ? List.of()
                : names.stream()
                        .flatMap(list -> Arrays.stream(list.split(",", -1)))
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .map(Grouping::named)
                        .distinct()
                        .toList();
    }

    private static Grouping named(String name) {
        return ALL.stream()
                .filter(grouping -> grouping.name.equalsIgnoreCase(name))
                .findAny()
                .orElseThrow(() -> ApiProblem.invalid(
                        "groupBy",
                        "groupBy takes "
                                + String.join(
                                        ", ", ALL.stream().map(Grouping::name).toList()) + "."));
    }
}
