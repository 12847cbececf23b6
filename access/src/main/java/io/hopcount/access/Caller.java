package io.hopcount.access;

import io.hopcount.problems.ApiProblem;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/**
 * An authenticated caller, inside one workspace. A controller takes it as an {@code @AuthenticationPrincipal}.
 *
 * @param actor how history names the caller
 */
public record Caller(UUID workspaceId, String actor, Set<Scope> scopes, boolean instanceAdmin, Credential credential) {
    /** The workspace of a person who belongs to none, or not to the one asked for. Such a caller has no scopes. */
    public static final UUID NO_WORKSPACE = new UUID(0, 0);

    public boolean has(Scope scope) {
        return scopes.contains(scope) || scopes.contains(Scope.ADMIN);
    }

    public void require(Scope scope) {
        if (workspaceId.equals(NO_WORKSPACE)) {
            throw ApiProblem.forbidden("You are not a member of this workspace. Ask its owner for an invitation.");
        }
        if (!has(scope)) {
            throw ApiProblem.forbidden("This call needs the scope " + scope.publicName() + ".");
        }
    }

    /**
     * The only check that a share link passes, since it has no scopes.
     *
     * @return the share, if the caller is one; the route must then confine its answer to that link or tag
     */
    public Optional<Credential.Share> requireStatsOrShare() {
        if (credential instanceof Credential.Share share) {
            return Optional.of(share);
        }
        require(Scope.STATS_READ);
        return Optional.empty();
    }

    public void requireInstanceAdmin() {
        if (!instanceAdmin) {
            throw ApiProblem.forbidden("Only the instance's administrators may do this.");
        }
    }

    /** For what would let the caller in for good, such as an invitation: a key that expires must not outlive itself. */
    public void requireLasting() {
        if (credential instanceof Credential.Key key && key.expiresAt() != null) {
            throw ApiProblem.forbidden("A key that expires cannot give access that would outlast it.");
        }
    }

    /** When a key or share link that this caller makes expires: no later than the caller's own key. */
    public @Nullable Instant expiryOfGrant(@Nullable Instant wanted) {
        Instant own = credential instanceof Credential.Key key ? key.expiresAt() : null;
        if (own != null && wanted != null && wanted.isAfter(own)) {
            throw new ApiProblem(
                    HttpStatus.FORBIDDEN,
                    "expiresAt",
                    "expiresAt must not be after this key's own expiry, " + own + ".");
        }
        return wanted == null ? own : wanted;
    }

    public Credential.Person requirePerson() {
        if (credential instanceof Credential.Person person) {
            return person;
        }
        throw ApiProblem.forbidden("Only a person who is signed in may do this.");
    }
}
