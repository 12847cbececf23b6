package io.hopcount.command.link;

import io.hopcount.schemas.link.LinkState;

/** What came of one request. */
public sealed interface Outcome permits Outcome.Accepted, Refusal {

    record Accepted(LinkState link, Effect effect) implements Outcome {}

    enum Effect {
        CREATED,
        CHANGED,
        /** The link was already as asked; or, for a create, an existing link was reused. */
        NONE
    }

    default Accepted orThrow() {
        if (this instanceof Accepted accepted) {
            return accepted;
        }
        throw new Refused((Refusal) this);
    }
}
