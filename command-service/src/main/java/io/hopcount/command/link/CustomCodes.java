package io.hopcount.command.link;

import io.hopcount.schemas.redirect.CodeKey;
import java.util.Set;
import java.util.regex.Pattern;

/** The rule for codes that people choose. */
public final class CustomCodes {
    private static final int MAX_LENGTH = 100;
    /** Letters and digits of any script, emoji with their joiners and skin tones, and what a path leaves unescaped. */
    private static final Pattern ALLOWED =
            Pattern.compile("[\\p{L}\\p{M}\\p{N}\\p{So}\\u200D\\x{1F3FB}-\\x{1F3FF}._~@/-]+");
    /** Clients resolve dot segments, and proxies merge slashes. */
    private static final Pattern BAD_SEGMENT = Pattern.compile("(?:^|/)\\.{0,2}(?:/|$)");

    private static final Set<String> RESERVED = Set.of("robots.txt", "favicon.ico", ".well-known");

    private CustomCodes() {}

    /** The code in its stored form, or throws {@link Refused}. */
    public static String check(String field, String typed) {
        String code = CodeKey.normalize(typed.strip());
        if (code.codePointCount(0, code.length()) > MAX_LENGTH) {
            throw Refused.invalid(field, "A code can have at most " + MAX_LENGTH + " characters.");
        }
        if (!ALLOWED.matcher(code).matches()) {
            throw Refused.invalid(
                    field, "A code is made of letters, digits, emoji and the characters - _ . ~ @ and /.");
        }
        if (BAD_SEGMENT.matcher(code).find()) {
            throw Refused.invalid(
                    field, "A slash in a code must stand between two parts, and no part can be just . or ..");
        }
        String first = CodeKey.of(CodeKey.DEFAULT_DOMAIN, code).folded().split("/", 2)[0];
        if (RESERVED.contains(first)) {
            throw Refused.invalid(field, "The code " + first + " is reserved: browsers and crawlers ask for it.");
        }
        return code;
    }
}
