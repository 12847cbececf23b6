package io.hopcount.query.live;

import io.hopcount.access.Caller;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.query.stats.request.SelectionParameters;
import io.hopcount.query.stats.request.Selections;
import io.hopcount.query.stats.request.TakesSelection;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

@RestController
class LiveController extends TakesSelection {
    private final Selections selections;
    private final Audience audience;

    LiveController(Selections selections, Audience audience) {
        this.selections = selections;
        this.audience = audience;
    }

    /**
     * Streams clicks as server-sent events. "ready" comes once the feed is listening; "click" has the fields of the
     * clicks topic and a link label; "skipped" has the count of clicks that came too fast to show. The stream ends
     * after a few minutes, and an EventSource then reconnects.
     */
    @GetMapping("/api/v1/stats/live")
    SseEmitter watchClicks(
            @AuthenticationPrincipal Caller caller,
            @ParameterObject SelectionParameters clicks,
            HttpServletRequest request,
            HttpServletResponse response) {
        Selection selection = selections.forSingleClicks(caller, clicks);
        refuseOthers(request, clicks);
        // Tells nginx not to hold events back.
        response.setHeader("X-Accel-Buffering", "no");
        return audience.join(selection);
    }
}
