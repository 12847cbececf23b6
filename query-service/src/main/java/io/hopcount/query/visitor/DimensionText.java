package io.hopcount.query.visitor;

import com.google.common.base.CharMatcher;
import io.hopcount.schemas.click.Click;
import org.jspecify.annotations.Nullable;

/** Makes outside text fit to be a dimension's value. */
final class DimensionText {
    private DimensionText() {}

    /** Without control characters or padding, and cut between characters; null when nothing is left. */
    static @Nullable String clean(@Nullable String text) {
        if (text == null) {
            return null;
        }
        String value = CharMatcher.javaIsoControl().removeFrom(text).strip();
        if (value.length() > Click.MAX_VALUE_LENGTH) {
            boolean splitsAPair = Character.isLowSurrogate(value.charAt(Click.MAX_VALUE_LENGTH));
            value = value.substring(0, Click.MAX_VALUE_LENGTH - (splitsAPair ? 1 : 0))
                    .strip();
        }
        return value.isEmpty() ? null : value;
    }
}
