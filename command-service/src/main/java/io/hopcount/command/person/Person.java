package io.hopcount.command.person;

import java.util.Locale;
import java.util.UUID;

/**
 * A person's account.
 *
 * @param email the name that they sign in with; Hopcount does not check that they receive mail there
 * @param hasSingleSignOn whether the account is connected to the identity provider
 */
public record Person(
        UUID id, String email, String name, boolean instanceAdmin, boolean hasPassword, boolean hasSingleSignOn) {

    /** Letter case and stray spaces do not make another account. */
    public static String canonical(String email) {
        return email.strip().toLowerCase(Locale.ROOT);
    }
}
