package io.hopcount.command.workspace;

import io.hopcount.access.Caller;
import io.hopcount.access.Credential;
import io.hopcount.access.Role;
import io.hopcount.access.Scope;
import io.hopcount.command.key.Keys;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.UUID;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
class WorkspaceController {
    record WorkspaceName(@NotBlank @Size(max = 100) String name) {}

    /**
     * A new workspace.
     *
     * @param key its first key, with the scope `admin`; shown only here
     */
    record CreatedWorkspace(UUID id, String key) {}

    private final Workspaces workspaces;
    private final Members members;
    private final Keys keys;

    WorkspaceController(Workspaces workspaces, Members members, Keys keys) {
        this.workspaces = workspaces;
        this.members = members;
        this.keys = keys;
    }

    /** Make a workspace. For the instance's administrators. A person who makes one is its owner. */
    @PostMapping("/workspaces")
    @ResponseStatus(HttpStatus.CREATED)
    @Transactional
    CreatedWorkspace createWorkspace(@AuthenticationPrincipal Caller caller, @Valid @RequestBody WorkspaceName body) {
        caller.requireInstanceAdmin();
        UUID id = workspaces.create(body.name());
        if (caller.credential() instanceof Credential.Person person) {
            members.add(id, person.id(), Role.OWNER);
        }
        return new CreatedWorkspace(id, keys.issueFirst(id, caller));
    }

    /** List every workspace. For the instance's administrators; `GET /me` has a person's own. */
    @GetMapping("/workspaces")
    Listing<Workspace> listWorkspaces(@AuthenticationPrincipal Caller caller, @Valid @ParameterObject Paging paging) {
        caller.requireInstanceAdmin();
        return workspaces.list(paging);
    }

    /** Rename the current workspace. Needs `admin`. */
    @PatchMapping("/workspace")
    Workspace renameWorkspace(@AuthenticationPrincipal Caller caller, @Valid @RequestBody WorkspaceName body) {
        caller.require(Scope.ADMIN);
        workspaces.rename(caller.workspaceId(), body.name());
        return workspaces.get(caller.workspaceId());
    }
}
