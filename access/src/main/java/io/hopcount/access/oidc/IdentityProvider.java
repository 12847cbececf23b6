package io.hopcount.access.oidc;

import io.hopcount.access.AppAddress;
import io.hopcount.problems.ApiProblem;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.client.registration.ClientRegistrations;
import org.springframework.security.oauth2.core.ClientAuthenticationMethod;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** The provider is first asked when it is needed, so Hopcount starts, and keys and passwords work, while it is down. */
@Component
public final class IdentityProvider {
    public static final String CALLBACK_PATH = "/api/v1/auth/oidc/callback";

    private static final Logger LOG = LoggerFactory.getLogger(IdentityProvider.class);

    private final OidcSettings settings;
    private final Supplier<ClientRegistration> registration;
    private final Supplier<JwtDecoder> decoder;

    IdentityProvider(OidcSettings settings, AppAddress app) {
        this.settings = settings;
        registration = SingletonSupplier.of(() -> discover(settings, app));
        decoder = SingletonSupplier.of(() -> decoder(settings));
    }

    public boolean isConfigured() {
        return !settings.issuer().isEmpty();
    }

    public String issuer() {
        return settings.issuer();
    }

    public ClientRegistration registration() {
        if (!isConfigured()) {
            throw ApiProblem.notFound("Single sign-on is not set up here. The setting is HOPCOUNT_OIDC_ISSUER.");
        }
        try {
            return registration.get();
        } catch (RuntimeException e) {
            throw away(e);
        }
    }

    /** The token's claims, if the provider signed it for this API and it is in date. */
    public Optional<Jwt> verify(String token) {
        try {
            return Optional.of(decoder.get().decode(token));
        } catch (BadJwtException e) {
            return Optional.empty();
        } catch (RuntimeException e) {
            throw away(e);
        }
    }

    private static ApiProblem away(RuntimeException failure) {
        LOG.warn("The identity provider cannot be used: {}", failure.toString());
        return ApiProblem.unavailable("The identity provider is not answering. Try again shortly.");
    }

    private static ClientRegistration discover(OidcSettings settings, AppAddress app) {
        ClientRegistration.Builder client = ClientRegistrations.fromOidcIssuerLocation(settings.issuer())
                .registrationId("oidc")
                .clientId(settings.clientId())
                .clientSecret(settings.clientSecret())
                .scope("openid", "email", "profile")
                .redirectUri(app.url(CALLBACK_PATH));
        if (settings.clientSecret().isEmpty()) {
            client.clientAuthenticationMethod(ClientAuthenticationMethod.NONE);
        }
        return client.build();
    }

    private static JwtDecoder decoder(OidcSettings settings) {
        JwtTimestampValidator inDate = new JwtTimestampValidator();
        inDate.setAllowEmptyExpiryClaim(false);
        NimbusJwtDecoder decoder =
                NimbusJwtDecoder.withIssuerLocation(settings.issuer()).build();
        decoder.setJwtValidator(new DelegatingOAuth2TokenValidator<>(
                inDate,
                new JwtIssuerValidator(settings.issuer()),
                new JwtAudienceValidator(settings.audience().isEmpty() ? settings.clientId() : settings.audience())));
        return decoder;
    }
}
