package io.hopcount.command.person;

import io.hopcount.access.AppAddress;
import io.hopcount.access.Secrets;
import io.hopcount.access.caller.Callers;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A session is a random token in a cookie and its hash in Postgres, so every node knows it and any can end it. */
@Component
public class Sessions {
    private static final Duration LIFE = Duration.ofDays(14);

    private final JdbcClient jdbc;
    private final AppAddress app;
    private final Callers callers;

    Sessions(JdbcClient jdbc, AppAddress app, Callers callers) {
        this.jdbc = jdbc;
        this.app = app;
        this.callers = callers;
    }

    /** The token is always new, whatever cookie the browser came with. */
    public void start(UUID personId, HttpServletRequest request, HttpServletResponse response) {
        dropCurrent(request);
        String token = Secrets.generate();
        jdbc.sql("insert into command.sessions (hash, person_id, expires_at) values (?, ?, now() + ?::interval)")
                .params(Secrets.hash(token), personId, LIFE.toString())
                .update();
        app.setCookie(response, AppAddress.SESSION_COOKIE, token, LIFE);
    }

    public void end(HttpServletRequest request, HttpServletResponse response) {
        dropCurrent(request);
        app.removeCookie(response, AppAddress.SESSION_COOKIE);
    }

    public void endAll(UUID personId) {
        jdbc.sql("delete from command.sessions where person_id = ?")
                .param(personId)
                .update();
        callers.forget();
    }

    /** Sweeps out the expired sessions on the way. */
    private void dropCurrent(HttpServletRequest request) {
        Optional<String> current = app.cookie(request, AppAddress.SESSION_COOKIE);
        jdbc.sql("delete from command.sessions where hash = ? or expires_at < now()")
                .param(current.map(Secrets::hash).orElse(""))
                .update();
        current.ifPresent(token -> callers.forget());
    }
}
