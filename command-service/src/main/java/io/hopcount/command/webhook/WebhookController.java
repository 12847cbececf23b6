package io.hopcount.command.webhook;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.command.destination.Destination;
import io.hopcount.command.guard.AllowedUrls;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.command.outbound.OutboundClient;
import io.hopcount.command.outbound.WebUrls;
import io.hopcount.problems.ApiProblem;
import jakarta.validation.Valid;
import java.util.UUID;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/webhooks")
class WebhookController {
    private static final int MAX_URL_LENGTH = 2000;

    private final Webhooks webhooks;
    private final AllowedUrls urls;
    private final OutboundClient client;
    private final Feeder feeder;
    private final Sender sender;

    WebhookController(Webhooks webhooks, AllowedUrls urls, OutboundClient client, Feeder feeder, Sender sender) {
        this.webhooks = webhooks;
        this.urls = urls;
        this.client = client;
        this.feeder = feeder;
        this.sender = sender;
    }

    /** Make a webhook. Needs `admin`. It gets what happens from now on, and its secret is shown only in this answer. */
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    WebhookSecret createWebhook(@AuthenticationPrincipal Caller caller, @Valid @RequestBody WebhookFields body) {
        caller.require(Scope.ADMIN);
        if (body.url() == null || body.events() == null) {
            String field = body.url() == null ? "url" : "events";
            throw ApiProblem.invalid(field, field + " is required.");
        }
        WebhookSecret created = webhooks.create(caller.workspaceId(), checked(caller, body));
        feeder.wake();
        return created;
    }

    /** List the workspace's webhooks. Needs `admin`. */
    @GetMapping
    Listing<Webhook> listWebhooks(@AuthenticationPrincipal Caller caller, @Valid @ParameterObject Paging paging) {
        caller.require(Scope.ADMIN);
        return webhooks.list(caller.workspaceId(), paging);
    }

    /** List the event types that a webhook can ask for. Needs `admin`. */
    @GetMapping("/event-types")
    Listing<String> listWebhookEventTypes(@AuthenticationPrincipal Caller caller) {
        caller.require(Scope.ADMIN);
        return new Listing<>(EventTypes.ALL, null);
    }

    /** Show a webhook. Needs `admin`. */
    @GetMapping("/{id}")
    Webhook getWebhook(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        caller.require(Scope.ADMIN);
        return webhooks.require(caller.workspaceId(), id);
    }

    /** Change a webhook. Needs `admin`. Any change also ends its back-off. */
    @PatchMapping("/{id}")
    Webhook editWebhook(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @Valid @RequestBody WebhookFields body) {
        webhooks.change(getWebhook(caller, id).id(), checked(caller, body), null);
        feeder.wake();
        sender.wake();
        return getWebhook(caller, id);
    }

    /** Delete a webhook, with its queue and its log. Needs `admin`. */
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteWebhook(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        webhooks.delete(getWebhook(caller, id).id());
    }

    /** Give a webhook a new secret. Needs `admin`. For 24 hours messages are signed with the old one too. */
    @PostMapping("/{id}/secret")
    WebhookSecret rotateWebhookSecret(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        return webhooks.rotateSecret(getWebhook(caller, id).id());
    }

    private WebhookFields checked(Caller caller, WebhookFields sent) {
        caller.requireLasting();
        return new WebhookFields(
                sent.url() == null ? null : receiver(sent.url()),
                sent.description(),
                sent.events() == null ? null : EventTypes.check(sent.events()),
                sent.batchSize(),
                sent.enabled());
    }

    private String receiver(String typed) {
        Destination to = urls.allowed("url", typed);
        client.objection(to).ifPresent(cause -> {
            throw ApiProblem.invalid("url", cause);
        });
        if (to.url().length() > MAX_URL_LENGTH) {
            throw ApiProblem.invalid("url", "A webhook's URL can have at most " + MAX_URL_LENGTH + " characters.");
        }
        if (WebUrls.hasCredentials(to)) {
            throw ApiProblem.invalid(
                    "url", "A name and password in the URL are not sent. Verify the signature instead.");
        }
        return to.url();
    }
}
