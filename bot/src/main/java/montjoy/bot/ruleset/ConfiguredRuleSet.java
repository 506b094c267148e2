package montjoy.bot.ruleset;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.quick.QuickCall;
import montjoy.bot.quick.QuickSpec;
import montjoy.bot.reader.Readings;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.GameState;
import montjoy.engine.game.HouseRule;
import montjoy.engine.game.Scenario;
import montjoy.engine.json.ValidationError;

/**
 * A rule set with its tables as the host has configured them.
 *
 * @param name as typed in {@code rules:}
 * @param openTable a scenario with no forces, for someone who names none
 * @param switches the house rules, at their usual settings
 * @param type the class of its scenarios
 * @param builder makes the state before the first turn, or throws a {@link ValidationError}
 * @param quick its subcommands of {@code /quick} and {@code /odds}
 * @param resolver reads a line of {@code /resolve} as one of those, if the rule set has any
 */
public record ConfiguredRuleSet(
        String name,
        Class<? extends Scenario> type,
        Scenario openTable,
        List<HouseRule> switches,
        Function<SetUp, GameState> builder,
        List<QuickSpec> quick,
        Function<String, Optional<Readings<QuickCall.Labelled>>> resolver) {
    /** With the open table from the config file open/NAME.json. */
    public static <T extends Scenario> ConfiguredRuleSet read(
            ConfigFiles config,
            String name,
            Class<T> type,
            List<HouseRule> switches,
            BiFunction<T, SetUp, GameState> builder,
            List<QuickSpec> quick) {
        Function<SetUp, GameState> typed = setUp -> builder.apply(type.cast(setUp.scenario()), setUp);
        return new ConfiguredRuleSet(
                name,
                type,
                config.read("open/" + name, (JsonText text) -> checked(text, name, type, typed)),
                switches,
                typed,
                quick,
                line -> Optional.empty());
    }

    public ConfiguredRuleSet resolving(Function<String, Readings<QuickCall.Labelled>> reader) {
        return new ConfiguredRuleSet(name, type, openTable, switches, builder, quick, reader.andThen(Optional::of));
    }

    /** @throws Mistake if the scenario is unsound */
    public Scenario scenario(JsonText text) {
        return checked(text, name, type, builder);
    }

    /** @throws ValidationError if the scenario is unsound */
    public GameState layOut(SetUp setUp) {
        return builder.apply(setUp);
    }

    private static Scenario checked(
            JsonText text, String name, Class<? extends Scenario> type, Function<SetUp, GameState> builder) {
        Scenario scenario = text.read(type);
        try {
            ValidationError.unless(scenario.rules().equals(name), "/rules", "\"rules\" must be \"" + name + "\"");
            // Laying it out finds what is wrong with its places and figures.
            builder.apply(SetUp.of(scenario, false)).checkWhole();
            return scenario;
        } catch (ValidationError flaw) {
            throw text.mistake(flaw);
        }
    }
}
