package io.hopcount.command.input;

import com.fasterxml.jackson.annotation.JsonValue;
import io.hopcount.problems.ApiProblem;
import io.hopcount.problems.Problems;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.node.NullNode;

/**
 * Link fields together with how they were sent: a patch must tell null from absent, and one unreadable item must not
 * fail a batch.
 */
@JsonDeserialize(using = SentFields.Reader.class)
public final class SentFields {
    private final Supplier<LinkFields> fields;
    private final Set<String> names;
    private final String digest;
    private final boolean isNull;
    private final boolean hasPassword;

    /** Keeps nothing of the tree, which is many times the size of its text. */
    private SentFields(JsonNode json, Set<String> names, Supplier<LinkFields> fields) {
        this.fields = fields;
        this.names = names;
        digest = DigestUtils.sha256Hex(json.toString());
        isNull = json.isNull();
        hasPassword = json.hasNonNull("password");
    }

    /** Throws the {@link ApiProblem} that kept them from being read. */
    @JsonValue
    public LinkFields fields() {
        return fields.get();
    }

    /** Tells this JSON from any other. A password could be guessed from it, so it must not be stored as it is. */
    public String digest() {
        return digest;
    }

    public boolean isNull() {
        return isNull;
    }

    public boolean hasPassword() {
        return hasPassword;
    }

    /** The fields that were sent, null or not. Those of {@code utm} count one by one. */
    Set<String> names() {
        return names;
    }

    static final class Reader extends ValueDeserializer<SentFields> {
        /** Otherwise Spring would make one for each item of a batch. */
        @Override
        public boolean isCachable() {
            return true;
        }

        @Override
        public SentFields deserialize(JsonParser parser, DeserializationContext context) {
            JsonNode json = context.readTree(new ValueCounter(parser, context));
            if (json.isNull()) {
                return getNullValue(context);
            }
            try {
                LinkFields fields = context.readTreeAsValue(json, LinkFields.class);
                return new SentFields(json, names(json), () -> fields);
            } catch (JacksonException unreadable) {
                return unreadable(json, unreadable);
            }
        }

        @Override
        public SentFields getNullValue(DeserializationContext context) {
            return unreadable(
                    NullNode.getInstance(),
                    MismatchedInputException.from(context.getParser(), LinkFields.class, "Not an object"));
        }

        private static Set<String> names(JsonNode json) {
            Set<String> names = new HashSet<>(json.propertyNames());
            if (json.path("utm").isObject()) {
                names.remove("utm");
                json.path("utm").propertyNames().forEach(name -> names.add("utm." + name));
            }
            return names;
        }

        /** Jackson's exception would hold on to the tree. */
        private static SentFields unreadable(JsonNode json, JacksonException cause) {
            ProblemDetail problem = Problems.of(cause);
            Map<String, Object> details = problem.getProperties();
            String field = details == null ? null : (String) details.get("field");
            return new SentFields(json, Set.of(), () -> {
                throw new ApiProblem(HttpStatus.BAD_REQUEST, field, String.valueOf(problem.getDetail()));
            });
        }
    }
}
