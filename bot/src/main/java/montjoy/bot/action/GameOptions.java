package montjoy.bot.action;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.army.ArmyRules;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Request;
import montjoy.bot.input.DurationText;
import montjoy.bot.input.HouseRuleText;
import montjoy.bot.input.Lookup;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.ConfiguredRuleSet;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.session.Access;
import montjoy.bot.session.Game;
import montjoy.bot.session.Joining;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Scenario;
import montjoy.engine.text.Names;

/** The options that {@code /game new} and {@code /game settings} share. */
public final class GameOptions {
    public static final int MOST_POINTS = 100_000;

    public static final List<OptionSpec> OPTIONS = List.of(
            OptionSpec.oneOf(
                    "pace",
                    "standard: small choices are made for you; strict: all are asked; postal: one plan a turn",
                    Arrays.stream(Pace.values()).map(Names::word).toList()),
            OptionSpec.suggested("house-rules", "Switches, such as: follow-up=on, initiative=cards", 200),
            OptionSpec.number(
                    "points", "The budget for your own armies; by default, " + ArmyRules.USUAL_BUDGET, 1, MOST_POINTS),
            OptionSpec.number("turns", "The turn limit, in place of the scenario's", 1, 500),
            OptionSpec.text("deadline", "How long a player may take, such as: 10m, 24h, 2 days", 50),
            OptionSpec.oneOf(
                    "joining",
                    "To join someone's side: ask them (the default), open to all, or closed",
                    Arrays.stream(Joining.values()).map(Names::word).toList()),
            OptionSpec.oneOf(
                    "dice",
                    "On your own table: I roll (bot, the default), or I ask each player for theirs (players)",
                    List.of("bot", "players")));

    public static final OptionSpec TABLE = OptionSpec.oneOf(
            "table", "map: I measure and draw; own: you move real figures, and I umpire", List.of("map", "own"));

    private GameOptions() {}

    public static List<OptionSpec> named(String... names) {
        return Stream.of(names)
                .map(name -> Stream.concat(OPTIONS.stream(), Stream.of(TABLE))
                        .filter(it -> it.name().equals(name))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    /** Finds one by its name or its title. */
    public static Lookup<Map.Entry<String, Scenario>> scenarios(Stream<Map.Entry<String, Scenario>> all) {
        return new Lookup<>(
                "scenario",
                all.map(it -> new Lookup.Entry<>(
                                it,
                                it.getKey(),
                                List.of(
                                        it.getKey(),
                                        it.getValue().title(),
                                        it.getKey() + " " + it.getValue().title())))
                        .toList());
    }

    public static Choice choice(Map.Entry<String, Scenario> scenario) {
        return new Choice(scenario.getKey() + ": " + scenario.getValue().title(), scenario.getKey(), "");
    }

    public static Optional<Boolean> playersThrow(Request request) {
        return request.text("dice").map("players"::equals);
    }

    public static void checkDice(boolean ownTable, boolean playersThrow) {
        if (playersThrow && !ownTable) {
            throw new BadInput(
                    "On a map I roll every die, so that all can be proved. `dice:players` is for `table:own`.");
        }
    }

    public static OptionSpec rules(Catalog catalog, String description) {
        return OptionSpec.oneOf(
                "rules",
                description,
                catalog.configured().stream().map(ConfiguredRuleSet::name).toList());
    }

    /** G6: what differs from the printed rules, for the start of a game. It may be empty. */
    public static String houseRules(Game game, GameAdapter adapter) {
        SetUp setUp = game.setUp();
        List<String> changes = new ArrayList<>(Words.changed(adapter.switches()).toList());
        if (setUp != null && !setUp.scenario().changedTypes().isEmpty()) {
            changes.add("the scenario's own "
                    + Words.and(setUp.scenario().changedTypes().stream()
                            .map(Markup::escape)
                            .toList()));
        }
        return changes.isEmpty() ? "" : "**House rules:** " + String.join(", ", changes) + ".\n";
    }

    public static Optional<Pace> pace(Request request) {
        return request.text("pace").map(Lookup.of("pace", List.of(Pace.values()), Names::word)::find);
    }

    public static Optional<Duration> deadline(Request request) {
        return request.text("deadline").map(DurationText::read);
    }

    public static SetUp apply(Request request, SetUp old, ConfiguredRuleSet ruleSet) {
        Map<String, String> houseRules = new LinkedHashMap<>(old.houseRules());
        houseRules.putAll(HouseRuleText.read(request.text("house-rules").orElse(""), ruleSet.switches()));
        return new SetUp(
                old.scenario(),
                old.ownTable(),
                pace(request).orElse(old.pace()),
                houseRules,
                request.number("turns").orElse(old.turns()),
                request.number("points").orElse(old.points()),
                old.mustered());
    }

    public static Access access(Request request, Access old) {
        return request.text("joining")
                .map(Lookup.of("way of joining", List.of(Joining.values()), Names::word)::find)
                .map(old::with)
                .orElse(old);
    }
}
