package io.hopcount.query.routing;

import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import io.hopcount.schemas.redirect.RedirectState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A code that a path may mean.
 *
 * @param preview whether a {@code +} after it asked for the preview page
 */
public record Candidate(String code, boolean preview) {
    /** The longest code, in the chars that 100 code points can take. */
    private static final int MAX_CODE_CHARS = 200;

    /** The path as it is, and then without what a sentence or an app may have stuck to its end. */
    public static List<Candidate> of(String path) {
        List<Candidate> candidates = new ArrayList<>(1);
        add(candidates, path, false);
        int stuckOn = firstStuckOn(path);
        if (stuckOn == path.length() && !path.isEmpty() && Character.isLetterOrDigit(path.codePointBefore(stuckOn))) {
            return candidates;
        }
        String trimmed = trimEnd(path.substring(0, stuckOn), Candidate::endsASentence);
        add(candidates, trimmed, false);
        if (trimmed.endsWith("+")) {
            add(candidates, trimEnd(trimmed.substring(0, trimmed.length() - 1), c -> c == '/'), true);
        } else {
            add(candidates, trimEnd(trimmed, c -> endsASentence(c) || c == '-' || c == '_' || c == '~'), false);
        }
        return candidates;
    }

    /** The link that this spelling names: an exact match, or else the oldest custom code. */
    public @Nullable RedirectState among(CodeEntry entry) {
        RedirectState oldestCustom = null;
        for (CodeEntry.Holder holder : entry.holders()) {
            if (holder.code().equals(code)) {
                return holder.link();
            }
            if (oldestCustom == null && !holder.generated()) {
                oldestCustom = holder.link();
            }
        }
        return oldestCustom;
    }

    private static void add(List<Candidate> candidates, String code, boolean preview) {
        if (!code.isEmpty() && code.length() <= MAX_CODE_CHARS && code.indexOf('\0') < 0) {
            Candidate candidate = new Candidate(CodeKey.normalize(code), preview);
            if (!candidates.contains(candidate)) {
                candidates.add(candidate);
            }
        }
    }

    /** No code holds these, so from the first of them on the path is something else: a parameter, or a cut-off escape. */
    private static int firstStuckOn(String path) {
        for (int at = 0; at < path.length(); at++) {
            char c = path.charAt(at);
            if (c <= ' ' || c == '&' || c == '%' || c == '?' || c == '#' || c == '\uFFFD') {
                return at;
            }
        }
        return path.length();
    }

    private static boolean endsASentence(int c) {
        return switch (Character.getType(c)) {
            case Character.OTHER_PUNCTUATION,
                    Character.START_PUNCTUATION,
                    Character.END_PUNCTUATION,
                    Character.INITIAL_QUOTE_PUNCTUATION,
                    Character.FINAL_QUOTE_PUNCTUATION,
                    Character.SPACE_SEPARATOR,
                    Character.LINE_SEPARATOR,
                    Character.FORMAT -> true;
            case Character.DASH_PUNCTUATION -> c != '-';
            default -> c == '>' || c == '<' || c == '`' || c == '|';
        };
    }

    private static String trimEnd(String text, IntPredicate unwanted) {
        int end = text.length();
        while (end > 0 && unwanted.test(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }
}
