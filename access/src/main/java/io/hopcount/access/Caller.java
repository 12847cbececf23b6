package io.hopcount.access;

import io.hopcount.problems.ApiProblem;
import java.util.Set;
import java.util.UUID;

/**
 * An authenticated caller, inside one workspace. A controller takes it as an {@code @AuthenticationPrincipal}.
 *
 * @param actor how history names the caller
 */
public record Caller(UUID workspaceId, String actor, Set<Scope> scopes, boolean instanceAdmin) {

    public boolean has(Scope scope) {
        return scopes.contains(scope) || scopes.contains(Scope.ADMIN);
    }

    public void require(Scope scope) {
        if (!has(scope)) {
            throw ApiProblem.forbidden("This call needs the scope " + scope.publicName() + ".");
        }
    }

    public void requireInstanceAdmin() {
        require(Scope.ADMIN);
        if (!instanceAdmin) {
            throw ApiProblem.forbidden("Only the instance's administrators may do this.");
        }
    }
}
