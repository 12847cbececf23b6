package io.hopcount.accounts;

import static org.awaitility.Awaitility.await;

import io.hopcount.access.Role;
import io.hopcount.access.Secrets;
import io.hopcount.command.domain.Domains;
import io.hopcount.command.person.People;
import io.hopcount.command.workspace.Members;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the things that the placeholders of routes.txt stand for, anew for each call, since a call may destroy them. */
final class Belongings {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

    /** In the name of each thing, so that it shows in an answer that should not have it. */
    final String marker = "private" + unique();

    private final Stack stack = Stack.shared();
    private final Api owner;
    private final Queue<String> domains = new ArrayDeque<>();
    private String lastAlias;
    private String lastDelivery;

    Belongings(Api owner) {
        this.owner = owner;
    }

    /** One placeholder is one thing, however often it stands in the texts that share {@code made}. */
    String fill(String text, Map<String, String> made) {
        return text == null
                ? null
                : PLACEHOLDER
                        .matcher(text)
                        .replaceAll(
                                found -> Matcher.quoteReplacement(made.computeIfAbsent(found.group(1), this::make)));
    }

    private String make(String kind) {
        String name = marker + unique();
        return switch (kind) {
            case "unique" -> unique();
            case "workspace" -> owner.workspaceId().toString();
            case "link" -> link(name);
            case "aliased" -> {
                String id = link(name);
                lastAlias = name + "-alias";
                owner.post("/links/" + id + "/aliases", Map.of("code", lastAlias))
                        .expect(200);
                yield id;
            }
            case "alias" -> lastAlias;
            case "tag" -> {
                link(name);
                yield name;
            }
            case "key" -> created("/keys", Map.of("name", name, "scopes", List.of("links:read")));
            case "invitation" -> created("/invitations", Map.of("email", name + "@example.com", "role", "viewer"));
            case "share" -> created("/shares", Map.of("link", link(name)));
            case "import" ->
                owner.post("/imports", "url\nhttps://example.com/" + name)
                        .expect(202)
                        .text("id");
            case "member" -> {
                UUID id = stack.bean(People.class).create(name + "@example.com", name);
                stack.bean(Members.class).add(owner.workspaceId(), id, Role.VIEWER);
                yield id.toString();
            }
            case "domain" -> domain();
            case "receiver" -> receiver(name);
            case "webhook" -> webhook(name);
            case "delivery" -> lastDelivery;
            case "shortUrl" -> owner.get("/links/" + link(name)).text("shortUrl");
            case "blocked" ->
                stack.api()
                        .post("/blocklist", Map.of("host", name + ".example"))
                        .expect(201)
                        .text("host");
            case "report" ->
                stack.jdbc()
                        .sql(
                                "insert into command.abuse_reports (link_id, category) values (?::uuid, 'spam') returning id::text")
                        .param(link(name))
                        .query(String.class)
                        .single();
            case "checked" -> {
                String id = created("/links", Map.of("url", receiver(name)));
                owner.post("/links/" + id + "/check", null).expect(200);
                yield id;
            }
            default -> throw new IllegalArgumentException("Belongings cannot make a {" + kind + "} yet");
        };
    }

    /** A new domain takes half a second to become known, so they are made by the dozen. */
    private String domain() {
        if (domains.isEmpty()) {
            domains.addAll(stack.jdbc()
                    .sql("""
                            insert into command.domains (host, name, workspace_id)
                            select host, host, ? from generate_series(1, 12) n, concat(?::text, n, '.example') host
                            returning host""")
                    .params(owner.workspaceId(), marker + unique())
                    .query(String.class)
                    .list());
            await().until(() -> stack.bean(Domains.class)
                    .find(owner.workspaceId(), domains.peek())
                    .isPresent());
        }
        return domains.remove();
    }

    /** On the stack's own app port, so that a call to it stays inside the test. */
    private String receiver(String name) {
        return "http://127.0.0.1:" + stack.appPort() + "/api/v1/auth?" + name;
    }

    /** A workspace can have only so many, so the oldest go. */
    private String webhook(String name) {
        stack.jdbc().sql("""
                delete from command.webhooks where id in (
                    select id from command.webhooks where workspace_id = ? order by created_at desc offset 10)""").param(owner.workspaceId()).update();
        String id = created("/webhooks", Map.of("url", receiver(name), "events", List.of("link.*"), "enabled", false));
        lastDelivery = owner.post("/webhooks/" + id + "/test", null).expect(200).text("id");
        return id;
    }

    private String link(String name) {
        return created("/links", Map.of("url", "https://example.com/" + name, "code", name, "tags", List.of(name)));
    }

    private String created(String path, Object body) {
        return owner.post(path, body).expect(201).text("id");
    }

    private static String unique() {
        return Secrets.generate().substring(0, 12);
    }
}
