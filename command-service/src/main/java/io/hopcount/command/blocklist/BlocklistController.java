package io.hopcount.command.blocklist;

import io.hopcount.access.Caller;
import io.hopcount.command.destination.Destination;
import io.hopcount.command.input.Texts;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/blocklist")
class BlocklistController {
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    /**
     * A host to block.
     *
     * @param host a name, an IP address, or a URL to take the host from
     * @param reason a note for administrators
     */
    record NewBlockedHost(
            @NotBlank @Size(max = Destination.MAX_BYTES) String host,
            @Size(max = 500) @Nullable String reason) {}

    private final Blocklist blocklist;
    private final Enforcer enforcer;

    BlocklistController(Blocklist blocklist, Enforcer enforcer) {
        this.blocklist = blocklist;
        this.enforcer = enforcer;
    }

    /** Block a host and its subdomains, and take down the links that lead there. For the instance's administrators. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    BlockedHost blockHost(@AuthenticationPrincipal Caller caller, @Valid @RequestBody NewBlockedHost body) {
        caller.requireInstanceAdmin();
        String host = Hosts.entry(body.host());
        blocklist.add(host, body.reason(), caller.actor());
        enforcer.applyFor(host, PATIENCE);
        return blocklist
                .find(host)
                .orElseThrow(() -> ApiProblem.conflict("host", "Someone has just unblocked this host again."));
    }

    /**
     * List the blocked hosts. For the instance's administrators.
     *
     * @param q only those that contain this
     */
    @GetMapping
    Listing<BlockedHost> listBlockedHosts(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String q,
            @Valid @ParameterObject Paging paging) {
        caller.requireInstanceAdmin();
        return blocklist.list(Objects.requireNonNullElse(Texts.optional("q", q, 300), ""), paging);
    }

    /** Unblock a host, and bring back the links that only this entry stopped. For the instance's administrators. */
    @DeleteMapping("/{host}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unblockHost(@AuthenticationPrincipal Caller caller, @PathVariable String host) {
        caller.requireInstanceAdmin();
        String entry = Hosts.entry(host.startsWith("*") || host.startsWith(".") ? host : "." + host);
        blocklist.remove(entry);
        enforcer.applyFor(entry, PATIENCE);
    }
}
