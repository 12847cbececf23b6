package io.hopcount.schemas.redirect;

import java.util.List;

/**
 * Every link that holds a spelling of one code.
 *
 * @param version rises with each change to any holder, and when the code passes to another link; starts at 1
 * @param holders oldest first; more than one only after an import of codes that differ in case alone
 */
public record CodeEntry(CodeKey key, long version, List<Holder> holders) {

    /** @param generated a generated code matches only exactly, since ignoring case would make it easier to guess */
    public record Holder(String code, boolean generated, RedirectState link) {}
}
