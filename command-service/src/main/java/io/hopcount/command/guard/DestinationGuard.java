package io.hopcount.command.guard;

import io.hopcount.command.destination.Destination;
import java.util.Optional;

/** Every bean of this type is asked about every URL that is about to be stored. */
public interface DestinationGuard {
    /** A sentence that says why the destination is refused, if it is. */
    Optional<String> objection(Destination destination);
}
