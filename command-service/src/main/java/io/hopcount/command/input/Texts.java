package io.hopcount.command.input;

import io.hopcount.command.link.Refused;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Checks of text and lists. Each returns the form that is stored, or throws {@link Refused}. */
public final class Texts {
    private static final int MAX_TAG_LENGTH = 100;
    private static final int MAX_TAGS_SENT = 1000;

    private Texts() {}

    /** Blank text counts as none. */
    public static @Nullable String optional(String field, @Nullable String typed, int maxLength) {
        if (typed == null || typed.isBlank()) {
            return null;
        }
        String text = typed.strip();
        if (text.codePointCount(0, text.length()) > maxLength) {
            throw Refused.invalid(field, field + " can have at most " + maxLength + " characters.");
        }
        if (text.indexOf('\0') >= 0) {
            throw Refused.invalid(field, field + " must not contain a NUL character.");
        }
        return text;
    }

    public static String tag(String field, @Nullable String typed) {
        String tag = optional(field, typed, MAX_TAG_LENGTH);
        if (tag == null || tag.chars().anyMatch(Character::isISOControl)) {
            throw Refused.invalid(field, "A tag is one line of text, and not empty.");
        }
        return tag;
    }

    public static List<String> tags(String field, @Nullable List<String> typed) {
        return each(field, typed, MAX_TAGS_SENT, Texts::tag).stream().distinct().toList();
    }

    /** @param check takes an item's own field name, such as {@code rules[2]} */
    static <A, B> List<B> each(String field, @Nullable List<A> items, int maxSize, BiFunction<String, A, B> check) {
        List<B> checked = new ArrayList<>();
        for (A item : Objects.requireNonNullElse(items, List.<A>of())) {
            String itemField = field + "[" + checked.size() + "]";
            if (checked.size() == maxSize) {
                throw Refused.invalid(field, field + " can have at most " + maxSize + " items.");
            }
            if (item == null) {
                throw Refused.invalid(itemField, itemField + " must not be null.");
            }
            checked.add(check.apply(itemField, item));
        }
        return List.copyOf(checked);
    }
}
