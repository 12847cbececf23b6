package io.hopcount.schemas.link;

import io.hopcount.schemas.redirect.CodeKey;

/**
 * One spelling of a code, on one domain.
 *
 * @param domain the host in ASCII, or {@link CodeKey#DEFAULT_DOMAIN}
 */
public record Address(String domain, String code) {
    public CodeKey key() {
        return CodeKey.of(domain, code);
    }
}
