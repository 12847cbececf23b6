package io.hopcount.schemas.link;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happened to a link. Stored events are never rewritten, so a field may be added but not changed. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = LinkEvent.Created.class, name = "created"),
    @JsonSubTypes.Type(value = LinkEvent.Edited.class, name = "edited"),
    @JsonSubTypes.Type(value = LinkEvent.Renamed.class, name = "renamed"),
    @JsonSubTypes.Type(value = LinkEvent.AliasAdded.class, name = "aliasAdded"),
    @JsonSubTypes.Type(value = LinkEvent.AliasRemoved.class, name = "aliasRemoved"),
    @JsonSubTypes.Type(value = LinkEvent.CodeSurrendered.class, name = "codeSurrendered"),
    @JsonSubTypes.Type(value = LinkEvent.Disabled.class, name = "disabled"),
    @JsonSubTypes.Type(value = LinkEvent.Enabled.class, name = "enabled"),
    @JsonSubTypes.Type(value = LinkEvent.Archived.class, name = "archived"),
    @JsonSubTypes.Type(value = LinkEvent.Unarchived.class, name = "unarchived"),
    @JsonSubTypes.Type(value = LinkEvent.Expired.class, name = "expired"),
    @JsonSubTypes.Type(value = LinkEvent.Revived.class, name = "revived"),
    @JsonSubTypes.Type(value = LinkEvent.Deleted.class, name = "deleted"),
    @JsonSubTypes.Type(value = LinkEvent.Restored.class, name = "restored"),
    @JsonSubTypes.Type(value = LinkEvent.TakenDown.class, name = "takenDown"),
    @JsonSubTypes.Type(value = LinkEvent.Reinstated.class, name = "reinstated"),
    @JsonSubTypes.Type(value = LinkEvent.Purged.class, name = "purged")
})
public sealed interface LinkEvent {

    /** @param codes the first is the link's address, and the others are aliases */
    record Created(
            List<HeldCode> codes,
            Settings settings,
            boolean enabled,
            boolean archived,
            boolean reusable,
            @Nullable Origin origin)
            implements LinkEvent {}

    /**
     * @param changed the fields that differ, by their names in the API
     * @param revertedTo the version that these settings were taken from, if the link went back to one
     */
    record Edited(
            List<String> changed,
            Settings before,
            Settings after,
            @Nullable Long revertedTo) implements LinkEvent {}

    /** The old address stays, as an alias. */
    record Renamed(Address from, Address to, boolean generated) implements LinkEvent {}

    record AliasAdded(Address alias) implements LinkEvent {}

    record AliasRemoved(Address alias) implements LinkEvent {}

    /** Another link of the workspace took a code that this one no longer used. */
    record CodeSurrendered(Address address) implements LinkEvent {}

    record Disabled() implements LinkEvent {}

    record Enabled() implements LinkEvent {}

    record Archived() implements LinkEvent {}

    record Unarchived() implements LinkEvent {}

    record Expired(ExpiryCause cause) implements LinkEvent {}

    record Revived() implements LinkEvent {}

    record Deleted() implements LinkEvent {}

    record Restored() implements LinkEvent {}

    record TakenDown(String reason) implements LinkEvent {}

    record Reinstated() implements LinkEvent {}

    /** Replaces all earlier events, so it carries the little that is kept. */
    record Purged(Address address, List<HeldCode> codes, Instant createdAt, boolean takenDown) implements LinkEvent {}
}
