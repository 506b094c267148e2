package montjoy.bot.text;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonMappingException.Reference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.BeanDeserializerFactory;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Shape;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * Says why Jackson refused some JSON, for someone who does not read Java. It goes by the exception's type and by the
 * JSON itself, so that a release of Jackson may reword its messages.
 *
 * @param mapper the one that refused it
 */
public record JsonFault(ObjectMapper mapper, Source source) {
    private static final String SETTING_CLAUSE = ": [^:(]*`" + JsonReadFeature.class.getSimpleName() + ".*";
    private static final String SOURCE_CLAUSE =
            " \\([^(]*" + Pattern.quote(ContentReference.redacted().buildSourceDescription()) + ".*";
    private static final String PACKAGE = "montjoy\\.[a-z.]+";

    /** Opens the same JSON again, from its start. */
    public interface Source {
        JsonParser open() throws IOException;
    }

    /** In plain text. */
    public String cause(JsonProcessingException e) {
        if (e instanceof UnrecognizedPropertyException unknown) {
            return "unknown key \"" + unknown.getPropertyName() + "\"; the keys here are "
                    + new TreeSet<>(unknown.getKnownPropertyIds());
        }
        if (e instanceof ValueInstantiationException && e.getCause() instanceof IllegalArgumentException why) {
            return String.valueOf(why.getMessage());
        }
        if (e instanceof InputCoercionException || e.getCause() instanceof InputCoercionException) {
            return "that number is too big";
        }
        if (e instanceof StreamConstraintsException || e.getCause() instanceof StreamConstraintsException) {
            return "this is too big: text takes up to " + JsonText.LONGEST_STRING
                    + " characters, nesting 20 levels, and a file 200,000 values";
        }
        try {
            if (e instanceof InvalidTypeIdException kind) {
                return unknownKind(kind);
            }
            return e instanceof MismatchedInputException mismatch ? mismatch(mismatch) : quoted(e);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Jackson has one exception for an empty file, a missing key, a wrong value and text after the end. */
    private String mismatch(MismatchedInputException e) throws IOException {
        String key = e.getPath().stream()
                .map(Reference::getFieldName)
                .filter(Objects::nonNull)
                .reduce((outer, inner) -> inner)
                .map(name -> "\"" + name + "\"")
                .orElse("the file");
        if (e instanceof InvalidNullException) {
            return key + " is missing, or holds a null";
        }
        Class<?> type = e.getTargetType();
        try (JsonParser parser = source.open()) {
            JsonToken first = parser.nextToken();
            if (first == null) {
                return "it is empty";
            }
            boolean rootFits =
                    first == JsonToken.START_OBJECT || first == JsonToken.VALUE_NULL || type == JsonNode.class;
            if (e.getPath().isEmpty() && rootFits) {
                return "there is more after the last bracket";
            }
            if (lacksKey(parser, e.getPath())) {
                return "the key " + key + " is missing";
            }
        }
        if (type != null && type.isAnnotationPresent(JsonTypeInfo.class)) {
            return key + " takes braces with its kind in them, such as "
                    + (type == Shape.class ? "{\"rect\": [2, 2, 5, 3]}" : "{\"type\": \"survive\"}");
        }
        return type == null
                ? key + " has the wrong kind of value"
                : hasOwnLayout(type) ? quoted(e) : key + " takes " + describe(type);
    }

    /** It streams, as an export is too big to hold as a tree. */
    private static boolean lacksKey(JsonParser parser, List<Reference> path) throws IOException {
        for (Reference step : path) {
            if (parser.hasToken(JsonToken.START_OBJECT) && step.getFieldName() != null) {
                if (!enterKey(parser, step.getFieldName())) {
                    return true;
                }
            } else if (parser.hasToken(JsonToken.START_ARRAY) && step.getIndex() >= 0) {
                parser.nextToken();
                for (int i = 0; i < step.getIndex(); i++) {
                    parser.skipChildren().nextToken();
                }
            } else {
                return false;
            }
        }
        return false;
    }

    private static boolean enterKey(JsonParser parser, String key) throws IOException {
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            if (name.equals(key)) {
                return true;
            }
            parser.skipChildren();
        }
        return false;
    }

    /** A record written as an array. Its own reader says what it expected. */
    private static boolean hasOwnLayout(Class<?> type) {
        JsonFormat format = type.getAnnotation(JsonFormat.class);
        return format != null && format.shape() == JsonFormat.Shape.ARRAY;
    }

    private String unknownKind(InvalidTypeIdException e) throws JsonMappingException {
        TypeDeserializer kinds = kinds(e);
        if (kinds == null) {
            return quoted(e);
        }
        return e.getTypeId() == null
                ? "the key \"" + kinds.getPropertyName() + "\" is missing"
                : "\"" + e.getTypeId() + "\" is not one of "
                        + kinds.getTypeIdResolver().getDescForKnownTypeIds();
    }

    /** The kinds of a value are declared on the record component that holds it, or else on its type. */
    private @Nullable TypeDeserializer kinds(InvalidTypeIdException e) throws JsonMappingException {
        DeserializationConfig config = mapper.getDeserializationConfig();
        Reference last =
                e.getPath().isEmpty() ? null : e.getPath().get(e.getPath().size() - 1);
        if (last != null && last.getFrom() instanceof Class<?> holder) {
            for (BeanPropertyDefinition component :
                    config.introspect(config.constructType(holder)).findProperties()) {
                if (component.getName().equals(last.getFieldName())) {
                    return BeanDeserializerFactory.instance.findPropertyTypeDeserializer(
                            config, e.getBaseType(), component.getPrimaryMember());
                }
            }
        }
        return config.findTypeDeserializer(e.getBaseType());
    }

    private static String describe(Class<?> type) {
        if (type.isEnum()) {
            return "one of "
                    + Arrays.stream(type.getEnumConstants())
                            .map(it -> Names.word((Enum<?>) it))
                            .toList();
        }
        if (type == int.class || type == Integer.class) {
            return "a whole number";
        }
        if (type == double.class || type == Inches.class) {
            return "a number";
        }
        if (type == boolean.class || type == String.class) {
            return type == String.class ? "text in double quotes" : "true or false";
        }
        return Collection.class.isAssignableFrom(type) ? "a list in square brackets" : "keys and values in braces";
    }

    /** Jackson's own sentence, less our package names and any last clause that names its settings or its source. */
    private static String quoted(JsonProcessingException e) {
        return e.getOriginalMessage()
                .replaceAll("\\s+", " ")
                .replaceAll(SETTING_CLAUSE + "|" + SOURCE_CLAUSE + "|" + PACKAGE, "");
    }
}
