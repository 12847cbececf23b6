package io.hopcount.query.shipping;

import io.hopcount.query.journal.RawClick;
import io.hopcount.query.visitor.Agent;
import io.hopcount.query.visitor.Agents;
import io.hopcount.schemas.click.Click;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;

/** Gives a click its id and what its agent says, which is too slow to find while the visitor waits. */
final class ClickDescriber {
    private final String idPrefix;
    private final Agents agents;

    ClickDescriber(UUID journalId, Agents agents) {
        this.idPrefix = Long.toUnsignedString(journalId.getLeastSignificantBits(), Character.MAX_RADIX) + "-";
        this.agents = agents;
    }

    Click describe(RawClick raw, long segment, long offset) {
        Agent agent = agents.classify(raw.agent());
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
                raw.referrer(),
                raw.channel(),
                raw.language(),
                raw.utmSource(),
                raw.utmMedium(),
                raw.utmCampaign(),
                raw.scan() ? "qr" : "link",
                raw.variant());
    }
}
