package montjoy.bot.rulebook;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import montjoy.bot.config.BadConfig;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.orders.Lookup;
import montjoy.bot.quick.Books;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.Script;
import montjoy.engine.json.Flaw;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The tables and scenarios, read again whenever the host's files change. A broken change leaves the last sound ones in use. */
public final class Library {
    private static final Logger LOG = LoggerFactory.getLogger(Library.class);

    private record Edition(Books books, List<Rulebook> rulebooks, Map<String, Script> scenarios) {}

    private final ConfigFiles config;
    private Edition edition;
    private String stamp;
    private boolean stale;

    /** @throws BadConfig if a file is broken */
    public Library(ConfigFiles config) {
        this.config = config;
        stamp = config.stamp();
        edition = read(config);
    }

    public Books books() {
        return current().books();
    }

    public List<Rulebook> rulebooks() {
        return current().rulebooks();
    }

    /** By the file's name, which is what players type. */
    public Map<String, Script> scenarios() {
        return current().scenarios();
    }

    /** The scenario of that name, as a player might type it. */
    public Script scenario(String name) {
        return Lookup.of("scenario", scenarios().entrySet(), Map.Entry::getKey)
                .find(name)
                .getValue();
    }

    /** Whether a change to the files could not be taken up. The log says why. */
    public synchronized boolean stale() {
        return stale;
    }

    public Rulebook rulebook(Script scenario) {
        return rulebooks().stream()
                .filter(it -> it.name().equals(scenario.rules()))
                .findFirst()
                .orElseThrow();
    }

    /** @throws Mistake if the scenario is unsound */
    public Script scenario(JsonText text) {
        return scenario(text, rulebooks());
    }

    private synchronized Edition current() {
        String now = config.stamp();
        if (!now.equals(stamp)) {
            stamp = now;
            try {
                edition = read(config);
                stale = false;
                LOG.info("Read the changed config files");
            } catch (BadConfig broken) {
                stale = true;
                LOG.error("Keeping the tables and scenarios as they were: {}", broken.getMessage());
            }
        }
        return edition;
    }

    private static Edition read(ConfigFiles config) {
        Books books = Books.read(config);
        List<Rulebook> rulebooks = List.of(Shelf.swordplay(config, books), Shelf.medieval(config, books));
        Map<String, Script> scenarios = new LinkedHashMap<>();
        config.list("scenarios")
                .forEach(name ->
                        scenarios.put(name, config.read("scenarios/" + name, text -> scenario(text, rulebooks))));
        return new Edition(books, rulebooks, Collections.unmodifiableMap(scenarios));
    }

    private static Script scenario(JsonText text, List<Rulebook> rulebooks) {
        String rules = text.read(JsonNode.class).path("rules").asText();
        return rulebooks.stream()
                .filter(it -> it.name().equals(rules))
                .findFirst()
                .orElseThrow(() -> text.mistake(new Flaw("/rules", "\"rules\" must be \"swordplay\" or \"medieval\"")))
                .read(text);
    }
}
