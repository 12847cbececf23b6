package io.hopcount.command.link;

import io.hopcount.schemas.link.Settings;
import io.hopcount.schemas.link.Utm;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * New values for some of a link's settings.
 *
 * @param fields which of {@code values} count, by their names in the API, such as {@code title} or {@code utm.source}
 */
public record SettingsPatch(Set<String> fields, Settings values) {
    public static final SettingsPatch NONE = clearing(Set.of());

    private static final Map<String, Function<Settings, @Nullable Object>> READERS = Map.ofEntries(
            Map.entry("url", Settings::url),
            Map.entry("title", Settings::title),
            Map.entry("tags", Settings::tags),
            Map.entry("notes", Settings::notes),
            Map.entry("startsAt", Settings::startsAt),
            Map.entry("expiresAt", Settings::expiresAt),
            Map.entry("maxClicks", Settings::maxClicks),
            Map.entry("idleDays", Settings::idleDays),
            Map.entry("fallbackUrl", Settings::fallbackUrl),
            Map.entry("password", Settings::passwordId),
            Map.entry("rules", Settings::rules),
            Map.entry("variants", Settings::variants),
            Map.entry("utm", Settings::utm),
            Map.entry("forwardQuery", Settings::forwardQuery),
            Map.entry("redirectStatus", Settings::redirectStatus));

    static SettingsPatch clearing(Set<String> fields) {
        return new SettingsPatch(fields, Settings.plain(""));
    }

    static List<String> difference(Settings before, Settings after) {
        return READERS.entrySet().stream()
                .filter(field -> !Objects.equals(
                        field.getValue().apply(before), field.getValue().apply(after)))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    static Settings withTags(Settings old, List<String> tags) {
        return NONE.applyTo(old, tags);
    }

    Settings applyTo(Settings old) {
        return applyTo(old, from("tags", old).tags());
    }

    private Settings applyTo(Settings old, List<String> tags) {
        return new Settings(
                from("url", old).url(),
                from("title", old).title(),
                tags,
                from("notes", old).notes(),
                from("startsAt", old).startsAt(),
                from("expiresAt", old).expiresAt(),
                from("maxClicks", old).maxClicks(),
                from("idleDays", old).idleDays(),
                from("fallbackUrl", old).fallbackUrl(),
                from("password", old).passwordId(),
                from("rules", old).rules(),
                from("variants", old).variants(),
                utm(from("utm", old)),
                from("forwardQuery", old).forwardQuery(),
                from("redirectStatus", old).redirectStatus());
    }

    private Utm utm(Settings old) {
        return new Utm(
                from("utm.source", old).utm().source(),
                from("utm.medium", old).utm().medium(),
                from("utm.campaign", old).utm().campaign(),
                from("utm.term", old).utm().term(),
                from("utm.content", old).utm().content());
    }

    private Settings from(String field, Settings old) {
        return fields.contains(field) ? values : old;
    }
}
