package io.hopcount.command.input;

import io.hopcount.command.guard.AllowedUrls;
import io.hopcount.command.input.LinkFields.RuleFields;
import io.hopcount.command.input.LinkFields.VariantFields;
import io.hopcount.command.link.Refused;
import io.hopcount.schemas.redirect.Rule;
import io.hopcount.schemas.redirect.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks rules and splits. A value that could never match is refused, since it would fail without a sign. */
final class Routes {
    private static final int MAX_RULES = 50;
    private static final int MAX_VARIANTS = 20;
    private static final int MAX_VALUES = 300;
    private static final int MAX_NAME_LENGTH = 100;
    private static final int MAX_WEIGHT = 10_000;
    private static final List<String> DEVICES =
            List.of("desktop", "mobile", "tablet", "tv", "console", "wearable", "bot");
    private static final Set<String> COUNTRIES = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);
    /** Not in ISO 3166, but in every geo database. */
    private static final String KOSOVO = "XK";

    private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}");

    private final AllowedUrls urls;

    Routes(AllowedUrls urls) {
        this.urls = urls;
    }

    List<Rule> rules(@Nullable List<RuleFields> sent) {
        return Texts.each("rules", sent, MAX_RULES, this::rule);
    }

    List<Variant> variants(@Nullable List<VariantFields> sent) {
        List<String> names = new ArrayList<>();
        List<Variant> variants =
                Texts.each("variants", sent, MAX_VARIANTS, (field, variant) -> variant(field, variant, names));
        if (variants.size() == 1) {
            throw Refused.invalid("variants", "A split needs two variants or more. They take the place of url.");
        }
        if (!variants.isEmpty() && variants.stream().allMatch(variant -> variant.weight() == 0)) {
            throw Refused.invalid("variants", "At least one variant must have a weight above 0.");
        }
        return variants;
    }

    private Variant variant(String field, VariantFields sent, List<String> earlierNames) {
        String name = Objects.requireNonNullElse(
                Texts.optional(field + ".name", sent.name(), MAX_NAME_LENGTH),
                Character.toString('A' + earlierNames.size()));
        if (earlierNames.contains(name)) {
            throw Refused.invalid(field + ".name", "Two variants are named " + name + ".");
        }
        earlierNames.add(name);
        int weight = Objects.requireNonNullElse(sent.weight(), 1);
        if (weight < 0 || weight > MAX_WEIGHT) {
            throw Refused.invalid(field + ".weight", "A weight must be from 0 to " + MAX_WEIGHT + ".");
        }
        return new Variant(name, urls.require(field + ".url", sent.url()), weight);
    }

    private Rule rule(String field, RuleFields sent) {
        var rule = new Rule(
                Texts.optional(field + ".name", sent.name(), MAX_NAME_LENGTH),
                urls.require(field + ".url", sent.url()),
                Texts.each(field + ".devices", sent.devices(), MAX_VALUES, Routes::device),
                Texts.each(field + ".os", sent.os(), MAX_VALUES, Routes::os),
                Texts.each(field + ".countries", sent.countries(), MAX_VALUES, Routes::country),
                Texts.each(field + ".languages", sent.languages(), MAX_VALUES, Routes::language),
                sent.from(),
                sent.until());
        if (rule.from() == null
                && rule.until() == null
                && Stream.of(rule.devices(), rule.os(), rule.countries(), rule.languages())
                        .allMatch(List::isEmpty)) {
            throw Refused.invalid(field, "A rule needs a condition: devices, os, countries, languages, from or until.");
        }
        if (rule.from() != null && rule.until() != null && !rule.from().isBefore(rule.until())) {
            throw Refused.invalid(field + ".until", "until must be later than from.");
        }
        return rule;
    }

    private static String device(String field, String typed) {
        String device = typed.strip().toLowerCase(Locale.ROOT);
        return require(DEVICES.contains(device), device, field, "one of " + String.join(", ", DEVICES));
    }

    private static String os(String field, String typed) {
        String os = Objects.requireNonNullElse(Texts.optional(field, typed, MAX_NAME_LENGTH), "");
        return require(!os.isEmpty(), os, field, "a name such as iOS or Android");
    }

    private static String country(String field, String typed) {
        String country = typed.strip().toUpperCase(Locale.ROOT);
        boolean known = COUNTRIES.contains(country) || country.equals(KOSOVO);
        return require(known, country, field, "a two-letter ISO 3166 code, such as DE or GB");
    }

    private static String language(String field, String typed) {
        String language = typed.strip().toLowerCase(Locale.ROOT);
        return require(
                LANGUAGE.matcher(language).matches(), language, field, "a language without a region, such as pt");
    }

    private static String require(boolean valid, String value, String field, String expected) {
        if (!valid) {
            throw Refused.invalid(field, field + " must be " + expected + ".");
        }
        return value;
    }
}
