package io.hopcount.problems;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.stereotype.Component;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** The API refuses what it would otherwise have to guess at or drop: a misspelt {@code expiresAt} must not be lost. */
@Component
class StrictJson implements JsonMapperBuilderCustomizer {
    @Override
    public void customize(JsonMapper.Builder mapper) {
        mapper.enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .addModule(new SimpleModule("strict")
                        .addDeserializer(String.class, new Text())
                        .addDeserializer(Instant.class, new Time()));
    }

    static final class UnstorableText extends MismatchedInputException {
        private static final long serialVersionUID = 1L;

        UnstorableText(JsonParser parser) {
            super(parser, "Text that Postgres cannot store");
        }
    }

    private static final class Text extends ValueDeserializer<String> {
        @Override
        public String deserialize(JsonParser parser, DeserializationContext context) {
            if (!parser.hasToken(JsonToken.VALUE_STRING)) {
                throw MismatchedInputException.from(parser, String.class, "Not a string");
            }
            String text = parser.getString();
            if (text.codePoints().anyMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE)) {
                throw new UnstorableText(parser);
            }
            return text;
        }
    }

    /** Jackson's own takes a number too, and cannot tell seconds from milliseconds. */
    private static final class Time extends ValueDeserializer<Instant> {
        private static final int LAST_YEAR = 9999;

        @Override
        public Instant deserialize(JsonParser parser, DeserializationContext context) {
            try {
                OffsetDateTime time = OffsetDateTime.parse(parser.getValueAsString(""));
                if (time.getYear() < 1 || time.getYear() > LAST_YEAR) {
                    throw MismatchedInputException.from(parser, Instant.class, "Not a year of four digits");
                }
                return time.toInstant();
            } catch (DateTimeParseException e) {
                throw MismatchedInputException.from(parser, Instant.class, e.getMessage());
            }
        }
    }
}
