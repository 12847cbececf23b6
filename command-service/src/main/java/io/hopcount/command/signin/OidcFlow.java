package io.hopcount.command.signin;

import io.hopcount.access.Secrets;
import io.hopcount.access.oidc.IdentityProvider;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.security.oauth2.client.authentication.OAuth2LoginAuthenticationToken;
import org.springframework.security.oauth2.client.endpoint.RestClientAuthorizationCodeTokenResponseClient;
import org.springframework.security.oauth2.client.oidc.authentication.OidcAuthorizationCodeAuthenticationProvider;
import org.springframework.security.oauth2.client.oidc.userinfo.OidcUserService;
import org.springframework.security.oauth2.client.registration.ClientRegistration;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationExchange;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationRequest;
import org.springframework.security.oauth2.core.endpoint.OAuth2AuthorizationResponse;
import org.springframework.security.oauth2.core.endpoint.PkceParameterNames;
import org.springframework.security.oauth2.core.oidc.endpoint.OidcParameterNames;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.stereotype.Component;

/**
 * Spring Security's authorization code flow with PKCE. Its login filter would keep the attempt in one node's memory;
 * here the browser holds it, so any node can finish it.
 */
@Component
class OidcFlow {
    /**
     * One sign-in under way.
     *
     * @param purpose empty to sign in, {@link #CONNECT}, or an invitation's token
     */
    record Attempt(String state, String nonce, String verifier, String purpose) {
        static final String CONNECT = "connect";

        static Attempt begin(String purpose) {
            return new Attempt(Secrets.generate(), Secrets.generate(), Secrets.generate(), purpose);
        }

        static Optional<Attempt> fromCookie(String cookie) {
            return Optional.of(cookie.split("\\.", -1))
                    .filter(parts -> parts.length == 4)
                    .map(parts -> new Attempt(parts[0], parts[1], parts[2], parts[3]));
        }

        String toCookie() {
            return String.join(".", state, nonce, verifier, purpose);
        }
    }

    private final IdentityProvider provider;
    private final OidcAuthorizationCodeAuthenticationProvider authentication =
            new OidcAuthorizationCodeAuthenticationProvider(
                    new RestClientAuthorizationCodeTokenResponseClient(), new OidcUserService());

    OidcFlow(IdentityProvider provider) {
        this.provider = provider;
    }

    String providerUrl(Attempt attempt) {
        return request(provider.registration(), attempt).getAuthorizationRequestUri();
    }

    /** Checks the state, trades the code for an ID token, and checks its signature, issuer, audience, time and nonce. */
    OidcUser finish(Attempt attempt, String code, String state) {
        ClientRegistration client = provider.registration();
        OAuth2AuthorizationResponse answer = OAuth2AuthorizationResponse.success(code)
                .state(state)
                .redirectUri(Objects.requireNonNull(client.getRedirectUri()))
                .build();
        var exchange = new OAuth2AuthorizationExchange(request(client, attempt), answer);
        var login = authentication.authenticate(new OAuth2LoginAuthenticationToken(client, exchange));
        return (OidcUser) Objects.requireNonNull(Objects.requireNonNull(login).getPrincipal());
    }

    private static OAuth2AuthorizationRequest request(ClientRegistration client, Attempt attempt) {
        return OAuth2AuthorizationRequest.authorizationCode()
                .authorizationUri(
                        Objects.requireNonNull(client.getProviderDetails().getAuthorizationUri()))
                .clientId(client.getClientId())
                .redirectUri(client.getRedirectUri())
                .scopes(client.getScopes())
                .state(attempt.state())
                .attributes(Map.of(
                        OidcParameterNames.NONCE, attempt.nonce(),
                        PkceParameterNames.CODE_VERIFIER, attempt.verifier()))
                .additionalParameters(Map.of(
                        OidcParameterNames.NONCE, s256(attempt.nonce()),
                        PkceParameterNames.CODE_CHALLENGE, s256(attempt.verifier()),
                        PkceParameterNames.CODE_CHALLENGE_METHOD, "S256"))
                .build();
    }

    private static String s256(String secret) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(DigestUtils.sha256(secret));
    }
}
