package io.hopcount.command.webhook;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import io.hopcount.problems.ApiProblem;
import io.hopcount.schemas.link.LinkEvent;
import io.hopcount.schemas.topic.Topics;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What a webhook can ask for. */
final class EventTypes {
    static final String CLICKS = "clicks";
    static final String BOTS = "bots";
    static final String PURGED = "link.purged";

    private static final String LINK = "link.";
    private static final String ANY_LINK_EVENT = LINK + "*";

    static final List<String> ALL = Stream.concat(
                    Stream.of(CLICKS, BOTS, ANY_LINK_EVENT),
                    Arrays.stream(LinkEvent.class
                                    .getAnnotation(JsonSubTypes.class)
                                    .value())
                            .map(type -> ofLinkEvent(type.name())))
            .toList();

    private EventTypes() {}

    static String ofLinkEvent(String name) {
        return LINK + name;
    }

    static List<String> check(List<String> typed) {
        if (!ALL.containsAll(typed)) {
            throw ApiProblem.invalid("events", "events can hold only " + String.join(", ", ALL) + ".");
        }
        return ALL.stream().filter(typed::contains).toList();
    }

    static boolean covers(List<String> wanted, String type) {
        return wanted.contains(type) || (type.startsWith(LINK) && wanted.contains(ANY_LINK_EVENT));
    }

    static String[] topics(List<String> wanted) {
        return wanted.stream()
                .map(type -> type.startsWith(LINK) ? Topics.LINK_EVENTS : Topics.CLICKS)
                .distinct()
                .toArray(String[]::new);
    }
}
