package io.hopcount.command.link;

import io.hopcount.schemas.link.Address;
import io.hopcount.schemas.link.LinkState;
import org.jspecify.annotations.Nullable;

/** Why a command changed nothing. */
public sealed interface Refusal extends Outcome {
    /** A sentence for a person. */
    String detail();

    default @Nullable String field() {
        return null;
    }

    record Invalid(String field, String detail) implements Refusal {}

    record NotFound(String detail) implements Refusal {}

    /** @param holder the link that has the code, if it is in the caller's workspace */
    record CodeTaken(Address address, @Nullable LinkState holder) implements Refusal {
        @Override
        public String detail() {
            return "The code \"" + address.code() + "\" is taken on this domain. Codes that differ only in case count"
                    + " as the same.";
        }

        @Override
        public String field() {
            return "code";
        }
    }

    record StaleVersion(long current) implements Refusal {
        @Override
        public String detail() {
            return "The link has changed since it was read. It is now at version " + current + ".";
        }
    }

    record TakenDown() implements Refusal {
        @Override
        public String detail() {
            return "This link was taken down. Only the instance's administrators can undo that.";
        }
    }
}
