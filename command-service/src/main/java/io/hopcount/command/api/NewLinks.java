package io.hopcount.command.api;

import io.hopcount.command.input.SentFields;
import io.hopcount.problems.ApiProblem;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

@JsonDeserialize(using = NewLinks.Reader.class)
record NewLinks(@NotNull @Size(max = LinkResults.MAX_ITEMS) List<SentFields> items) {
    /** Refuses at the first token that is too much. Binding a record would hold the whole body first. */
    static final class Reader extends ValueDeserializer<NewLinks> {
        private static final String ITEMS = "items";

        @Override
        public NewLinks deserialize(JsonParser parser, DeserializationContext context) {
            if (!parser.isExpectedStartObjectToken()) {
                throw MismatchedInputException.from(parser, NewLinks.class, "Not an object");
            }
            List<SentFields> items = null;
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (!name.equals(ITEMS)) {
                    throw UnrecognizedPropertyException.from(parser, NewLinks.class, name, List.of(ITEMS));
                }
                items = items(parser, context);
            }
            if (items == null) {
                throw ApiProblem.invalid(ITEMS, "items is required.");
            }
            return new NewLinks(items);
        }

        private static List<SentFields> items(JsonParser parser, DeserializationContext context) {
            if (parser.nextToken() != JsonToken.START_ARRAY) {
                throw ApiProblem.invalid(ITEMS, "items must be a list.");
            }
            List<SentFields> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                if (items.size() == LinkResults.MAX_ITEMS) {
                    throw ApiProblem.invalid(ITEMS, "items can hold at most " + LinkResults.MAX_ITEMS + " links.");
                }
                items.add(context.readValue(parser, SentFields.class));
            }
            return items;
        }
    }
}
