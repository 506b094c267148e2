package montjoy.bot.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.config.BadConfig;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.input.Lookup;
import montjoy.bot.narrate.Words;
import montjoy.bot.quick.QuickSpec;
import montjoy.bot.text.AllMistakes;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Scenario;
import montjoy.engine.json.ValidationError;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The tables and scenarios, read again whenever the host's files change. A broken change leaves the last sound ones in use. */
public final class Catalog {
    private static final Logger LOG = LoggerFactory.getLogger(Catalog.class);

    private record Edition(List<ConfiguredRuleSet> configured, Map<String, Scenario> scenarios) {}

    private final RuleSets ruleSets;
    private final ConfigFiles config;
    private Edition edition;
    private String stamp;
    private boolean stale;

    /** @throws BadConfig if a file is broken */
    public Catalog(RuleSets ruleSets, ConfigFiles config) {
        this.ruleSets = ruleSets;
        this.config = config;
        stamp = config.stamp();
        edition = read();
    }

    public RuleSets ruleSets() {
        return ruleSets;
    }

    /** Every rule set's subcommands of {@code /quick} and {@code /odds}. */
    public List<QuickSpec> quick() {
        return configured().stream().flatMap(it -> it.quick().stream()).toList();
    }

    public List<ConfiguredRuleSet> configured() {
        return current().configured();
    }

    /** By the file's name, which is what players type. */
    public Map<String, Scenario> scenarios() {
        return current().scenarios();
    }

    /** The scenario of that name, as a player might type it. */
    public Scenario scenario(String name) {
        return Lookup.of("scenario", scenarios().entrySet(), Map.Entry::getKey)
                .find(name)
                .getValue();
    }

    /** Whether a change to the files could not be taken up. The log says why. */
    public synchronized boolean stale() {
        return stale;
    }

    public ConfiguredRuleSet ruleSet(Scenario scenario) {
        return configured().stream()
                .filter(it -> it.name().equals(scenario.rules()))
                .findFirst()
                .orElseThrow();
    }

    /** The game before its first turn. What is unsound is refused in a player's terms. */
    public GameState layOut(SetUp setUp) {
        try {
            return ruleSet(setUp.scenario()).layOut(setUp);
        } catch (IllegalArgumentException unsound) {
            throw new BadInput("That cannot be set up: " + Markup.escape(String.valueOf(unsound.getMessage())) + ".");
        }
    }

    /** @throws Mistake if the scenario is unsound */
    public Scenario scenario(JsonText text) {
        List<ConfiguredRuleSet> configured = configured();
        return AllMistakes.read(text, it -> scenario(it, configured));
    }

    private synchronized Edition current() {
        String now = config.stamp();
        if (!now.equals(stamp)) {
            stamp = now;
            try {
                edition = read();
                stale = false;
                LOG.info("Read the changed config files");
            } catch (BadConfig broken) {
                stale = true;
                LOG.error("Keeping the tables and scenarios as they were: {}", broken.getMessage());
            }
        }
        return edition;
    }

    private Edition read() {
        List<ConfiguredRuleSet> configured =
                ruleSets.all().stream().map(it -> it.configure(config)).toList();
        Map<String, Scenario> scenarios = new LinkedHashMap<>();
        config.list("scenarios")
                .forEach(name -> scenarios.put(
                        name,
                        config.read(
                                "scenarios/" + name, text -> AllMistakes.read(text, it -> scenario(it, configured)))));
        return new Edition(configured, Collections.unmodifiableMap(scenarios));
    }

    private static Scenario scenario(JsonText text, List<ConfiguredRuleSet> configured) {
        String rules = text.read(JsonNode.class).path("rules").asText();
        return configured.stream()
                .filter(it -> it.name().equals(rules))
                .findFirst()
                .orElseThrow(() -> text.mistake(new ValidationError(
                        "/rules",
                        "\"rules\" must be "
                                + Words.or(configured.stream()
                                        .map(it -> "\"" + it.name() + "\"")
                                        .toList()))))
                .scenario(text);
    }
}
