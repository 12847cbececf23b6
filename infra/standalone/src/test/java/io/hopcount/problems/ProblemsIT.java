package io.hopcount.problems;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.standalone.servers.EmbeddedPostgres;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import io.hopcount.testing.Visitor;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemsIT {
    private static final int MEGABYTE = 1 << 20;

    private final Stack stack = Stack.shared();
    private final Api api = stack.api();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"name": "a",                                          |           | not valid JSON at line 1
            {name: "a"}                                            |           | not valid JSON at line 1, column 2
            {"name": "a", "name": "b"}                             |           | Duplicate
            {"name": "a", "scopes": ["admin"]} {}                  |           | nothing after it
            []                                                     |           | must be a JSON object
            ``                                                     |           | missing
            null                                                   |           | missing
            {"name": 5, "scopes": ["admin"]}                       | name      | must be text
            {"name": " ", "scopes": ["admin"]}                     | name      | must not be blank
            {"name": "a\\u0000", "scopes": ["admin"]}              | name      | NUL
            {"name": "a\\ud800", "scopes": ["admin"]}              | name      | surrogate
            {"name": "a", "scopes": "admin"}                       | scopes    | must be a list
            {"name": "a", "scopes": ["admin", "root"]}             | scopes[1] | one of links:read, links:write
            {"name": "a", "scopes": [null]}                        | scopes[0] | must not be null
            {"name": "a", "scopes": ["admin"], "expires": 1}       | expires   | The fields are expiresAt,
            {"name": "a", "scopes": ["admin"], "expiresAt": 1}     | expiresAt | RFC 3339
            {"name": "a", "scopes": ["admin"], "expiresAt": "2001-01-01T00:00:00Z"} | expiresAt | future
            {"name": "a", "scopes": ["admin"], "instanceAdmin": 1} | instanceAdmin | true or false
            """)
    void aBadBodyNamesTheFieldAndTheCause(String body, String field, String cause) {
        assertProblem(api.withHeader("Accept-Language", "de").post("/keys", body), 400, field, cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET    | /keys?limit=many | 400 | limit  | a whole number
            GET    | /keys?limit=0    | 400 | limit  | greater than or equal to 1
            GET    | /keys?cursor=x   | 400 | cursor | an earlier page
            GET    | /shares?tag=a%00 | 400 | tag    | NUL
            GET    | /shares?link=7   | 400 | link   | a UUID
            GET    | /shares?tag=%ff  | 400 |        | percent-encoded UTF-8
            DELETE | /keys/7          | 400 | id     | a UUID
            GET    | /keys/a%00       | 400 |        | not valid HTTP
            GET    | /keys;x          | 400 |        | rejected
            GET    | /nothing         | 404 |        | openapi.json
            PUT    | /keys            | 405 |        | PUT
            """)
    void aBadRequestNamesTheParameterAndTheCause(String method, String path, int status, String field, String cause) {
        assertProblem(api.send(method, path, null), status, field, cause);
    }

    @Test
    void jsonFromPlainCurlIsToldWhatToAdd() {
        Api curl = api.withHeader("Content-Type", "application/x-www-form-urlencoded");
        for (Answer answer : List.of(curl.post("/keys", "{\"name\":\"a\"}"), curl.patch("/workspace", "{}"))) {
            assertProblem(answer, 415, "Content-Type", "-H 'Content-Type: application/json'");
        }
        assertThat(curl.post("/keys", "{\"name\":\"100%\"}").text("detail")).contains("Content-Type: application/json");
    }

    @Test
    void aClientThatAcceptsNoJsonStillLearnsTheCause() {
        assertProblem(api.withHeader("Accept", "text/csv").get("/keys"), 406, null, "application/json");
    }

    @Test
    void aBodyPastTheLimitIsRefusedWhetherOrNotItDeclaresItsLength() {
        String body = "{\"name\": \"Padded\"}";
        String atLimit = " ".repeat(MEGABYTE - body.length()) + body;
        Api workspace = stack.newWorkspace();
        workspace.patch("/workspace", atLimit).expect(200);
        workspace.patch("/workspace", chunked(atLimit)).expect(200);
        assertProblem(workspace.patch("/workspace", " " + atLimit), 413, null, "1 MB");
        assertProblem(workspace.patch("/workspace", chunked(" " + atLimit)), 413, null, "1 MB");
    }

    @ParameterizedTest
    @CsvSource({"/links/batch, 20", "/imports, 500"})
    void batchesAndImportsHaveLimitsOfTheirOwn(String path, int megabytes) {
        Visitor client = stack.appPortVisitor().withHeader("Content-Length", String.valueOf(megabytes * MEGABYTE + 1));
        assertProblem(
                client.withHeader("Expect", "100-continue").send("POST", "/api/v1" + path, ""),
                413,
                null,
                megabytes + " MB");
    }

    @Test
    void tomcatsOwnRefusalsAreProblems() {
        assertProblem(api.withHeader("X-Padding", "x".repeat(70_000)).get("/me"), 400, null, "64 KB");
    }

    @Test
    void anUnforeseenFailureGivesNothingAway() {
        assertThat(Problems.of(new IllegalStateException("select secret")))
                .satisfies(problem -> assertThat(problem.getStatus()).isEqualTo(500))
                .satisfies(problem -> assertThat(problem.toString()).doesNotContain("secret"));
    }

    @Test
    void withoutPostgresACallIsToldToComeBack() throws Throwable {
        stack.without(EmbeddedPostgres.class, () -> {
            Answer answer = api.get("/keys");
            assertProblem(answer, 503, null, "database");
            assertThat(answer.header("Retry-After")).isEqualTo("5");
        });
    }

    private static Object chunked(String body) {
        return BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body.getBytes(StandardCharsets.UTF_8)));
    }

    private static void assertProblem(Answer answer, int status, String field, String cause) {
        assertThat(answer.expect(status).header("Content-Type")).startsWith("application/problem+json");
        assertThat(answer.text("status")).isEqualTo(String.valueOf(status));
        assertThat(answer.text("title")).isNotBlank();
        assertThat(answer.json().path("field").stringValue(null))
                .as(answer.body())
                .isEqualTo(field);
        assertThat(answer.text("detail")).contains(cause).doesNotContain("java.", "io.hopcount", "Exception", "`");
    }
}
