package montjoy.bot.army;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.text.JsonText;

/** A list in JSON: an array of entries, alone or under a key. An entry is a line of text, or has a table's headings for keys. */
record ArmyJson(ArmyRules forces, JsonText text) {
    void read(ListParseResult reading) {
        JsonNode root = text.read(JsonNode.class);
        if (root.has("sides") || root.has("formatVersion")) {
            throw new BadInput("That is a whole scenario or game, not an army. `/game new file:` sets a scenario up.");
        }
        List<String> lists = lists(root, "", reading);
        if (lists.size() != 1) {
            throw new BadInput(
                    "That JSON should hold one list of entries, such as `[{\"type\": \"longbow\", \"count\": 12}]`.");
        }
        JsonNode entries = root.at(lists.get(0));
        Line.checkCount(entries.size());
        List<Integer> numbers = text.lines(lists.get(0));
        Set<String> keys = new LinkedHashSet<>();
        entries.forEach(entry -> entry.fieldNames().forEachRemaining(keys::add));
        if (keys.size() > Line.MOST_CELLS) {
            throw new BadInput("Its entries have more than " + Line.MOST_CELLS + " different keys.");
        }
        ArmyTable.noteUnknown(keys, reading);
        for (int i = 0; i < entries.size(); i++) {
            JsonNode entry = entries.get(i);
            List<String> own = entry.propertyStream().map(Map.Entry::getKey).toList();
            Line line = Line.of(
                    numbers.get(i),
                    entry.isObject() ? entry.valueStream().map(ArmyJson::cell) : Stream.of(cell(entry)));
            if (entry.isObject()) {
                reading.attempt(line, () -> new ArmyTable(forces).squads(own, line.cells(), reading));
            } else {
                new ArmyText(forces, rawEntry -> rawEntry).read(List.of(line), reading);
            }
        }
    }

    /** The pointers of the arrays in it. */
    private static List<String> lists(JsonNode node, String pointer, ListParseResult reading) {
        if (node.isArray()) {
            return List.of(pointer);
        }
        return node.propertyStream()
                .flatMap(it -> {
                    if (it.getValue().isValueNode()) {
                        reading.passOver("the key " + Markup.quote(it.getKey()));
                    }
                    return lists(it.getValue(), pointer + JsonPointer.empty().appendProperty(it.getKey()), reading)
                            .stream();
                })
                .toList();
    }

    private static String cell(JsonNode value) {
        return value.isNull()
                ? ""
                : value.isValueNode()
                        ? value.asText()
                        : value.valueStream().map(ArmyJson::cell).collect(joining(", "));
    }
}
