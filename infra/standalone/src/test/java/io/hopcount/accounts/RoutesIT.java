package io.hopcount.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.hopcount.access.Secrets;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Calls every route in routes.txt as every kind of caller. */
class RoutesIT {
    private static final String ALL_SCOPES = "links:read links:write stats:read admin";

    private record Who(String name, Supplier<Api> api, Set<String> rights) {
        static Who with(String name, Supplier<Api> api, String rights) {
            return new Who(name, api, Set.of(("public any " + rights).split(" ")));
        }
    }

    private record Reply(int status, String body) {}

    private final Stack stack = Stack.shared();
    private final Api workspace = stack.newWorkspace();
    private final Belongings belongings = new Belongings(workspace);

    @Test
    void everyRouteIsInTheTable() throws IOException {
        Set<String> served = new TreeSet<>();
        stack.context()
                .getBean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .forEach((mapping, handler) -> {
                    for (String path : mapping.getPatternValues()) {
                        if (path.startsWith("/api")
                                && handler.getBeanType().getName().startsWith("io.hopcount")) {
                            assertThat(mapping.getMethodsCondition().getMethods())
                                    .as(path)
                                    .isNotEmpty();
                            mapping.getMethodsCondition()
                                    .getMethods()
                                    .forEach(method -> served.add(Route.signature(method.name(), path)));
                        }
                    }
                });
        assertThat(Route.all().stream().map(route -> Route.signature(route.method(), route.target())))
                .as("the lines of routes.txt")
                .hasSameElementsAs(served);
    }

    @TestFactory
    Stream<DynamicTest> eachRouteAdmitsExactlyThoseWhoMayCallIt() throws IOException {
        Api outsider = stack.newWorkspace();
        List<Who> callers = callers(outsider);
        return Route.all().stream()
                .map(route -> dynamicTest(route.method() + " " + route.target(), () -> {
                    Map<String, String> untouched = new HashMap<>();
                    for (Who who : callers) {
                        boolean admitted = route.admits(who.rights());
                        Reply reply = call(who.api().get(), route, admitted ? new HashMap<>() : untouched);
                        int refusal = who.rights().contains("any") ? 403 : 401;
                        assertThat(reply.status())
                                .as("%s as %s: %s", route, who.name(), reply)
                                .isEqualTo(admitted ? route.allowed() : refusal);
                    }
                    Reply reply = call(outsider, route, untouched);
                    assertThat(reply.status())
                            .as("%s from another workspace: %s", route, reply)
                            .isEqualTo(route.outsider());
                    assertThat(reply.body())
                            .as("%s from another workspace", route)
                            .doesNotContain(belongings.marker);
                }));
    }

    private List<Who> callers(Api otherWorkspace) {
        Map<String, String> made = new HashMap<>();
        belongings.fill("{link} {key} {invitation} {share} {member} {domain}", made);
        Api share = workspace.withKey(workspace
                .post("/shares", Map.of("link", made.get("link")))
                .expect(201)
                .text("token"));
        Api operator = key("admin");
        stack.jdbc()
                .sql("update command.api_keys set instance_admin = true where hash = ?")
                .param(Secrets.hash(operator.key()))
                .update();
        Supplier<Api> foreigner = session(otherWorkspace, "owner");
        List<Who> callers = new ArrayList<>(List.of(
                new Who("a stranger", () -> workspace.withKey(null), Set.of("public")),
                Who.with("a share link", () -> share, "share"),
                Who.with("a viewer", session(workspace, "viewer"), "person links:read stats:read"),
                Who.with("an editor", session(workspace, "editor"), "person links:read links:write stats:read"),
                Who.with("an owner", session(workspace, "owner"), "person " + ALL_SCOPES),
                Who.with("an instance administrator", () -> operator, "instance " + ALL_SCOPES),
                Who.with(
                        "another workspace's owner who names this one",
                        () -> foreigner
                                .get()
                                .withHeader(
                                        "X-Workspace", workspace.workspaceId().toString()),
                        "person")));
        for (String scope : ALL_SCOPES.split(" ", -1)) {
            Api key = key(scope);
            callers.add(Who.with("a key with " + scope, () -> key, scope.equals("admin") ? ALL_SCOPES : scope));
        }
        return callers;
    }

    private Api key(String scope) {
        return workspace.withKey(workspace
                .post("/keys", Map.of("name", scope, "scopes", List.of(scope)))
                .expect(201)
                .text("key"));
    }

    /** Signs in again after a route has signed it out. */
    private static Supplier<Api> session(Api owner, String role) {
        Browser browser = Browser.member(owner, role);
        String email = browser.email();
        return () -> {
            if (browser.get("/me").status() == 401) {
                browser.signIn(email, Browser.PASSWORD).expect(204);
            }
            return browser.api();
        };
    }

    private Reply call(Api api, Route route, Map<String, String> made) throws IOException {
        HttpResponse<InputStream> response = api.send(
                route.method(),
                belongings.fill(route.target(), made),
                belongings.fill(route.body(), made),
                BodyHandlers.ofInputStream());
        try (InputStream body = response.body()) {
            boolean endless =
                    response.headers().firstValue("Content-Type").orElse("").startsWith("text/event-stream");
            return new Reply(
                    response.statusCode(), endless ? "" : new String(body.readAllBytes(), StandardCharsets.UTF_8));
        }
    }
}
