package io.hopcount.command.input;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.node.NullNode;

/**
 * Link fields together with the JSON that they came in: a patch must tell null from absent, and one unreadable item
 * must not fail a batch.
 */
@JsonDeserialize(using = SentFields.Reader.class)
public final class SentFields {
    private final JsonNode json;
    private final Supplier<LinkFields> fields;

    private SentFields(JsonNode json, Supplier<LinkFields> fields) {
        this.json = json;
        this.fields = fields;
    }

    /** Throws what kept them from being read. */
    @JsonValue
    public LinkFields fields() {
        return fields.get();
    }

    public JsonNode json() {
        return json;
    }

    /** The fields that were sent, null or not. Those of {@code utm} count one by one. */
    Set<String> names() {
        Set<String> names = new HashSet<>(json.propertyNames());
        if (json.path("utm").isObject()) {
            names.remove("utm");
            json.path("utm").propertyNames().forEach(name -> names.add("utm." + name));
        }
        return names;
    }

    static final class Reader extends ValueDeserializer<SentFields> {
        @Override
        public SentFields deserialize(JsonParser parser, DeserializationContext context) {
            JsonNode json = context.readTree(parser);
            try {
                LinkFields fields = context.readTreeAsValue(json, LinkFields.class);
                return new SentFields(json, () -> fields);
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

        private static SentFields unreadable(JsonNode json, JacksonException cause) {
            return new SentFields(json, () -> {
                throw cause;
            });
        }
    }
}
