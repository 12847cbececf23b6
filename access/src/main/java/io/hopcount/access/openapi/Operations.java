package io.hopcount.access.openapi;

import io.hopcount.access.PublicRoute;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.springdoc.core.customizers.GlobalOperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Adds to each operation what the filters in front of its handler do. */
@Component
class Operations implements GlobalOperationCustomizer {
    static {
        // Or springdoc looks for parameters inside a parameter record's constants, such as a date format.
        SpringDocUtils.getConfig().addSimpleTypePredicateForParameterObject(type -> !type.isRecord());
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        if (handler.hasMethodAnnotation(PublicRoute.class)) {
            operation.setSecurity(List.of());
        } else {
            operation
                    .getResponses()
                    .addApiResponse("401", problem("The key, token or session is missing or no longer valid."))
                    .addApiResponse("403", problem("The caller may not do this."));
        }
        operation
                .getResponses()
                .addApiResponse("429", problem("A rate limit is reached. `Retry-After` gives the seconds to wait."))
                .addApiResponse(
                        "default",
                        problem("Any other refusal or failure. A 503 has `Retry-After`, and may be retried."));
        Objects.requireNonNullElse(operation.getParameters(), List.<Parameter>of())
                .forEach(Operations::correct);
        return operation;
    }

    /** A parameter can be left out, but a URL has no way to say null. A cursor is text, as {@code next} gives it. */
    private static void correct(Parameter parameter) {
        if ("cursor".equals(parameter.getName())) {
            parameter.description("the `next` of the page before").schema(new JsonSchema().types(Set.of("string")));
        }
        Schema<?> schema = parameter.getSchema();
        if (schema != null && schema.getTypes() != null) {
            schema.setTypes(schema.getTypes().stream()
                    .filter(type -> !type.equals("null"))
                    .collect(Collectors.toSet()));
        }
    }

    private static ApiResponse problem(String description) {
        MediaType body = new MediaType().schema(new JsonSchema().$ref(ApiDescription.PROBLEM));
        return new ApiResponse()
                .description(description)
                .content(new Content().addMediaType("application/problem+json", body));
    }
}
