package io.hopcount.command.ticket;

import io.hopcount.access.Role;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A one-time link that still works. An invitation has a workspace and a role. */
public record Ticket(
        UUID id,
        String email,
        @Nullable UUID workspaceId,
        @Nullable Role role) {
    public UUID invitedTo() {
        return Objects.requireNonNull(workspaceId);
    }

    public Role invitedAs() {
        return Objects.requireNonNull(role);
    }

    public enum Kind {
        SETUP(Duration.ofDays(7)),
        INVITATION(Duration.ofDays(7)),
        RESET(Duration.ofDays(1));

        final Duration life;

        Kind(Duration life) {
            this.life = life;
        }

        /** In the table, and as the dashboard's route. */
        String publicName() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
