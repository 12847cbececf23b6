package io.hopcount.command.workspace;

import io.hopcount.access.Caller;
import io.hopcount.command.key.Keys;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class WorkspaceController {
    record WorkspaceName(@NotBlank @Size(max = 100) String name) {}

    record CreatedWorkspace(UUID id, String key) {}

    private final JdbcClient jdbc;
    private final Keys keys;

    WorkspaceController(JdbcClient jdbc, Keys keys) {
        this.jdbc = jdbc;
        this.keys = keys;
    }

    @PostMapping("/api/v1/workspaces")
    @ResponseStatus(HttpStatus.CREATED)
    @Transactional
    CreatedWorkspace createWorkspace(@AuthenticationPrincipal Caller caller, @Valid @RequestBody WorkspaceName body) {
        caller.requireInstanceAdmin();
        UUID id = jdbc.sql("insert into command.workspaces (name) values (?) returning id")
                .param(body.name().strip())
                .query(UUID.class)
                .single();
        return new CreatedWorkspace(id, keys.issueFirst(id, caller.actor()));
    }
}
