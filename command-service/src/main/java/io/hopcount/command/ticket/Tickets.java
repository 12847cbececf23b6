package io.hopcount.command.ticket;

import io.hopcount.access.AppAddress;
import io.hopcount.access.Caller;
import io.hopcount.access.Role;
import io.hopcount.access.Secrets;
import io.hopcount.problems.ApiProblem;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The view {@code live_tickets} says which links still work. */
@Repository
public class Tickets {
    private final JdbcClient jdbc;
    private final AppAddress app;

    public Tickets(JdbcClient jdbc, AppAddress app) {
        this.jdbc = jdbc;
        this.app = app;
    }

    public OneTimeLink setup() {
        return issue(Ticket.Kind.SETUP, null, "", null, null);
    }

    /** Replaces an earlier invitation of that email to that workspace. */
    public OneTimeLink invitation(Caller maker, UUID workspaceId, String email, Role role) {
        jdbc.sql("delete from command.tickets where kind = 'invitation' and workspace_id = ? and email = ?")
                .params(workspaceId, email)
                .update();
        return issue(Ticket.Kind.INVITATION, maker, email, workspaceId, role);
    }

    /**
     * @param maker null for the operator
     * @param ownersWorkspace null unless it is made by the right of a workspace's owner
     */
    public OneTimeLink reset(@Nullable Caller maker, @Nullable UUID ownersWorkspace, String email) {
        dropResets(email);
        return issue(Ticket.Kind.RESET, maker, email, ownersWorkspace, null);
    }

    public void dropResets(String email) {
        jdbc.sql("delete from command.tickets where kind = 'reset' and email = ?")
                .param(email)
                .update();
    }

    public Ticket find(Ticket.Kind kind, String token) {
        return jdbc.sql("""
                        select id, email, workspace_id, upper(role) as role
                        from command.live_tickets where kind = ? and hash = ?""")
                .params(kind.publicName(), Secrets.hash(token))
                .query(Ticket.class)
                .optional()
                .orElseThrow(Tickets::gone);
    }

    /** Uses the link up, unless the surrounding transaction rolls back. Of two at once, one fails. */
    public Ticket redeem(Ticket.Kind kind, String token) {
        Ticket ticket = find(kind, token);
        if (jdbc.sql("delete from command.tickets where id = ?")
                        .param(ticket.id())
                        .update()
                == 0) {
            throw gone();
        }
        return ticket;
    }

    private OneTimeLink issue(
            Ticket.Kind kind, @Nullable Caller maker, String email, @Nullable UUID workspaceId, @Nullable Role role) {
        if (maker != null) {
            maker.requireLasting();
        }
        jdbc.sql("delete from command.tickets where expires_at < now()").update();
        String token = Secrets.generate();
        String url = app.linkWithToken("/" + kind.publicName(), token);
        return jdbc.sql("""
                        insert into command.tickets (hash, kind, workspace_id, email, role, issued_by, expires_at)
                        values (?, ?, ?, ?, ?, ?, now() + ?::interval)
                        returning id, expires_at""")
                .param(Secrets.hash(token))
                .param(kind.publicName())
                .param(workspaceId)
                .param(email)
                .param(role == null ? null : role.publicName())
                .param(maker == null ? null : maker.credential().id())
                .param(kind.life.toString())
                .query((row, number) -> new OneTimeLink(
                        row.getObject("id", UUID.class),
                        url,
                        row.getTimestamp("expires_at").toInstant()))
                .single();
    }

    private static ApiProblem gone() {
        return new ApiProblem(
                HttpStatus.GONE, "token", "This link has been used, has expired or was withdrawn. Ask for a new one.");
    }
}
