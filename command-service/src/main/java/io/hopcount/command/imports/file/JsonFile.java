package io.hopcount.command.imports.file;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/** Reads lists of objects, whose property names serve as headers. Several pages of an API may follow each other. */
final class JsonFile {
    private static final Set<String> LIST_NAMES = Set.of("data", "links", "items");
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(ImportFiles.MAX_ROW_CHARACTERS)
                            .build())
                    .build())
            .build();

    private final JsonParser parser;
    private Header header = new Header(new Line(0, List.of()), List.of());
    private Header fullest = header;
    private int number;
    private long linkStart;

    private JsonFile(JsonParser parser) {
        this.parser = parser;
    }

    static FileLayout read(Path file, Consumer<FileRow> rows) throws IOException {
        try (Reader text = ImportFiles.text(file);
                JsonParser parser = JSON.createParser(text)) {
            return new JsonFile(parser).readLists(rows);
        } catch (JacksonException e) {
            if (e.getCause() instanceof IOException unreadable) {
                throw unreadable;
            }
            String where =
                    e.getLocation() == null ? "" : " in line " + e.getLocation().getLineNr();
            throw new UnreadableFile("The file starts like JSON, but is broken or cut short" + where + ".");
        }
    }

    private FileLayout readLists(Consumer<FileRow> rows) {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (token == JsonToken.START_ARRAY
                    && (parser.streamReadContext().getParent().inRoot()
                            || LIST_NAMES.contains(String.valueOf(parser.currentName())))) {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    rows.accept(readLink());
                }
            }
        }
        if (fullest.score(null) == 0) {
            throw new UnreadableFile("The JSON holds no links. It needs a list, at its top or under \"data\", of"
                    + " objects that have a \"url\" or a \"target\".");
        }
        return fullest.layout(List.of());
    }

    private FileRow readLink() {
        number++;
        linkStart = parser.currentLocation().getCharOffset();
        List<String> names = new ArrayList<>();
        List<String> values = new ArrayList<>();
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                names.add(name);
                parser.nextToken();
                values.add(value());
            }
        } else {
            names.add("url");
            values.add(value());
        }
        if (!names.equals(header.line().cells())) {
            header = new Header(new Line(0, names), List.of(new Line(number, values)));
            fullest = header.score(null) > fullest.score(null) ? header : fullest;
        }
        return header.read(new Line(number, values), null);
    }

    /** A list or an object stays JSON, as it would be in a cell. */
    private String value() {
        checkLength();
        if (parser.currentToken().isScalarValue()) {
            return parser.getValueAsString("");
        }
        var json = new StringWriter();
        try (JsonGenerator copy = JSON.createGenerator(json)) {
            copy.copyCurrentEvent(parser);
            while (!copy.streamWriteContext().inRoot()) {
                parser.nextToken();
                checkLength();
                copy.copyCurrentEvent(parser);
            }
        }
        return json.toString().equals("[]") ? "" : json.toString();
    }

    private void checkLength() {
        if (parser.currentLocation().getCharOffset() - linkStart > ImportFiles.MAX_ROW_CHARACTERS) {
            throw UnreadableFile.pastLimit(
                    "Link " + number + " is longer than the limit of " + ImportFiles.ROW_LIMIT + ".");
        }
    }
}
