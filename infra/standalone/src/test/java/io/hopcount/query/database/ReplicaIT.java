package io.hopcount.query.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hopcount.query.redirect.TestLink;
import io.hopcount.query.stats.sql.Snapshots;
import io.hopcount.standalone.servers.PostgresReplica;
import io.hopcount.testing.Api;
import io.hopcount.testing.Metrics;
import io.hopcount.testing.QueryNode;
import io.hopcount.testing.Stack;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class ReplicaIT {
    private static final Stack STACK = Stack.shared();
    private static PostgresReplica replica;
    private static QueryNode node;

    private final Api api = STACK.newWorkspace();

    @BeforeAll
    static void startTheNodeBeforeItsReplica(@TempDir Path folder) throws Exception {
        assumeTrue(Files.exists(STACK.dataDir().resolve("postgres")), "Postgres is not embedded");
        replica = new PostgresReplica(STACK, folder);
        node = STACK.startQueryNode(Map.of("hopcount.replica.url", replica.url()));
        STACK.api().at(node).get("/links?limit=1").expect(200);
        replica.start();
    }

    @AfterAll
    static void stop() throws Exception {
        if (node != null) {
            node.close();
        }
        if (replica != null) {
            replica.close();
        }
    }

    @BeforeEach
    void awaitTheReplicasUse() {
        await().until(() -> node.bean(Snapshots.class).read(Duration.ofSeconds(30), ReplicaIT::isOnReplica));
    }

    @Test
    void listsAndStatisticsComeFromTheReplicaAndHaveEveryWriteBeforeThem() {
        for (int i = 0; i < 5; i++) {
            assertThatANewLinkAndItsClickAreSeen();
        }
        for (String path : List.of("/links?q=landing", "/exports/links", "/stats?groupBy=link,country")) {
            await().until(() -> {
                double before = readsOnReplica();
                api.at(node).get(path).expect(200);
                return readsOnReplica() > before;
            });
        }
    }

    @Test
    void aReplicaThatIsBehindIsPassedOver() {
        replica.jdbc().sql("select pg_wal_replay_pause()").query().singleRow();
        try {
            await().until(() -> replica.jdbc()
                    .sql("select pg_get_wal_replay_pause_state() = 'paused'")
                    .query(Boolean.class)
                    .single());
            double before = readsOnReplica();
            assertThatANewLinkAndItsClickAreSeen();
            assertThat(readsOnReplica()).isEqualTo(before);
        } finally {
            replica.jdbc().sql("select pg_wal_replay_resume()").query().singleRow();
        }
    }

    @Test
    void aReplicaThatIsDownIsPassedOver() throws Exception {
        replica.stop();
        try {
            assertThatANewLinkAndItsClickAreSeen();
        } finally {
            replica.start();
        }
    }

    @Test
    void aReadThatRecoveryCancelsIsAnsweredByThePrimary() {
        STACK.jdbc().sql("create table public.in_the_way ()").update();
        JdbcClient jdbc = node.bean(JdbcClient.class);
        List<Boolean> runs = new ArrayList<>();

        await().until(() -> {
            runs.clear();
            return node.bean(Snapshots.class).read(Duration.ofSeconds(30), () -> {
                runs.add(isOnReplica());
                if (isOnReplica()) {
                    jdbc.sql("select from public.in_the_way").query().listOfRows();
                    STACK.jdbc().sql("drop table public.in_the_way").update();
                    jdbc.sql("select pg_sleep(20)").query().listOfRows();
                }
                return runs.get(0);
            });
        });

        assertThat(runs).containsExactly(true, false);
    }

    private void assertThatANewLinkAndItsClickAreSeen() {
        TestLink link = TestLink.create(api, Map.of());
        assertThat(api.at(node).get("/links").expect(200).body()).contains(link.id());

        STACK.visitor().get(link.path()).expect(302);
        link.awaitCounted(1, 1, 0);
        assertThat(api.at(node).get("/stats?link=" + link.id()).expect(200).text("clicks"))
                .isEqualTo("1");
    }

    private static boolean isOnReplica() {
        return node.bean(JdbcClient.class)
                .sql("select pg_is_in_recovery()")
                .query(Boolean.class)
                .single();
    }

    private static double readsOnReplica() {
        return Metrics.of(node).value("hopcount_replica_reads_total{server=\"replica\"}");
    }
}
