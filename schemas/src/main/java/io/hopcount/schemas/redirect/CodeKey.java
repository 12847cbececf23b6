package io.hopcount.schemas.redirect;

import java.text.Normalizer;
import java.util.Locale;

/**
 * What all spellings of a code on one domain are stored and cached under.
 *
 * @param domain the host in ASCII, or {@link #DEFAULT_DOMAIN}
 */
public record CodeKey(String domain, String folded) {
    /** The default domain has no stored name, so that changing the base URL moves its links. */
    public static final String DEFAULT_DOMAIN = "";

    public static CodeKey of(String domain, String code) {
        // By way of upper case, so that letters with two lower-case forms (σ and ς) meet.
        return new CodeKey(domain, normalize(code.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT)));
    }

    /** The form in which codes are stored and compared: keyboards differ in how they compose accents. */
    public static String normalize(String code) {
        return Normalizer.normalize(code, Normalizer.Form.NFC);
    }
}
