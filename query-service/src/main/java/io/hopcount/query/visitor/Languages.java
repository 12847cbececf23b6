package io.hopcount.query.visitor;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads Accept-Language. */
public final class Languages {
    /** Languages that browsers and phones offer, and that have no two-letter code. */
    private static final String THREE_LETTER_CODES =
            "ast bho brx ceb chr ckb doi dsb fil fur gsw haw hmn hsb kab kok lij mai mni nds sah sat sco szl yue zgh";

    private static final Map<String, String> CODES = codes();

    private Languages() {}

    /** The ISO 639 code of the first language, in lower case; null when the header starts with anything else. */
    public static @Nullable String primary(@Nullable String acceptLanguage) {
        if (acceptLanguage == null) {
            return null;
        }
        String header = acceptLanguage.stripLeading();
        int end = 0;
        while (end < header.length() && end <= 3 && Character.isLetterOrDigit(header.charAt(end))) {
            end++;
        }
        return CODES.get(header.substring(0, end).toLowerCase(Locale.ROOT));
    }

    private static Map<String, String> codes() {
        Map<String, String> codes = new HashMap<>();
        for (String code : (String.join(" ", Locale.getISOLanguages()) + " " + THREE_LETTER_CODES).split(" ", -1)) {
            codes.put(code, code);
        }
        // Withdrawn codes, which Android still sends.
        codes.putAll(Map.of("iw", "he", "in", "id", "ji", "yi", "mo", "ro"));
        return codes;
    }
}
