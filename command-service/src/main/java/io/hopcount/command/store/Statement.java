package io.hopcount.command.store;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.springframework.jdbc.core.simple.JdbcClient;

/** @param empty it is about no rows, and need not run */
record Statement(String sql, List<Object> parameters, boolean empty) {

    /** One statement, and so one round trip, that makes all these changes. None of them sees another's. */
    static Statement together(Statement... changes) {
        var sql = new StringJoiner(", ", "with ", " select");
        List<Object> parameters = new ArrayList<>();
        for (Statement change : changes) {
            if (!change.empty) {
                sql.add("change" + parameters.size() + " as (" + change.sql + ")");
                parameters.addAll(change.parameters);
            }
        }
        return new Statement(sql.toString(), parameters, parameters.isEmpty());
    }

    Statement between(String before, String after) {
        return new Statement(before + sql + after, parameters, empty);
    }

    Statement followedBy(String clause) {
        return between("", " " + clause);
    }

    JdbcClient.StatementSpec on(JdbcClient jdbc) {
        return jdbc.sql(sql).params(parameters);
    }

    /** Returns how many rows it changed. */
    int update(JdbcClient jdbc) {
        return empty ? 0 : on(jdbc).update();
    }
}
