package montjoy.bot.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import montjoy.bot.chat.Markup;

/** Says what is wrong with text that is not JSON, from the text itself where the parser stopped. */
final class JsonSyntax {
    private static final int CONTEXT = 24;

    private JsonSyntax() {}

    static String fault(String text, JsonParser parser) throws IOException {
        int at = (int)
                Math.max(0, Math.min(text.length(), parser.currentLocation().getCharOffset()));
        String line = text.substring(Math.max(0, at - 2 * JsonText.LONGEST_STRING), at)
                .replaceAll("\\s+", " ");
        String near = "near \"" + Markup.oneLine(line.substring(Math.max(0, line.length() - CONTEXT))) + "\"";
        char stopped = at == 0 ? ' ' : text.charAt(at - 1);
        if ("“”„‘’'"
                .chars()
                .anyMatch(mark -> line.substring(Math.max(0, line.length() - 2)).indexOf(mark) >= 0)) {
            return "a curly or single quote mark stands " + near + "; keys and text take straight double ones";
        }
        if (stopped == '"'
                && parser.getParsingContext().inObject()
                && parser.currentName() != null
                && line.endsWith('"' + parser.currentName() + '"')
                && line.matches("(?s).*[,{]\\s*\"[^\"]*\"|\\s*\"[^\"]*\"")) {
            return "the key \"" + parser.currentName() + "\" is given twice";
        }
        if (text.substring(at).isBlank()
                && !parser.getParsingContext().inRoot()
                && !(stopped == '}' && parser.getParsingContext().inArray())
                && !(stopped == ']'
                        && parser.getParsingContext().inObject()
                        && parser.currentToken() != JsonToken.END_ARRAY)) {
            return "the file ends too soon: a bracket or a quote mark is never closed";
        }
        return switch (stopped) {
            case '"', '{', '[' -> "a comma or a colon is missing " + near;
            case '}', ']' ->
                "the bracket " + near + " does not match the one that is open, or a value is missing before it";
            case '\n' -> "a quote mark is never closed " + near;
            default ->
                "I cannot read on " + near
                        + "; text and keys go in double quotes, with a colon after each key and a comma after each value";
        };
    }
}
