package io.hopcount.query.redirect;

import io.hopcount.query.journal.RawClick;
import io.hopcount.query.salt.VisitorHashes;
import io.hopcount.query.visitor.Place;
import io.hopcount.query.visitor.Referrer;
import io.hopcount.query.visitor.Utm;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.HttpMethod;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Turns a redirect into the click that the journal keeps. The visitor's address goes no further than this. */
@Component
class ClickRecorder {
    private final VisitorHashes hashes;
    private final Counter answered;

    ClickRecorder(VisitorHashes hashes, MeterRegistry meters) {
        this.hashes = hashes;
        this.answered = meters.counter("hopcount.clicks.answered");
    }

    RawClick click(Visit visit, Answer.Redirect redirect) {
        answered.increment();
        long now = System.currentTimeMillis();
        UUID linkId = redirect.link().linkId();
        Place place = visit.place();
        Utm utm = Utm.of(redirect.location());
        Referrer referrer = Referrer.of(visit.referrer()).withMedium(utm.medium());
        return new RawClick(
                now,
                linkId,
                redirect.link().workspaceId(),
                hashes.of(now, linkId, visit.address(), visit.userAgent()),
                visit.is(HttpMethod.HEAD),
                visit.target().scan(),
                visit.userAgent(),
                referrer.channel(),
                referrer.host(),
                visit.language(),
                place.country(),
                place.city(),
                utm.source(),
                utm.medium(),
                utm.campaign(),
                redirect.variant());
    }
}
