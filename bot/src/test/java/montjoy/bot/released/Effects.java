package montjoy.bot.released;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import montjoy.bot.club.Answer;
import montjoy.bot.club.Club;

/** Describes what a press did as values. It leaves out the reply's text and the ids of its controls. */
final class Effects {
    /** The copy of the set-up that a log has held since format 2. It does nothing to the game. */
    private static final String SET_UP = "began";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> SAVED = List.of("state", "seats", "motion");

    private final Club club;
    private final Map<String, JsonNode> figures = new LinkedHashMap<>();
    private Answer last;

    Effects(Club club) {
        this.club = club;
    }

    Answer last() {
        return last;
    }

    /** A line that only sets up a position has no output, unless it is refused. */
    List<String> run(String line) {
        try {
            if (line.startsWith(Inputs.CONTROL)) {
                return press(line);
            }
            last = Inputs.run(club, line);
            changedFigures(JSON.valueToTree(last.result()));
            return last.ok() ? List.of() : List.of("refused");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> press(String line) throws IOException {
        JsonNode before = save();
        int logged = log(before).size();
        last = Inputs.run(club, line);
        JsonNode after = save();
        List<String> log = log(after);
        List<String> events = new ArrayList<>();
        for (String entry : log.subList(before.path("id").equals(after.path("id")) ? logged : 0, log.size())) {
            JSON.readTree(entry)
                    .path("events")
                    .forEach(it -> events.add(it.path("type").asText()));
        }
        ObjectNode result = JSON.valueToTree(last.result());
        List<String> changed = changedFigures(result);
        result.remove("figures");

        List<String> lines = new ArrayList<>();
        lines.add((last.ok() ? "ok" : "refused")
                + (last.reply().form() == null ? "" : ", form")
                + last.messages().stream()
                        .map(it -> ", " + it.delivery().name().toLowerCase(Locale.ROOT))
                        .collect(joining()));
        add(lines, "result", result.isEmpty() ? List.of() : List.of(Transcriber.json(result)));
        add(
                lines,
                "events",
                events.stream().distinct().filter(it -> !it.equals(SET_UP)).toList());
        add(lines, "figures", changed);
        if (events.isEmpty()) {
            // A sealed or standing order shows only in the save.
            List<String> saved = new ArrayList<>();
            if (before.path("id").equals(after.path("id"))) {
                SAVED.forEach(key -> differences(key, before.path(key), after.path(key), saved));
            }
            add(lines, "saved", saved);
        }
        if (line.matches("control \\w+ (view|standing):.*")) {
            add(lines, "page", page());
        }
        if (line.matches("control \\w+ (help|rules):.*")) {
            add(lines, "heading", last.text().lines().limit(1).toList());
        }
        return lines;
    }

    /** Which page opened, by the prompts of its menus, its ticks and its number of buttons. */
    private List<String> page() {
        List<String> page = new ArrayList<>();
        last.menus().forEach(menu -> page.add(menu.prompt()));
        last.labels().stream().filter(label -> label.startsWith("☑")).forEach(page::add);
        page.add(last.buttons().size() + " buttons");
        return page;
    }

    /** Those that differ from the last result that listed them. */
    private List<String> changedFigures(JsonNode result) {
        List<String> changed = new ArrayList<>();
        for (JsonNode figure : result.path("figures")) {
            String id = figure.path("id").asText();
            JsonNode known = figures.put(id, figure);
            if (known != null && !known.equals(figure)) {
                changed.add(id
                        + (figure.has("x") ? " " + figure.get("x") + "," + figure.get("y") : "")
                        + (figure.path("status").isEmpty() ? "" : " " + figure.get("status")));
            }
        }
        return changed;
    }

    private static void differences(String path, JsonNode before, JsonNode after, List<String> found) {
        if (before.equals(after)) {
            return;
        }
        if (before.isObject() && after.isObject()) {
            TreeSet<String> keys = new TreeSet<>();
            before.fieldNames().forEachRemaining(keys::add);
            after.fieldNames().forEachRemaining(keys::add);
            keys.forEach(key -> differences(path + "." + key, before.path(key), after.path(key), found));
        } else if (before.isArray() && after.isArray() && before.size() == after.size()) {
            for (int i = 0; i < after.size(); i++) {
                differences(path + "." + i, before.get(i), after.get(i), found);
            }
        } else {
            found.add(path + "=" + (after.isMissingNode() ? "null" : Transcriber.json(after)));
        }
    }

    private JsonNode save() throws IOException {
        return Files.exists(club.snapshot()) ? JSON.readTree(club.snapshot().toFile()) : JSON.createObjectNode();
    }

    private List<String> log(JsonNode save) throws IOException {
        Path log = club.snapshot().resolveSibling(save.path("id").asText() + ".jsonl");
        return Files.exists(log) ? Files.readAllLines(log) : List.of();
    }

    private static void add(List<String> lines, String name, List<String> values) {
        if (!values.isEmpty()) {
            lines.add(name + ": " + String.join("; ", values));
        }
    }
}
