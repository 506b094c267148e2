package montjoy.bot.command.game;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import montjoy.bot.action.GameOptions;
import montjoy.bot.action.GameTerms;
import montjoy.bot.action.Permissions;
import montjoy.bot.action.Rematch;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Upload;
import montjoy.bot.command.Command;
import montjoy.bot.input.HouseRuleText;
import montjoy.bot.input.Lookup;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.ConfiguredRuleSet;
import montjoy.bot.session.GameService;
import montjoy.bot.text.Decoding;
import montjoy.bot.text.FileError;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.Scenario;

/** {@code /game new}. */
public record NewGame(GameService games, Catalog catalog) implements Command {
    private static final String STALE =
            "\n-# A change to my config files is broken, so I am using them as they were. My log names the line.";

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                        "game new",
                        "Set up a game in this channel",
                        GameOptions.rules(catalog, "The rule set"),
                        OptionSpec.suggested(
                                "scenario", "What to play; with none, an open table for your own armies", 100),
                        OptionSpec.file("file", "A scenario of your own, as JSON", Upload.MEBIBYTE),
                        GameOptions.TABLE)
                .with(GameOptions.OPTIONS);
    }

    @Override
    public Reply run(Request request) {
        Permissions.checkMayStart(games, request.caller());
        Scenario scenario =
                request.file("file").map(file -> uploaded(request, file)).orElseGet(() -> scenario(request));
        GameMessages gameMessages =
                new GameMessages(games, GameTerms.of(games, request, scenario).open(games, request.caller(), it -> it));
        String news = request.caller().player().shown() + " sets up a game. " + Markup.escape(scenario.description())
                + (catalog.stale() ? STALE : "");
        return gameMessages.reply(gameMessages.lobby(Message.Delivery.PUBLIC, news));
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(ControlVerbs.REMATCH, new Rematch(games)::press);
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        String typed = request.text(option).orElse("");
        if (option.equals("scenario")) {
            return Choice.matching(typed, scenarios(request).map(GameOptions::choice));
        }
        return HouseRuleText.suggest(
                typed,
                chosen(request).flatMap(ruleSet -> ruleSet.switches().stream()).toList());
    }

    private Scenario scenario(Request request) {

        return request.text("scenario")
                .<Scenario>map(
                        it -> GameOptions.scenarios(scenarios(request)).find(it).getValue())
                .orElseGet(() -> chosen(request).findFirst().orElseThrow().openTable());
    }

    private Scenario uploaded(Request request, Upload file) {
        if (request.text("scenario").isPresent()) {
            throw new BadInput("Give a `scenario` or a `file`, not both.");
        }
        try {
            Scenario scenario = catalog.scenario(new JsonText(Decoding.text(file.bytes())));
            if (!request.text("rules").orElse(scenario.rules()).equals(scenario.rules())) {
                throw new BadInput("That scenario is for `rules:" + scenario.rules() + "`.");
            }
            return scenario;
        } catch (FileError mistake) {
            List<String> lines = mistake.lines().stream()
                    .map(line -> Markup.escape(Markup.shorten(line, 700)) + ".")
                    .toList();
            throw new BadInput("I cannot use " + Markup.quote(file.name())
                    + (lines.size() == 1 ? ", " + lines.get(0) : ":\n- " + String.join("\n- ", lines)));
        }
    }

    private Stream<Map.Entry<String, Scenario>> scenarios(Request request) {
        List<String> rules = chosen(request).map(ConfiguredRuleSet::name).toList();
        return catalog.scenarios().entrySet().stream()
                .filter(it -> rules.contains(it.getValue().rules()));
    }

    private Stream<ConfiguredRuleSet> chosen(Request request) {
        return request.text("rules")
                .map(name -> Stream.of(Lookup.of("rule set", catalog.configured(), ConfiguredRuleSet::name)
                        .find(name)))
                .orElseGet(catalog.configured()::stream);
    }
}
