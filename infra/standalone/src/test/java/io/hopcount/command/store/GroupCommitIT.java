package io.hopcount.command.store;

import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionTemplate;

class GroupCommitIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();

    @Test
    void aCreateThatWaitsForALockDoesNotHoldUpTheNext() {
        var tagged = Map.of("url", "https://example.com/", "tags", List.of("locked"));
        api.post("/links", tagged).expect(201);

        var waiting = stack.bean(TransactionTemplate.class).execute(transaction -> {
            stack.jdbc()
                    .sql("update command.tags set links = links where workspace_id = ?")
                    .param(api.workspaceId())
                    .update();
            var create = CompletableFuture.supplyAsync(() -> api.post("/links", tagged));
            await().pollInSameThread()
                    .until(() -> stack.jdbc()
                            .sql(
                                    "select exists (select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid)))")
                            .query(Boolean.class)
                            .single());
            api.post("/links", Map.of("url", "https://example.com/next")).expect(201);
            return create;
        });

        waiting.join().expect(201);
    }
}
