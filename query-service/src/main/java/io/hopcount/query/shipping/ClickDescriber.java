package io.hopcount.query.shipping;

import io.hopcount.query.journal.RawClick;
import io.hopcount.query.visitor.Agent;
import io.hopcount.query.visitor.Agents;
import io.hopcount.query.visitor.Languages;
import io.hopcount.query.visitor.Referrer;
import io.hopcount.schemas.click.Click;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;

/** Works out the dimensions that were too slow to find while the visitor waited. */
final class ClickDescriber {
    private final String idPrefix;
    private final Agents agents;

    ClickDescriber(UUID journalId, Agents agents) {
        this.idPrefix = Long.toUnsignedString(journalId.getLeastSignificantBits(), Character.MAX_RADIX) + "-";
        this.agents = agents;
    }

    Click describe(RawClick raw, long segment, long offset) {
        Agent agent = agents.classify(raw.agent());
        Referrer referrer = Referrer.of(raw.referrer()).withMedium(raw.utmMedium());
        return new Click(
                idPrefix + segment + "-" + offset,
                Instant.ofEpochMilli(raw.timeMillis()),
                raw.linkId(),
                raw.workspaceId(),
                HexFormat.of().toHexDigits(raw.visitor()),
                agent.bot() || raw.head(),
                raw.country(),
                raw.city(),
                agent.device(),
                agent.browser(),
                agent.os(),
                referrer.host(),
                referrer.channel(),
                Languages.primary(raw.languages()),
                raw.utmSource(),
                raw.utmMedium(),
                raw.utmCampaign(),
                raw.scan() ? "qr" : "link",
                raw.variant());
    }
}
