package io.hopcount.command.api;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.command.input.Texts;
import io.hopcount.command.link.LinkCommand;
import io.hopcount.command.store.Sweeps;
import java.util.List;
import java.util.Map;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A tag is only a word on links, so each of these is an edit of every link that has it. */
@RestController
@RequestMapping("/api/v1/tags")
class TagController {
    private static final String TAGGED = """
            select id, workspace_id, null::bigint as version from command.links
            where workspace_id = :workspace and tags <> '{}' and tags @> array[:tag]::text[]""";

    private final Sweeps sweeps;

    record TagRename(String from, String to) {}

    /** @param links how many were changed, deleted ones included */
    record RetaggedLinks(long links) {}

    TagController(Sweeps sweeps) {
        this.sweeps = sweeps;
    }

    /** Renames a tag on every link. Renaming it to another tag merges the two. */
    @PostMapping("/rename")
    RetaggedLinks renameTag(@AuthenticationPrincipal Caller caller, @RequestBody TagRename rename) {
        caller.require(Scope.LINKS_WRITE);
        return replace(caller, Texts.tag("from", rename.from()), List.of(Texts.tag("to", rename.to())));
    }

    /** Takes a tag off every link. */
    @DeleteMapping
    RetaggedLinks removeTag(@AuthenticationPrincipal Caller caller, @RequestParam String tag) {
        caller.require(Scope.LINKS_WRITE);
        return replace(caller, Texts.tag("tag", tag), List.of());
    }

    private RetaggedLinks replace(Caller caller, String tag, List<String> replacement) {
        return new RetaggedLinks(sweeps.run(
                TAGGED,
                Map.of("workspace", caller.workspaceId(), "tag", tag),
                caller.actor(),
                new LinkCommand.Retag(List.of(tag), replacement)));
    }
}
