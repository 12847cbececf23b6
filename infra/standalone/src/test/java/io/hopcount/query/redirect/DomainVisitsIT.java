package io.hopcount.query.redirect;

import static io.hopcount.query.redirect.TestLink.URL;
import static io.hopcount.query.redirect.TestLink.unique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import io.hopcount.testing.Visitor;
import java.net.IDN;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DomainVisitsIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();

    @Test
    void oneCodeOnTwoDomainsIsTwoLinks() {
        String a = unique("a") + ".example";
        String b = unique("bücher") + ".example";
        Visitor onA = register(a);
        Visitor onB = register(b);
        TestLink first = TestLink.create(api, Map.of("domain", a, "code", "x"));
        TestLink second = TestLink.create(api, Map.of("domain", b, "code", "x"));
        for (int visit = 0; visit < 5; visit++) {
            (visit < 2 ? onA : onB).get("/x").expect(302);
        }
        first.awaitCounted(2, 1, 0);
        second.awaitCounted(3, 1, 0);

        first.edit(Map.of("url", URL + "/moved"));
        await().until(() -> onA.get("/x").location().equals(URL + "/moved"));
        assertThat(onB.get("/x").location()).isEqualTo(URL);
    }

    @Test
    void aDomainHasItsOwnAnswersUntilItIsRemoved() {
        String host = unique("own") + ".example";
        Visitor visitor = register(host).withHost(host.toUpperCase(Locale.ROOT) + ".:443");
        TestLink onDefaultDomain = TestLink.create(api, Map.of());
        visitor.get("/").expect(404);
        visitor.get(onDefaultDomain.path()).expect(404);
        stack.visitor()
                .withHost("unregistered.example")
                .get(onDefaultDomain.path())
                .expect(302);

        api.send("PUT", "/domains/" + host, Map.of("rootUrl", URL + "/home", "notFoundUrl", URL + "/lost"))
                .expect(200);
        await().until(() -> (URL + "/home").equals(visitor.get("/").location()));
        assertThat(visitor.get("/nothing").expect(302).location()).isEqualTo(URL + "/lost");

        api.delete("/domains/" + host).expect(204);
        await().until(() -> visitor.get(onDefaultDomain.path()).status() == 410);
    }

    private Visitor register(String domain) {
        stack.api()
                .post("/domains", Map.of("domain", domain, "workspaceId", api.workspaceId()))
                .expect(201);
        Visitor visitor = stack.visitor().withHost(IDN.toASCII(domain));
        TestLink probe = TestLink.create(api, Map.of("domain", domain));
        await().until(() -> visitor.get(probe.path()).status() == 302);
        return visitor;
    }
}
