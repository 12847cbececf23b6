package io.hopcount.schemas.link;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A link after some number of its events.
 *
 * @param address the one it is shown under. It is among {@code codes}, unless a new link took it from this deleted one
 * @param reusable made without options, so the same URL sent again may be answered with it
 * @param activeSince when it was created here or last brought back; idle time never starts earlier
 * @param expiredAt when its expiry was recorded
 * @param purged its settings and history are erased; its URL is empty
 * @param takedownReason present while an instance administrator has it taken down
 */
public record LinkState(
        UUID id,
        UUID workspaceId,
        long version,
        Address address,
        List<HeldCode> codes,
        Settings settings,
        boolean enabled,
        boolean archived,
        boolean reusable,
        Instant createdAt,
        Instant updatedAt,
        Instant activeSince,
        @Nullable Instant expiredAt,
        @Nullable ExpiryCause expiryCause,
        @Nullable Instant deletedAt,
        boolean purged,
        @Nullable String takedownReason,
        @Nullable Origin origin) {

    public boolean deleted() {
        return deletedAt != null;
    }

    /** Whether the address is one of the link's, and not retired. */
    public boolean answersAt(Address candidate) {
        return codes.stream().anyMatch(code -> !code.retired() && code.address().equals(candidate));
    }

    public List<Address> aliases() {
        return codes.stream()
                .filter(code -> !code.retired() && !code.address().equals(address))
                .map(HeldCode::address)
                .toList();
    }
}
