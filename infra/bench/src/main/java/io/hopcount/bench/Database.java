package io.hopcount.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import javax.sql.DataSource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The running instance's embedded Postgres, for what the API does not tell. */
record Database(Path data) {
    DataSource source() throws IOException {
        Properties kept =
                PropertiesLoaderUtils.loadProperties(new FileSystemResource(data.resolve("servers.properties")));
        return new DriverManagerDataSource(
                "jdbc:postgresql://127.0.0.1:" + kept.getProperty("postgres.port") + "/hopcount?sslmode=disable",
                "hopcount",
                kept.getProperty("postgres.password"));
    }

    JdbcClient.StatementSpec sql(String statement) throws IOException {
        return JdbcClient.create(source()).sql(statement);
    }

    long links() throws IOException {
        return rows("command.link_view");
    }

    long events() throws IOException {
        return rows("command.link_history_view");
    }

    long outbox() throws IOException {
        return rows("command.outbox");
    }

    /** Only imported links have tags, but for the one with a history. Thinning them first spares a large sort. */
    List<Link> sample(int count, int among) throws IOException {
        return sql("""
                        select id::text, code, url from command.link_view
                        where cardinality(tags) > 0 and code <> ? and random() < ? order by random() limit ?""")
                .params(Growth.OLD_CODE, 3.0 * count / among, count)
                .query((row, number) -> new Link(row.getString(1), row.getString(2), row.getString(3)))
                .list();
    }

    private long rows(String table) throws IOException {
        return sql("select count(*) from " + table).query(Long.class).single();
    }
}
