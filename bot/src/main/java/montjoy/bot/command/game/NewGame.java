package montjoy.bot.command.game;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.bot.action.ArmyEditor;
import montjoy.bot.action.GameOptions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Upload;
import montjoy.bot.command.Command;
import montjoy.bot.input.HouseRuleText;
import montjoy.bot.input.Lookup;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.ConfiguredRuleSet;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.session.Access;
import montjoy.bot.session.GameService;
import montjoy.bot.text.Decoding;
import montjoy.bot.text.FileError;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.GameState;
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
                        OptionSpec.oneOf(
                                "table",
                                "map: I measure and draw; own: you move real figures, and I umpire",
                                List.of("map", "own")))
                .with(GameOptions.OPTIONS);
    }

    @Override
    public Reply run(Request request) {
        Scenario scenario =
                request.file("file").map(file -> uploaded(request, file)).orElseGet(() -> scenario(request));
        SetUp setUp = GameOptions.apply(
                request, SetUp.of(scenario, request.text("table").orElse("").equals("own")), catalog.ruleSet(scenario));
        GameState state = catalog.layOut(setUp);
        GameMessages gameMessages = new GameMessages(
                games,
                games.open(
                        request.caller(),
                        ArmyEditor.budgeted(setUp, games.ruleSets().adapt(state)),
                        GameOptions.deadline(request).orElse(Duration.ZERO),
                        GameOptions.access(request, Access.NONE),
                        state));
        String news = request.caller().player().shown() + " sets up a game. " + Markup.escape(scenario.description())
                + (catalog.stale() ? STALE : "");
        return gameMessages.reply(gameMessages.lobby(Message.Delivery.PUBLIC, news));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        String typed = request.text(option).orElse("");
        if (option.equals("scenario")) {
            return Choice.matching(
                    typed,
                    scenarios(request)
                            .map(it -> new Choice(
                                    it.getKey() + ": " + it.getValue().title(), it.getKey(), "")));
        }
        return HouseRuleText.suggest(
                typed,
                chosen(request).flatMap(ruleSet -> ruleSet.switches().stream()).toList());
    }

    private Scenario scenario(Request request) {
        Lookup<Scenario> lookup = new Lookup<>(
                "scenario",
                scenarios(request)
                        .map(it -> new Lookup.Entry<Scenario>(
                                it.getValue(),
                                it.getKey(),
                                List.of(
                                        it.getKey(),
                                        it.getValue().title(),
                                        it.getKey() + " " + it.getValue().title())))
                        .toList());
        return request.text("scenario")
                .map(lookup::find)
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
