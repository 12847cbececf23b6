package io.hopcount.command.guard;

import io.hopcount.command.destination.Destination;
import io.hopcount.command.destination.Destinations;
import io.hopcount.command.destination.ParsedDestination;
import io.hopcount.command.link.Refused;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Parses a URL and puts it before the guards. */
@Component
public class AllowedUrls {
    private final Destinations destinations;
    private final List<DestinationGuard> guards;

    AllowedUrls(Destinations destinations, List<DestinationGuard> guards) {
        this.destinations = destinations;
        this.guards = guards;
    }

    /** The URL as it is stored, or throws {@link Refused}. */
    public String require(String field, @Nullable String typed) {
        if (typed == null) {
            throw Refused.invalid(field, field + " is required.");
        }
        return allowed(field, typed).url();
    }

    /** Throws {@link Refused} if a guard objects. */
    public Destination allowed(String field, String typed) {
        Destination destination = parse(field, typed);
        for (DestinationGuard guard : guards) {
            guard.objection(destination).ifPresent(cause -> {
                throw Refused.invalid(field, cause);
            });
        }
        return destination;
    }

    /** Without asking the guards. */
    public Destination parse(String field, String typed) {
        ParsedDestination parsed = destinations.parse(typed);
        if (parsed instanceof Destination destination) {
            return destination;
        }
        throw Refused.invalid(field, ((ParsedDestination.Refused) parsed).cause());
    }

    public @Nullable String optional(String field, @Nullable String typed) {
        return typed == null || typed.isBlank() ? null : require(field, typed);
    }
}
