package io.hopcount.command.destination;

/** A {@link Destination}, or the reason why the text is none. */
public sealed interface ParsedDestination permits Destination, ParsedDestination.Refused {

    /** @param cause a sentence for the person who typed the URL */
    record Refused(String cause) implements ParsedDestination {}
}
