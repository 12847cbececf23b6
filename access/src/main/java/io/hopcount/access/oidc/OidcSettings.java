package io.hopcount.access.oidc;

import io.hopcount.access.Role;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param issuer empty to sign in by password alone
 * @param audience what a bearer token's {@code aud} must include; the client id if empty
 * @param defaultRole if set, anyone whom the provider vouches for joins the first workspace without an invitation
 */
@ConfigurationProperties("hopcount.oidc")
public record OidcSettings(
        @DefaultValue("") String issuer,
        @DefaultValue("") String clientId,
        @DefaultValue("") String clientSecret,
        @DefaultValue("") String audience,
        @DefaultValue("single sign-on") String name,
        @Nullable Role defaultRole) {

    public OidcSettings {
        if (issuer.isEmpty() != clientId.isEmpty()) {
            throw new IllegalArgumentException(
                    "Set both HOPCOUNT_OIDC_ISSUER and HOPCOUNT_OIDC_CLIENT_ID, or neither.");
        }
    }
}
