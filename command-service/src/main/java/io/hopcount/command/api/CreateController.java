package io.hopcount.command.api;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.command.idempotency.Answer;
import io.hopcount.command.idempotency.Idempotency;
import io.hopcount.command.input.Commands;
import io.hopcount.command.input.LinkFields;
import io.hopcount.command.input.Passwords;
import io.hopcount.command.input.SentFields;
import io.hopcount.command.link.LinkRequest;
import io.hopcount.command.link.Outcome;
import io.hopcount.command.link.Refused;
import io.hopcount.command.store.GroupCommit;
import io.hopcount.command.store.LinkStore;
import io.hopcount.problems.ApiProblem;
import io.hopcount.schemas.link.Link;
import jakarta.validation.Valid;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class CreateController {
    private final Commands commands;
    private final LinkStore store;
    private final GroupCommit groupCommit;
    private final Idempotency idempotency;
    private final LinkAnswers answers;

    CreateController(
            Commands commands, LinkStore store, GroupCommit groupCommit, Idempotency idempotency, LinkAnswers answers) {
        this.commands = commands;
        this.store = store;
        this.groupCommit = groupCommit;
        this.idempotency = idempotency;
        this.answers = answers;
    }

    /** Creates a link. The same URL sent again with no options gives the same link, with status 200. */
    @PostMapping("/links")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Link> createLink(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @RequestBody LinkFields fields) {
        Answer<Link> answer = create(caller, key, fields);
        URI location = URI.create("/api/v1/links/" + answer.body().id());
        return LinkAnswers.tagged(ResponseEntity.status(answer.status()).location(location), answer.body());
    }

    /** Creates or reuses a link, and answers with its short URL as plain text. */
    @PostMapping("/shorten")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<String> shorten(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @RequestParam String url,
            @RequestParam(required = false) @Nullable String code,
            @RequestParam(required = false) @Nullable String domain) {
        Answer<Link> answer = create(caller, key, LinkFields.of(url, code, domain));
        return ResponseEntity.status(answer.status())
                .contentType(MediaType.TEXT_PLAIN)
                .body(answer.body().shortUrl());
    }

    /** Creates up to 1,000 links. One that is refused does not stop the others. */
    @PostMapping("/links/batch")
    LinkResults createLinks(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @Valid @RequestBody NewLinks batch) {
        caller.require(Scope.LINKS_WRITE);
        Object sent = batch.items().stream().map(SentFields::digest).toList();
        Object request = batch.items().stream().anyMatch(SentFields::hasPassword) ? new Idempotency.Secret(sent) : sent;
        return idempotency
                .once(caller.workspaceId(), key, request, LinkResults.class, () -> createAll(caller, batch.items()))
                .body();
    }

    private Answer<Link> create(Caller caller, @Nullable String key, LinkFields fields) {
        caller.require(Scope.LINKS_WRITE);
        Object request = fields.password() == null ? fields : new Idempotency.Secret(fields);
        return idempotency.once(caller.workspaceId(), key, request, Link.class, () -> {
            Outcome.Accepted outcome = groupCommit
                    .execute(creation(caller, fields, new Passwords()))
                    .orThrow();
            HttpStatus status = outcome.effect() == Outcome.Effect.CREATED ? HttpStatus.CREATED : HttpStatus.OK;
            return new Answer<>(
                    status.value(),
                    answers.link(outcome),
                    List.of(outcome.link().id()));
        });
    }

    private Answer<LinkResults> createAll(Caller caller, List<SentFields> items) {
        var passwords = new Passwords();
        List<LinkRequest> requests = new ArrayList<>();
        Map<Integer, Object> problems = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            try {
                requests.add(creation(caller, items.get(i).fields(), passwords));
            } catch (Refused refused) {
                problems.put(i, Refusals.problem(refused.refusal()));
            } catch (ApiProblem unreadable) {
                problems.put(i, unreadable.getBody());
            }
        }
        var stored = answers.linksOrProblems(store.execute(requests)).iterator();
        List<Object> results = IntStream.range(0, items.size())
                .mapToObj(i -> problems.containsKey(i) ? problems.get(i) : stored.next())
                .toList();
        List<UUID> ids = results.stream()
                .filter(Link.class::isInstance)
                .map(link -> ((Link) link).id())
                .toList();
        return new Answer<>(HttpStatus.OK.value(), new LinkResults(results), ids);
    }

    private LinkRequest creation(Caller caller, LinkFields fields, Passwords passwords) {
        return LinkStore.creation(
                caller.workspaceId(), caller.actor(), commands.create(caller.workspaceId(), fields, passwords));
    }
}
