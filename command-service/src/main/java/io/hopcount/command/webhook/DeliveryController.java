package io.hopcount.command.webhook;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.access.limit.Limit;
import io.hopcount.access.limit.RateLimiter;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Pattern;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/webhooks/{id}")
class DeliveryController {
    private static final Limit BY_HAND = Limit.perMinute("deliveries by hand", 60);

    private final Webhooks webhooks;
    private final Messages messages;
    private final Courier courier;
    private final RateLimiter limiter;

    DeliveryController(Webhooks webhooks, Messages messages, Courier courier, RateLimiter limiter) {
        this.webhooks = webhooks;
        this.messages = messages;
        this.courier = courier;
        this.limiter = limiter;
    }

    /** Send a message of the type `test` now, once, and show how it went. Needs `admin`. */
    @PostMapping("/test")
    Delivery testWebhook(@AuthenticationPrincipal Caller caller, @PathVariable UUID id) {
        requireOwner(caller, id);
        limiter.acquire(BY_HAND, caller.workspaceId().toString());
        var test = Message.of(UUID.randomUUID(), "test", null, 1, Instant.now(), "{\"webhookId\":\"" + id + "\"}");
        // Failed until it arrives, so that it is never in the queue.
        messages.add(id, List.of(test), "failed");
        return send(id, test.id());
    }

    /**
     * List a webhook's messages, newest first. Needs `admin`.
     *
     * @param status only those that are pending, delivered or failed
     */
    @GetMapping("/deliveries")
    Listing<Delivery> listDeliveries(
            @AuthenticationPrincipal Caller caller,
            @PathVariable UUID id,
            @RequestParam(required = false)
                    @Pattern(regexp = "pending|delivered|failed", message = "must be pending, delivered or failed")
                    @Nullable
                    String status,
            @Valid @ParameterObject Paging paging) {
        requireOwner(caller, id);
        return messages.list(id, status, paging);
    }

    /** Show one message, with its body. Needs `admin`. */
    @GetMapping("/deliveries/{deliveryId}")
    Delivery getDelivery(@AuthenticationPrincipal Caller caller, @PathVariable UUID id, @PathVariable UUID deliveryId) {
        requireOwner(caller, id);
        return messages.require(id, deliveryId);
    }

    /** Send a message again now, under the same id, and show how it went. Needs `admin`. */
    @PostMapping("/deliveries/{deliveryId}/retry")
    Delivery retryDelivery(
            @AuthenticationPrincipal Caller caller, @PathVariable UUID id, @PathVariable UUID deliveryId) {
        requireOwner(caller, id);
        limiter.acquire(BY_HAND, caller.workspaceId().toString());
        return send(id, deliveryId);
    }

    private Delivery send(UUID webhookId, UUID messageId) {
        courier.sendByHand(webhookId, messageId);
        messages.trim(webhookId);
        return messages.require(webhookId, messageId);
    }

    private void requireOwner(Caller caller, UUID webhookId) {
        caller.require(Scope.ADMIN);
        webhooks.require(caller.workspaceId(), webhookId);
    }
}
