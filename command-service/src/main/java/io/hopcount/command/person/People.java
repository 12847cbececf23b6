package io.hopcount.command.person;

import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.problems.ApiProblem;
import java.util.Optional;
import java.util.UUID;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
public class People {
    private static final String SELECT = """
            select id, email, name, instance_admin, password_hash is not null as has_password,
                   oidc_subject is not null as has_single_sign_on, email as sort_key
            from command.people
            """;

    private final JdbcClient jdbc;

    public People(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Person get(UUID id) {
        return find("id = ?", id).orElseThrow(() -> ApiProblem.notFound("No person has this id."));
    }

    public Optional<Person> byEmail(String email) {
        return find("email = ?", Person.canonical(email));
    }

    public Optional<Person> byIdentity(String issuer, String subject) {
        return find("oidc_issuer = ? and oidc_subject = ?", issuer, subject);
    }

    public Optional<Person> firstAdministrator() {
        return find("instance_admin order by created_at limit 1");
    }

    Listing<Person> list(Paging paging) {
        return paging.fetch(jdbc, DataClassRowMapper.newInstance(Person.class), SELECT);
    }

    public UUID create(String email, String name) {
        return jdbc.sql("insert into command.people (email, name) values (?, ?) on conflict do nothing returning id")
                .params(Person.canonical(email), name.strip())
                .query(UUID.class)
                .optional()
                .orElseThrow(() -> ApiProblem.conflict("email", "An account with this email exists already."));
    }

    public void rename(UUID id, String name) {
        update(id, "name = ?", name.strip());
    }

    public void setInstanceAdmin(UUID id, boolean instanceAdmin) {
        update(id, "instance_admin = ?", instanceAdmin);
    }

    public void connect(UUID id, String issuer, String subject) {
        try {
            update(id, "oidc_issuer = ?, oidc_subject = ?", issuer, subject);
        } catch (DuplicateKeyException e) {
            throw ApiProblem.conflict(null, "This identity belongs to another account.");
        }
    }

    public void disconnect(UUID id) {
        update(id, "oidc_issuer = null, oidc_subject = null");
    }

    void delete(UUID id) {
        jdbc.sql("delete from command.people where id = ?").param(id).update();
    }

    /** Until the transaction ends, no other can change who the instance's administrators are. */
    public void lockAdministrators() {
        jdbc.sql("select id from command.workspaces where is_first for no key update")
                .query(UUID.class)
                .single();
    }

    private Optional<Person> find(String condition, Object... parameters) {
        return jdbc.sql(SELECT + "where " + condition)
                .params(parameters)
                .query(Person.class)
                .optional();
    }

    private void update(UUID id, String assignments, Object... values) {
        jdbc.sql("update command.people set " + assignments + " where id = ?")
                .params(values)
                .param(id)
                .update();
    }
}
