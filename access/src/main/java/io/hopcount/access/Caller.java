package io.hopcount.access;

import io.hopcount.problems.ApiProblem;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * An authenticated caller, inside one workspace. A controller takes it as an {@code @AuthenticationPrincipal}.
 *
 * @param actor how history names the caller
 */
public record Caller(UUID workspaceId, String actor, Set<Scope> scopes, boolean instanceAdmin, Credential credential) {
    /** The workspace of a person who belongs to none. Such a caller has no scopes. */
    public static final UUID NO_WORKSPACE = new UUID(0, 0);

    public boolean has(Scope scope) {
        return scopes.contains(scope) || scopes.contains(Scope.ADMIN);
    }

    public void require(Scope scope) {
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

    public Credential.Person requirePerson() {
        if (credential instanceof Credential.Person person) {
            return person;
        }
        throw ApiProblem.forbidden("Only a person who is signed in may do this.");
    }
}
