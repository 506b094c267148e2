package montjoy.bot.text;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds every mistake in some JSON with a check that stops at the first. Each is cut out of a copy, which is then checked
 * again. What goes wrong only because of a cut is not told.
 */
public final class AllMistakes {
    private static final int MOST_TOLD = 12;
    private static final int MOST_CHECKS = 30;

    private final JsonText text;
    private final Function<JsonText, ?> check;
    private final JsonNode copy;
    private final IdentityHashMap<JsonNode, String> places = new IdentityHashMap<>();
    private final Set<String> cutPlaces = new HashSet<>();
    private final Set<String> cutNames = new HashSet<>();
    private final List<FileError.Mistake> found = new ArrayList<>();

    private AllMistakes(JsonText text, Function<JsonText, ?> check) {
        this.text = text;
        this.check = check;
        copy = text.read(JsonNode.class);
        index(copy, JsonPointer.empty());
    }

    /** @throws FileError with all that is wrong, if {@code read} throws one */
    public static <T> T read(JsonText text, Function<JsonText, T> read) {
        try {
            return read.apply(text);
        } catch (FileError first) {
            throw first.first().place() == null ? first : new AllMistakes(text, read).from(first.first());
        }
    }

    private FileError from(FileError.Mistake first) {
        FileError.Mistake next = first;
        for (int checks = 0;
                next != null && next.place() != null && checks < MOST_CHECKS && found.size() < MOST_TOLD;
                checks++) {
            JsonPointer at = JsonPointer.compile(next.place());
            String original = original(at);
            String why = next.why();
            if (cutPlaces.stream()
                            .noneMatch(it -> it.equals(original)
                                    || (it.startsWith(original + "/")
                                            && copy.at(at).isArray()))
                    && cutNames.stream().noneMatch(why::contains)) {
                found.add(new FileError.Mistake(text.line(original), original, why));
            }
            next = cut(at) ? again() : null;
        }
        found.sort(Comparator.comparingInt(FileError.Mistake::line));
        return new FileError(found);
    }

    private FileError.@Nullable Mistake again() {
        try {
            Object unused = check.apply(new JsonText(copy.toString()));
            return null;
        } catch (FileError mistake) {
            return mistake.first();
        }
    }

    /** Takes out the value, or if it is not there to take, the nearest that holds it. */
    private boolean cut(JsonPointer at) {
        if (at.matches()) {
            return false;
        }
        JsonNode holder = copy.at(at.head());
        JsonNode value = copy.at(at);
        if (value.isMissingNode() || (holder.isArray() && !value.isObject())) {
            return cut(at.head());
        }
        // A side is never cut, as there must be two.
        if (holder.isArray() && at.head().toString().equals("/sides")) {
            return false;
        }
        cutPlaces.add(original(at));
        value.findValuesAsText("name").stream().filter(it -> !it.isBlank()).forEach(cutNames::add);
        return (holder instanceof ObjectNode object
                        ? object.remove(at.last().getMatchingProperty())
                        : ((ArrayNode) holder).remove(at.last().getMatchingIndex()))
                != null;
    }

    /** Where the file has it, whatever has been cut since. */
    private String original(JsonPointer at) {
        String known = places.get(copy.at(at));
        return known != null ? known : at.matches() ? "" : original(at.head()) + at.last();
    }

    private void index(JsonNode node, JsonPointer at) {
        if (node.isContainerNode()) {
            places.put(node, at.toString());
            node.properties().forEach(it -> index(it.getValue(), at.appendProperty(it.getKey())));
            IntStream.range(0, node.isArray() ? node.size() : 0).forEach(i -> index(node.get(i), at.appendIndex(i)));
        }
    }
}
