package io.hopcount.command.domain;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.net.IDN;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DomainsIT {
    private static final String URL = "https://example.com/";

    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();
    private final String unique = "d" + UUID.randomUUID().toString().substring(0, 8);

    @Test
    void aDomainHasItsOwnCodes() {
        String name = "bücher." + unique + ".example";
        String host = IDN.toASCII(name);
        assertThat(register(name, api).expect(201).text("domain")).isEqualTo(host);

        Answer link = api.post("/links", Map.of("url", URL + "own", "code", unique, "domain", name))
                .expect(201);
        api.post("/links", Map.of("url", URL + "default", "code", unique)).expect(201);

        assertThat(link.text("shortUrl")).isEqualTo("http://" + host + "/" + unique);
        assertThat(stack.visitor().withHost(host).get("/" + unique).location()).isEqualTo(URL + "own");
        assertThat(stack.visitor().get("/" + unique).location()).isEqualTo(URL + "default");
        assertThat(api.get("/links?domain=" + URLEncoder.encode(name, StandardCharsets.UTF_8))
                        .json()
                        .findValuesAsString("url"))
                .containsExactly(URL + "own");
        assertThat(api.get("/links?code=" + unique).json().get("items")).hasSize(2);
        assertThat(api.get("/domains").json().get("items")).hasSize(2);
        api.post("/links", Map.of("url", "https://" + name + "/x")).expect(400);
        stack.newWorkspace().post("/links", Map.of("url", URL, "domain", name)).expect(400);
    }

    @Test
    void onlyTheInstancesAdministratorsRegisterAndOnlyHostNames() {
        String host = unique + ".example";
        api.post("/domains", Map.of("domain", host)).expect(403);
        api.send("PUT", "/domains/localhost", Map.of("rootUrl", URL)).expect(403);
        register(host + "/path", api).expect(400);
        register("localhost", api).expect(409);
        stack.api()
                .post("/domains", Map.of("domain", host, "notFoundUrl", "https://" + host + "/404"))
                .expect(400);
    }

    @Test
    void aRemovedDomainKeepsItsLinksForItsWorkspace() {
        String host = unique + ".example";
        Api other = stack.newWorkspace();
        register(host, api).expect(201);
        String code = api.post("/links", Map.of("url", URL, "domain", host)).text("code");
        assertThat(api.send("PUT", "/domains/" + host, Map.of("rootUrl", "example.org"))
                        .expect(200)
                        .text("rootUrl"))
                .isEqualTo("https://example.org");
        other.delete("/domains/" + host).expect(404);

        api.delete("/domains/" + host).expect(204);

        api.post("/links", Map.of("url", URL + "2", "domain", host)).expect(400);
        register(host, other).expect(409);
        register(host, api).expect(201);
        assertThat(api.get("/links?code=" + code).json().get("items")).hasSize(1);
    }

    private Answer register(String domain, Api workspace) {
        return stack.api().post("/domains", Map.of("domain", domain, "workspaceId", workspace.workspaceId()));
    }
}
