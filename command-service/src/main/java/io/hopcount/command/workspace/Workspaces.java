package io.hopcount.command.workspace;

import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import java.util.UUID;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class Workspaces {
    private final JdbcClient jdbc;

    Workspaces(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Workspace get(UUID id) {
        return jdbc.sql("select id, name from command.workspaces where id = ?")
                .param(id)
                .query(Workspace.class)
                .optional()
                .orElseThrow(() -> ApiProblem.notFound("No workspace has this id."));
    }

    public UUID first() {
        return jdbc.sql("select id from command.workspaces where is_first")
                .query(UUID.class)
                .single();
    }

    Listing<Workspace> list(Paging paging) {
        return paging.fetch(
                jdbc,
                DataClassRowMapper.newInstance(Workspace.class),
                "select id, name, lower(name) || ' ' || id as sort_key from command.workspaces");
    }

    UUID create(String name) {
        return jdbc.sql("insert into command.workspaces (name) values (?) returning id")
                .param(name.strip())
                .query(UUID.class)
                .single();
    }

    void rename(UUID id, String name) {
        jdbc.sql("update command.workspaces set name = ? where id = ?")
                .params(name.strip(), id)
                .update();
    }
}
