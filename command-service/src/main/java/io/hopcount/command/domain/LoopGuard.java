package io.hopcount.command.domain;

import io.hopcount.command.destination.Destination;
import io.hopcount.command.guard.DestinationGuard;
import java.net.URI;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Refuses every short link of this instance: a chain that is sound today becomes a loop with one edit of its end. */
@Component
class LoopGuard implements DestinationGuard {
    private final Domains domains;

    LoopGuard(Domains domains) {
        this.domains = domains;
    }

    @Override
    public Optional<String> objection(Destination destination) {
        String host = destination.host();
        if (host == null || !destination.scheme().startsWith("http")) {
            return Optional.empty();
        }
        String name = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
        URI base = domains.urls().base();
        boolean webPort = destination.port() == 80 || destination.port() == 443;
        boolean basePort = base.getPort() < 0 ? webPort : destination.port() == base.getPort();
        boolean own = domains.urls().namesDefaultDomain(name)
                ? basePort
                : (webPort || basePort) && domains.isRegistered(name);
        return own
                ? Optional.of("The URL is on this shortener itself, so it could redirect in a loop. Use the address"
                        + " that it leads to, or give that link an alias.")
                : Optional.empty();
    }
}
