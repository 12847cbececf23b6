package io.hopcount.command.workspace;

import io.hopcount.access.Role;
import io.hopcount.access.caller.Callers;
import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class Members {
    private static final String SELECT = """
            select p.id, p.email, p.name, upper(m.role) as role, m.joined_at, p.email as sort_key,
                   exists (select from command.resettable_by_owner r where r.email = p.email) as resettable
            from command.memberships m join command.people p on p.id = m.person_id
            where m.workspace_id = ?
            """;

    private final JdbcClient jdbc;
    private final Callers callers;

    Members(JdbcClient jdbc, Callers callers) {
        this.jdbc = jdbc;
        this.callers = callers;
    }

    /** Someone who is a member already keeps their role. */
    public void add(UUID workspaceId, UUID personId, Role role) {
        jdbc.sql(
                        "insert into command.memberships (workspace_id, person_id, role) values (?, ?, ?) on conflict do nothing")
                .params(workspaceId, personId, role.publicName())
                .update();
        callers.forget();
    }

    public List<Membership> of(UUID personId) {
        return jdbc.sql("""
                        select w.id, w.name, upper(m.role) as role
                        from command.memberships m join command.workspaces w on w.id = m.workspace_id
                        where m.person_id = ? order by m.joined_at, w.id""")
                .param(personId)
                .query((row, number) -> new Membership(
                        row.getObject("id", UUID.class), row.getString("name"), Role.named(row.getString("role"))))
                .list();
    }

    Listing<Member> list(UUID workspaceId, Paging paging) {
        return paging.fetch(jdbc, DataClassRowMapper.newInstance(Member.class), SELECT, workspaceId);
    }

    Member get(UUID workspaceId, UUID personId) {
        return jdbc.sql(SELECT + "and p.id = ?")
                .params(workspaceId, personId)
                .query(Member.class)
                .optional()
                .orElseThrow(() -> ApiProblem.notFound("This workspace has no member with this id."));
    }

    boolean includes(UUID workspaceId, String email) {
        return jdbc.sql("select exists (" + SELECT + "and p.email = ?)")
                .params(workspaceId, email)
                .query(Boolean.class)
                .single();
    }

    void setRole(UUID workspaceId, UUID personId, Role role) {
        keepingAnOwner(
                workspaceId,
                personId,
                jdbc.sql("update command.memberships set role = ? where workspace_id = ? and person_id = ?")
                        .params(role.publicName(), workspaceId, personId));
    }

    void remove(UUID workspaceId, UUID personId) {
        keepingAnOwner(
                workspaceId,
                personId,
                jdbc.sql("delete from command.memberships where workspace_id = ? and person_id = ?")
                        .params(workspaceId, personId));
    }

    /** The lock stops two owners from each leaving in the belief that the other stays. Needs a transaction. */
    private void keepingAnOwner(UUID workspaceId, UUID personId, JdbcClient.StatementSpec change) {
        jdbc.sql("select id from command.workspaces where id = ? for no key update")
                .param(workspaceId)
                .query(UUID.class)
                .single();
        boolean wasOwner = get(workspaceId, personId).role() == Role.OWNER;
        change.update();
        boolean hasOwner = jdbc.sql("select exists (" + SELECT + "and m.role = 'owner')")
                .param(workspaceId)
                .query(Boolean.class)
                .single();
        if (wasOwner && !hasOwner) {
            throw ApiProblem.conflict(null, "This is the workspace's last owner. Make another owner first.");
        }
        callers.forget();
    }
}
