package io.hopcount.command.key;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.access.caller.Callers;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import jakarta.validation.Valid;
import java.util.UUID;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/keys")
class KeyController {
    private final Keys keys;
    private final Callers callers;

    KeyController(Keys keys, Callers callers) {
        this.keys = keys;
        this.callers = callers;
    }

    /** Make an API key. Needs `admin`. A key cannot make a stronger or a longer-lived one. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    IssuedKey createKey(@AuthenticationPrincipal Caller caller, @Valid @RequestBody NewKey body) {
        caller.require(Scope.ADMIN);
        if (body.forInstanceAdmin()) {
            caller.requireInstanceAdmin();
            if (!body.scopes().contains(Scope.ADMIN)) {
                throw ApiProblem.invalid("scopes", "scopes must include admin when instanceAdmin is true.");
            }
        }
        return keys.issue(caller.workspaceId(), caller, body);
    }

    /** List the workspace's keys. Needs `admin`. Expired keys are listed until they are revoked. */
    @GetMapping
    Listing<ApiKey> listKeys(@AuthenticationPrincipal Caller caller, @Valid @ParameterObject Paging paging) {
        caller.require(Scope.ADMIN);
        return keys.list(caller.workspaceId(), paging);
    }

    /** Revoke a key. Needs `admin`. It stops working on every node within 5 seconds. */
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void revokeKey(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.require(Scope.ADMIN);
        ApiKey key = keys.find(caller.workspaceId(), id)
                .orElseThrow(() -> ApiProblem.notFound("This workspace has no key with this id."));
        if (key.instanceAdmin()) {
            caller.requireInstanceAdmin();
        }
        keys.revoke(key);
        callers.forget();
    }
}
