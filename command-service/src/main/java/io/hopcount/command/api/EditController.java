package io.hopcount.command.api;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.command.guard.AllowedUrls;
import io.hopcount.command.input.Commands;
import io.hopcount.command.input.SentFields;
import io.hopcount.command.link.LinkCommand;
import io.hopcount.command.link.LinkRequest;
import io.hopcount.command.link.Outcome;
import io.hopcount.command.store.EventStreams;
import io.hopcount.command.store.GroupCommit;
import io.hopcount.command.store.LinkStore;
import io.hopcount.problems.ApiProblem;
import io.hopcount.schemas.link.Link;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.link.Usage;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/links/{id}")
class EditController {
    /** A proxy that compresses answers makes their tags weak. */
    private static final Pattern VERSION_TAG = Pattern.compile("(?:W/)?\"?(\\d{1,18})\"?");

    private final Commands commands;
    private final LinkStore store;
    private final GroupCommit groupCommit;
    private final EventStreams streams;
    private final AllowedUrls urls;
    private final LinkAnswers answers;

    record PastVersion(@NotNull Long version) {}

    EditController(
            Commands commands,
            LinkStore store,
            GroupCommit groupCommit,
            EventStreams streams,
            AllowedUrls urls,
            LinkAnswers answers) {
        this.commands = commands;
        this.store = store;
        this.groupCommit = groupCommit;
        this.streams = streams;
        this.urls = urls;
        this.answers = answers;
    }

    /** Changes the fields that are sent, as a merge patch. With If-Match, only if the link is still at that version. */
    @PatchMapping
    ResponseEntity<Link> editLink(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            @RequestBody SentFields patch) {
        caller.require(Scope.LINKS_WRITE);
        return answer(groupCommit.execute(request(caller, id, ifMatch, commands.edit(caller.workspaceId(), patch))));
    }

    /** Makes a link answer 410. It keeps its history and statistics, and can be restored. */
    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteLink(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch) {
        caller.require(Scope.LINKS_WRITE);
        run(caller, id, ifMatch, new LinkCommand.Delete());
    }

    /** Undoes a deletion. If another link has taken the code meanwhile, this one comes back under a different code. */
    @PostMapping("/restore")
    ResponseEntity<Link> restoreLink(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.require(Scope.LINKS_WRITE);
        return answer(run(caller, id, null, new LinkCommand.Restore()));
    }

    /** Undoes an expiry: removes a date that has passed or a click limit that is spent, and restarts idle time. */
    @PostMapping("/revive")
    ResponseEntity<Link> reviveLink(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.require(Scope.LINKS_WRITE);
        long used = answers.usage(List.of(id)).getOrDefault(id, Usage.NONE).used();
        return answer(run(caller, id, null, new LinkCommand.Revive(used)));
    }

    /** Makes a link what it was at an earlier version, by adding events. Codes that it got since stay as aliases. */
    @PostMapping("/revert")
    ResponseEntity<Link> revertLink(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            @Valid @RequestBody PastVersion body) {
        caller.require(Scope.LINKS_WRITE);
        LinkState target = streams.at(caller.workspaceId(), id, body.version())
                .filter(link -> !link.purged())
                .orElseThrow(() -> ApiProblem.notFound("This workspace has no such version of this link."));
        target.settings().destinations().forEach(urls::require);
        return answer(run(caller, id, ifMatch, new LinkCommand.Revert(target)));
    }

    /** Erases a link's URL, history and statistics for good. Its codes stay reserved. Needs the admin scope. */
    @PostMapping("/purge")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void purgeLink(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.require(Scope.ADMIN);
        run(caller, id, null, new LinkCommand.Purge());
    }

    private Outcome run(Caller caller, UUID id, @Nullable String ifMatch, LinkCommand command) {
        return store.execute(request(caller, id, ifMatch, command)).orThrow();
    }

    private static LinkRequest request(Caller caller, UUID id, @Nullable String ifMatch, LinkCommand command) {
        return new LinkRequest(caller.workspaceId(), caller.actor(), id, version(ifMatch), command);
    }

    private ResponseEntity<Link> answer(Outcome outcome) {
        return LinkAnswers.tagged(ResponseEntity.ok(), answers.link(outcome));
    }

    private static @Nullable Long version(@Nullable String ifMatch) {
        if (ifMatch == null || ifMatch.equals("*")) {
            return null;
        }
        Matcher tag = VERSION_TAG.matcher(ifMatch);
        if (!tag.matches()) {
            throw new ApiProblem(
                    HttpStatus.PRECONDITION_FAILED,
                    HttpHeaders.IF_MATCH,
                    "If-Match must be one ETag of the link: its version in quotes, such as \"3\".");
        }
        return Long.valueOf(tag.group(1));
    }
}
