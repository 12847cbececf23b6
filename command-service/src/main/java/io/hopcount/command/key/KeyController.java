package io.hopcount.command.key;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import jakarta.validation.Valid;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/keys")
class KeyController {
    private final Keys keys;

    KeyController(Keys keys) {
        this.keys = keys;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    IssuedKey createKey(@AuthenticationPrincipal Caller caller, @Valid @RequestBody NewKey wanted) {
        caller.require(Scope.ADMIN);
        if (wanted.forInstanceAdmin()) {
            caller.requireInstanceAdmin();
        }
        return keys.issue(caller.workspaceId(), caller.actor(), wanted);
    }
}
