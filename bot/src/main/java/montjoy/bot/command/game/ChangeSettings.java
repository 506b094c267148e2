package montjoy.bot.command.game;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.action.ArmyEditor;
import montjoy.bot.action.GameOptions;
import montjoy.bot.action.NewSetting;
import montjoy.bot.action.Permissions;
import montjoy.bot.action.Proposal;
import montjoy.bot.action.ScenarioChange;
import montjoy.bot.action.Voting;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.input.HouseRuleText;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.SeatChanges;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.GameState;
import montjoy.engine.game.HouseRule;

/** {@code /game settings}. Before the start the host changes anything; after it, who may join, and if all agree, the pace or the deadline. */
public record ChangeSettings(GameService games, Catalog catalog) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of("game settings", "See or change the game's terms").with(GameOptions.OPTIONS);
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        Game game = games.unfinished(caller.channel());
        SetUp old = game.setUp();
        if (request.options().isEmpty()) {
            return new GameMessages(games, game)
                    .reply(Message.privately(describe(game, caller))
                            .attaching(old == null ? List.of() : List.of(file(old))));
        }
        if (old == null) {
            return inMidGame(request, game);
        }
        Permissions.umpiring(game, caller, "change the settings");
        SetUp setUp = GameOptions.apply(request, old, catalog.ruleSet(old.scenario()))
                .onOwnTable(request.text("table").map("own"::equals).orElse(old.ownTable()));
        if (setUp.ownTable() && !game.seats().opponent().seats().isEmpty()) {
            throw new BadInput("The computer cannot see your own table. Someone must take its side first.");
        }
        Optional<Boolean> dice = GameOptions.playersThrow(request);
        GameOptions.checkDice(setUp.ownTable(), dice.orElse(false));
        GameState state = catalog.layOut(setUp);
        GameMessages gameMessages = new GameMessages(
                games,
                games.commit(
                        caller,
                        new SeatChanges(game.with(GameOptions.access(request, game.access())))
                                .laidOut(setUp, state)
                                .withPlayersDice(setUp.ownTable() && dice.orElse(game.playersThrow()))
                                .with(GameOptions.deadline(request)
                                        .map(game.timing()::lasting)
                                        .orElse(game.timing())),
                        List.of(new SessionEvent.Settled(
                                state.pace(),
                                HouseRule.settings(games.ruleSets().adapt(state).switches())))));
        return gameMessages.reply(gameMessages.lobby(
                Message.Delivery.PUBLIC,
                caller.player().shown() + " changes the settings."
                        + request.text("joining")
                                .map(it -> " " + joining(gameMessages.game(), caller))
                                .orElse("")));
    }

    /** A choice from one of the lobby's menus. */
    private Reply picked(Press press, ControlId id) {
        Game game = Permissions.umpiring(
                games.unfinished(press.caller().channel(), id), press.caller(), "change the settings");
        String[] option = requireNonNullElse(press.value(), "").split("=", 2);
        if (game.started() || option.length < 2) {
            throw OrderCodec.unknown();
        }
        Reply reply = option[0].equals("scenario")
                ? new ScenarioChange(games).to(press.caller(), game, catalog.scenario(option[1]))
                : run(new Request(press.caller(), spec().path(), Map.of(option[0], option[1])));
        return press.source() != Press.Source.PUBLIC_MESSAGE
                ? reply
                : Reply.of(reply.messages().get(0).delivered(Message.Delivery.REPLACE))
                        .with(reply.result());
    }

    private Reply inMidGame(Request request, Game game) {
        Caller caller = request.caller();
        if (request.options().size() > 1
                || Stream.of("pace", "deadline", "joining")
                        .allMatch(option -> request.text(option).isEmpty())) {
            throw new BadInput(
                    "Once the game has started, only the pace or the deadline can change, or who may join, and one at a time (G6).");
        }
        if (request.text("joining").isPresent()) {
            Game changed = games.commit(
                    caller,
                    Permissions.umpiring(game, caller, "say who may join")
                            .with(GameOptions.access(request, game.access())),
                    List.of());
            return new GameMessages(games, changed)
                    .reply(Message.publicly(GameMessages.asUmpire(caller) + " " + joining(changed, caller)));
        }
        return new Voting(games)
                .propose(
                        caller,
                        game,
                        GameOptions.pace(request)
                                .<Proposal>map(pace -> new NewSetting.NewPace(games, pace))
                                .orElseGet(() -> new NewSetting.NewDeadline(
                                        games, GameOptions.deadline(request).orElseThrow())));
    }

    private static String joining(Game game, Caller caller) {
        return switch (game.access().joining(caller)) {
            case ASK -> "Joining someone's side needs a tap from them or the host.";
            case OPEN -> "Anyone may join either side.";
            case CLOSED -> "Joining is closed: only the host can add a player to someone's side.";
        };
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.SET_UP,
                this::picked,
                ControlVerbs.AGREE,
                (press, id) -> new Voting(games).agree(press, id, catalog),
                ControlVerbs.OBJECT,
                (press, id) -> new Voting(games).object(press, id, catalog));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return HouseRuleText.suggest(
                request.text(option).orElse(""),
                games.store()
                        .peek(request.caller().channel())
                        .map(game -> games.adapt(game).switches())
                        .orElse(List.of()));
    }

    /** The set-up as it stands, to keep or to edit. */
    private static Attachment file(SetUp setUp) {
        return Attachment.text(
                "scenario.json",
                JsonText.of(setUp.scenario().with(setUp.turnLimit(), setUp.switches()))
                        .text(),
                "This set-up, for /game new file:");
    }

    private String describe(Game game, Caller caller) {
        GameAdapter adapter = games.adapt(game);
        OptionalInt budget = ArmyEditor.budget(game.setUp(), adapter.forces());
        return new GameMessages(games, game).terms()
                + (budget.isPresent() ? "; a budget of " + Words.count(budget.getAsInt(), "point") : "")
                + "."
                + (caller.edge() == Caller.Edge.CONSOLE && game.access().joining() == null
                        ? ""
                        : " " + joining(game, caller))
                + adapter.switches().stream()
                        .map(it -> "\n- " + it.name() + ": "
                                + it.settings().stream()
                                        .map(one -> one.equals(it.setting()) ? "**" + one + "**" : one)
                                        .collect(Collectors.joining(", ")))
                        .collect(Collectors.joining());
    }
}
