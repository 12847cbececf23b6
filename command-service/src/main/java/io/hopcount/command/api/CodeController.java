package io.hopcount.command.api;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.command.domain.Domains;
import io.hopcount.command.link.CustomCodes;
import io.hopcount.command.link.LinkCommand;
import io.hopcount.command.link.LinkRequest;
import io.hopcount.command.link.Refused;
import io.hopcount.command.store.LinkStore;
import io.hopcount.schemas.link.Address;
import io.hopcount.schemas.link.Link;
import io.hopcount.schemas.redirect.CodeKey;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class CodeController {
    private final Domains domains;
    private final LinkStore store;
    private final LinkAnswers answers;

    /**
     * @param detail why the code cannot be used
     * @param shortUrl what an available code would make
     */
    record CodeAvailability(
            boolean available,
            @Nullable String detail,
            @Nullable String shortUrl) {}

    /** @param domain the link's own, if absent */
    record NewAlias(@NotNull String code, @Nullable String domain) {}

    CodeController(Domains domains, LinkStore store, LinkAnswers answers) {
        this.domains = domains;
        this.store = store;
        this.answers = answers;
    }

    /**
     * Says whether a custom code is allowed and free. It reserves nothing.
     *
     * @param link the link that is being edited, whose own codes count as free
     */
    @GetMapping("/codes/availability")
    CodeAvailability checkCode(
            @AuthenticationPrincipal Caller caller,
            @RequestParam String code,
            @RequestParam(required = false) @Nullable String domain,
            @RequestParam(required = false) @Nullable UUID link) {
        caller.require(Scope.LINKS_WRITE);
        String host = domains.require(caller.workspaceId(), domain);
        try {
            Address address = new Address(host, CustomCodes.check("code", code));
            store.checkFree(caller.workspaceId(), address, link);
            return new CodeAvailability(true, null, domains.urls().of(address));
        } catch (Refused refused) {
            return new CodeAvailability(false, refused.refusal().detail(), null);
        }
    }

    /** Gives a link one more code, such as one that was misprinted. */
    @PostMapping("/links/{id}/aliases")
    ResponseEntity<Link> addAlias(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody NewAlias alias) {
        caller.require(Scope.LINKS_WRITE);
        String code = CustomCodes.check("code", alias.code());
        return run(caller, id, new LinkCommand.AddAlias(host(caller, alias.domain()), code));
    }

    /** Makes an alias answer 410. The workspace can give its code to another link. */
    @DeleteMapping("/links/{id}/aliases")
    ResponseEntity<Link> removeAlias(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @RequestParam String code,
            @RequestParam(required = false) @Nullable String domain) {
        caller.require(Scope.LINKS_WRITE);
        return run(caller, id, new LinkCommand.RemoveAlias(host(caller, domain), CodeKey.normalize(code)));
    }

    private @Nullable String host(Caller caller, @Nullable String domain) {
        return domain == null ? null : domains.require(caller.workspaceId(), domain);
    }

    private ResponseEntity<Link> run(Caller caller, UUID id, LinkCommand command) {
        var request = new LinkRequest(caller.workspaceId(), caller.actor(), id, null, command);
        return LinkAnswers.tagged(ResponseEntity.ok(), answers.link(store.execute(request)));
    }
}
