package io.hopcount.command.check;

import io.hopcount.command.outbound.OutboundClient;
import io.hopcount.command.outbound.Reply;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Fetches a URL and judges the answer. It uses GET, since many servers answer HEAD wrongly. */
@Component
class Probe {
    private static final int MAX_BYTES = 512 << 10;
    private static final int MAX_TITLE = 300;
    private static final Set<String> PAGES = Set.of("text/html", "application/xhtml+xml");

    private final OutboundClient client;

    Probe(OutboundClient client) {
        this.client = client;
    }

    DestinationCheck check(String url) {
        Reply reply = client.get(url, MAX_BYTES);
        if (reply instanceof Reply.Failed failed) {
            return new DestinationCheck(failed.declined() ? "unknown" : "unreachable", null, failed.cause(), null);
        }
        var answer = (Reply.Answered) reply;
        int status = answer.status();
        if (answer.isSuccess()) {
            return new DestinationCheck("alive", status, "The page answers.", title(answer));
        }
        if (status == 404 || status == 410) {
            return new DestinationCheck("dead", status, "The server says that there is no such page.", null);
        }
        return status / 100 == 5
                ? new DestinationCheck("unreachable", status, "The server reports a fault.", null)
                : new DestinationCheck(
                        "unknown",
                        status,
                        "The server refused the check. It may want a sign-in, or admit only browsers.",
                        null);
    }

    private static @Nullable String title(Reply.Answered answer) {
        if (answer.mediaType() == null || !PAGES.contains(answer.mediaType())) {
            return null;
        }
        try {
            Document page = Jsoup.parse(
                    new ByteArrayInputStream(answer.body()),
                    answer.charset() == null ? null : answer.charset().name(),
                    "");
            String title = page.title().isBlank()
                    ? page.select("meta[property=og:title]").attr("content")
                    : page.title();
            String text = title.codePoints()
                    .limit(MAX_TITLE)
                    .map(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE ? ' ' : c)
                    .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                    .toString()
                    .strip();
            return text.isEmpty() ? null : text;
        } catch (IOException unreadable) {
            return null;
        }
    }
}
