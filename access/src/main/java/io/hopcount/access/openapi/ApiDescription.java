package io.hopcount.access.openapi;

import io.hopcount.access.AppAddress;
import io.swagger.v3.core.util.Yaml31;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.servers.Server;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springdoc.core.customizers.GlobalOpenApiCustomizer;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Merges in what no handler says: the introduction, the ways to sign in, the problem format and the examples. */
@Component
class ApiDescription implements GlobalOpenApiCustomizer {
    static final String PROBLEM = "Problem";

    private static final String PREFIX = "/api/v1/";

    private final AppAddress app;

    ApiDescription(AppAddress app) {
        this.app = app;
    }

    @Override
    public void customise(OpenAPI api) {
        OpenAPI written = read();
        api.info(written.getInfo()).security(written.getSecurity()).servers(List.of(new Server().url("/")));
        api.getComponents().setSecuritySchemes(written.getComponents().getSecuritySchemes());
        Objects.requireNonNull(api.getComponents().getSecuritySchemes().get("session"))
                .setName(app.fullName(AppAddress.SESSION_COOKIE));
        written.getComponents().getSchemas().forEach((name, schema) -> merge(api, name, schema));
        written.getPaths()
                .forEach((path, item) -> item.readOperationsMap()
                        .forEach((method, operation) -> Optional.ofNullable(
                                        api.getPaths().get(path))
                                .map(generated -> generated.readOperationsMap().get(method))
                                .ifPresent(generated -> merge(generated, operation))));
        api.setTags(null);
        api.getPaths()
                .forEach((path, item) -> item.readOperations().forEach(operation -> {
                    operation.setTags(List.of(tag(path)));
                    if (operation.getSummary() != null) {
                        operation.setSummary(StringUtils.trimTrailingCharacter(
                                operation.getSummary().strip(), '.'));
                    }
                }));
    }

    /** For what a handler's signature cannot say, such as a file as the body or a second status. */
    private static void merge(Operation generated, Operation written) {
        if (written.getRequestBody() != null) {
            generated.setRequestBody(written.getRequestBody());
        }
        if (written.getResponses() != null) {
            generated.getResponses().putAll(written.getResponses());
        }
        for (Parameter parameter : Objects.requireNonNullElse(written.getParameters(), List.<Parameter>of())) {
            generated.getParameters().replaceAll(old -> old.getName().equals(parameter.getName()) ? parameter : old);
        }
    }

    /** A schema with a type is whole; one without lends its examples to the record of that name. */
    private static void merge(OpenAPI api, String name, Schema<?> written) {
        Schema<?> generated = api.getComponents().getSchemas().get(name);
        if (written.getTypes() != null && (generated != null || name.equals(PROBLEM))) {
            api.getComponents().addSchemas(name, written);
        } else if (generated != null) {
            setExamples(generated, written.getExamples());
        }
    }

    @SuppressWarnings("unchecked") // An example is any JSON, whatever Swagger's type parameter says.
    private static <T> void setExamples(Schema<T> schema, List<?> examples) {
        schema.setExamples((List<T>) examples);
    }

    /** The first step of the path, where springdoc would use the name of a Java class. */
    private static String tag(String path) {
        String resource = path.replace(PREFIX, "").split("/", 2)[0];
        return switch (resource) {
            case "shorten" -> "links";
            case "workspace" -> "workspaces";
            default -> resource;
        };
    }

    private static OpenAPI read() {
        try (InputStream yaml = new ClassPathResource("openapi-additions.yaml").getInputStream()) {
            return Yaml31.mapper().readValue(yaml, OpenAPI.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
