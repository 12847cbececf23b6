package io.hopcount.command.link;

import io.hopcount.command.destination.UtmParameters;
import io.hopcount.schemas.link.HeldCode;
import io.hopcount.schemas.link.LinkState;
import io.hopcount.schemas.link.Settings;
import io.hopcount.schemas.link.Utm;
import io.hopcount.schemas.redirect.Availability;
import io.hopcount.schemas.redirect.CodeEntry.Holder;
import io.hopcount.schemas.redirect.RedirectState;
import io.hopcount.schemas.redirect.Routing;
import io.hopcount.schemas.redirect.Rule;
import io.hopcount.schemas.redirect.Variant;

/** A link as its visitors meet it. */
public final class Redirects {
    private Redirects() {}

    public static Holder holder(LinkState link, HeldCode code) {
        boolean gone = code.retired() || link.deleted() || !link.enabled() || link.takedownReason() != null;
        RedirectState state = gone
                ? new RedirectState(link.id(), link.workspaceId(), Availability.GONE, null, null)
                : new RedirectState(
                        link.id(),
                        link.workspaceId(),
                        link.expiredAt() == null ? Availability.LIVE : Availability.EXPIRED,
                        link.settings().title(),
                        routing(link.settings()));
        return new Holder(code.address().code(), code.generated(), state);
    }

    static String withUtm(Settings settings, String url) {
        Utm utm = settings.utm();
        return utm.equals(Utm.NONE)
                ? url
                : new UtmParameters(utm.source(), utm.medium(), utm.campaign(), utm.term(), utm.content()).applyTo(url);
    }

    static Routing routing(Settings settings) {
        return new Routing(
                withUtm(settings, settings.url()),
                settings.redirectStatus(),
                settings.forwardQuery(),
                settings.rules().stream()
                        .map(rule -> new Rule(
                                rule.name(),
                                withUtm(settings, rule.url()),
                                rule.devices(),
                                rule.os(),
                                rule.countries(),
                                rule.languages(),
                                rule.from(),
                                rule.until()))
                        .toList(),
                settings.variants().stream()
                        .map(variant -> new Variant(variant.name(), withUtm(settings, variant.url()), variant.weight()))
                        .toList(),
                settings.startsAt(),
                settings.expiresAt(),
                settings.maxClicks(),
                settings.passwordId() != null,
                settings.fallbackUrl() == null ? null : withUtm(settings, settings.fallbackUrl()));
    }
}
