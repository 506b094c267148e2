package montjoy.bot.text;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import montjoy.engine.json.Json;
import montjoy.engine.json.ValidationError;
import org.jspecify.annotations.Nullable;

/** JSON that a person wrote. Whatever is wrong with it is a {@link FileError}, told by line and cause. */
public record JsonText(String text) {
    static final int LONGEST_STRING = 1000;
    private static final ObjectMapper JSON = Json.mapper();

    static {
        JSON.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(LONGEST_STRING)
                        .maxNameLength(LONGEST_STRING)
                        .maxNumberLength(30)
                        .maxNestingDepth(20)
                        .maxTokenCount(200_000)
                        .build());
    }

    /** Laid out to be read and edited. */
    public static JsonText of(Object value) {
        try {
            return new JsonText(
                    JSON.writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
                                    .writeValueAsString(value)
                            + "\n");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public <T> T read(Class<T> type) {
        try (JsonParser parser = JSON.createParser(text)) {
            try {
                T value = JSON.readValue(parser, type);
                if (value == null) {
                    throw new FileError(1, "it is empty");
                }
                return value;
            } catch (JsonProcessingException e) {
                boolean syntax = e instanceof JsonParseException || e.getCause() instanceof JsonParseException;
                String place = place(e);
                throw new FileError(List.of(new FileError.Mistake(
                        place == null ? parser.currentLocation().getLineNr() : line(place),
                        place,
                        syntax
                                ? JsonSyntax.fault(text, parser)
                                : new JsonFault(JSON, () -> JSON.createParser(text)).cause(e))));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public FileError mistake(ValidationError flaw) {
        return new FileError(
                List.of(new FileError.Mistake(line(flaw.place()), flaw.place(), String.valueOf(flaw.getMessage()))));
    }

    /** The line on which that value begins. If it is not there, that of the nearest value that would hold it. */
    public int line(String pointer) {
        int line = 1;
        int matched = -1;
        try (JsonParser parser = JSON.createParser(text)) {
            while (parser.nextToken() != null && matched < pointer.length()) {
                String here = parser.getParsingContext().pathAsPointer().toString();
                if (here.length() > matched && (pointer + "/").startsWith(here + "/")) {
                    matched = here.length();
                    line = parser.currentTokenLocation().getLineNr();
                }
            }
        } catch (IOException furtherOn) {
            return line;
        }
        return line;
    }

    /** The line on which each item of the array at that pointer begins. */
    public List<Integer> lines(String pointer) {
        List<Integer> lines = new ArrayList<>();
        try (JsonParser parser = JSON.createParser(text)) {
            while (parser.nextToken() != null) {
                if (parser.getParsingContext().pathAsPointer().toString().equals(pointer + "/" + lines.size())) {
                    lines.add(parser.currentTokenLocation().getLineNr());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines;
    }

    /** Jackson builds a record only at its closing brace, so the path says more than its own location does. */
    private static @Nullable String place(JsonProcessingException e) {
        if (e instanceof JsonMappingException mapping && !(e.getCause() instanceof JsonProcessingException)) {
            String path = mapping.getPath().stream()
                    .map(step -> step.getFieldName() == null
                            ? "/" + step.getIndex()
                            : JsonPointer.empty()
                                    .appendProperty(step.getFieldName())
                                    .toString())
                    .collect(joining());
            return path + (e.getCause() instanceof ValidationError flaw ? flaw.place() : "");
        }
        return null;
    }
}
