package io.hopcount.command.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.command.input.Commands;
import io.hopcount.command.input.SentFields;
import io.hopcount.command.input.Texts;
import io.hopcount.command.link.LinkCommand;
import io.hopcount.command.link.LinkRequest;
import io.hopcount.command.store.LinkStore;
import io.hopcount.problems.ApiProblem;
import io.hopcount.schemas.link.Usage;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class BulkController {
    private final Commands commands;
    private final LinkStore store;
    private final LinkAnswers answers;

    enum BulkAction {
        @JsonProperty("edit")
        EDIT,
        @JsonProperty("enable")
        ENABLE,
        @JsonProperty("disable")
        DISABLE,
        @JsonProperty("archive")
        ARCHIVE,
        @JsonProperty("unarchive")
        UNARCHIVE,
        @JsonProperty("addTags")
        ADD_TAGS,
        @JsonProperty("removeTags")
        REMOVE_TAGS,
        @JsonProperty("delete")
        DELETE,
        @JsonProperty("restore")
        RESTORE,
        @JsonProperty("revive")
        REVIVE,
        @JsonProperty("purge")
        PURGE
    }

    /**
     * @param tags for addTags and removeTags
     * @param patch for edit
     */
    record BulkChange(
            @NotNull @Size(max = LinkResults.MAX_ITEMS, message = "can hold at most {max} links")
            List<@NotNull UUID> ids,

            @NotNull BulkAction action,
            @Nullable List<String> tags,
            @Nullable SentFields patch) {}

    BulkController(Commands commands, LinkStore store, LinkAnswers answers) {
        this.commands = commands;
        this.store = store;
        this.answers = answers;
    }

    /** Does one thing to up to 1,000 links. One that is refused does not stop the others. */
    @PostMapping("/api/v1/links/bulk")
    LinkResults changeLinks(@AuthenticationPrincipal Caller caller, @Valid @RequestBody BulkChange change) {
        caller.require(change.action() == BulkAction.PURGE ? Scope.ADMIN : Scope.LINKS_WRITE);
        Function<UUID, LinkCommand> command = commandFor(caller, change);
        return new LinkResults(answers.linksOrProblems(store.execute(change.ids().stream()
                .map(id -> new LinkRequest(caller.workspaceId(), caller.actor(), id, null, command.apply(id)))
                .toList())));
    }

    private Function<UUID, LinkCommand> commandFor(Caller caller, BulkChange change) {
        return switch (change.action()) {
            case EDIT -> same(commands.edit(caller.workspaceId(), patch(change)));
            case ENABLE, DISABLE -> same(LinkCommand.Edit.enabled(change.action() == BulkAction.ENABLE));
            case ARCHIVE, UNARCHIVE -> same(LinkCommand.Edit.archived(change.action() == BulkAction.ARCHIVE));
            case ADD_TAGS -> same(new LinkCommand.Retag(List.of(), tags(change)));
            case REMOVE_TAGS -> same(new LinkCommand.Retag(tags(change), List.of()));
            case DELETE -> same(new LinkCommand.Delete());
            case RESTORE -> same(new LinkCommand.Restore());
            case PURGE -> same(new LinkCommand.Purge());
            case REVIVE -> {
                Map<UUID, Usage> usage = answers.usage(change.ids());
                yield id -> new LinkCommand.Revive(
                        usage.getOrDefault(id, Usage.NONE).used());
            }
        };
    }

    private static Function<UUID, LinkCommand> same(LinkCommand command) {
        return id -> command;
    }

    private static SentFields patch(BulkChange change) {
        if (change.patch() == null || change.patch().isNull()) {
            throw ApiProblem.invalid("patch", "This action needs a patch.");
        }
        return change.patch();
    }

    private static List<String> tags(BulkChange change) {
        if (change.tags() == null) {
            throw ApiProblem.invalid("tags", "This action needs tags.");
        }
        return Texts.tags("tags", change.tags());
    }
}
