package io.hopcount.command.expiry;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import jakarta.validation.Valid;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/link-policy")
class LinkPolicyController {
    private final JdbcClient jdbc;

    LinkPolicyController(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Shows when the workspace's links expire as idle, and when they are purged. */
    @GetMapping
    LinkPolicy getLinkPolicy(@AuthenticationPrincipal Caller caller) {
        caller.require(Scope.LINKS_READ);
        return jdbc.sql("select * from command.link_policies where workspace_id = ?")
                .param(caller.workspaceId())
                .query(LinkPolicy.class)
                .optional()
                .orElse(LinkPolicy.DEFAULT);
    }

    /** Replaces the policy. It applies to existing links too, within an hour. */
    @PutMapping
    LinkPolicy setLinkPolicy(@AuthenticationPrincipal Caller caller, @Valid @RequestBody LinkPolicy policy) {
        caller.require(Scope.ADMIN);
        jdbc.sql("""
                        insert into command.link_policies values (?, ?, ?, ?)
                        on conflict (workspace_id) do update
                        set idle_days = excluded.idle_days, purge_expired_after_days = excluded.purge_expired_after_days,
                            purge_deleted_after_days = excluded.purge_deleted_after_days""")
                .params(caller.workspaceId(), policy.idleDays())
                .param(policy.purgeExpiredAfterDays())
                .param(policy.purgeDeletedAfterDays())
                .update();
        return policy;
    }
}
