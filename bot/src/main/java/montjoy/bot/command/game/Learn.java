package montjoy.bot.command.game;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.announce.StepAnnouncer;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.input.Lookup;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.RuleSetModule;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Seat;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.game.Event;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Level;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Scenario;

/** {@code /game learn}, and the buttons under {@code /help}: a first game, against the recruit, with the rules explained. */
public record Learn(GameService games, Catalog catalog) implements Command {

    @Override
    public CommandSpec spec() {
        List<RuleSetModule.Tutorial> all = games.ruleSets().tutorials();
        String kinds = all.stream()
                .map(it -> it.scenario() + (it.equals(all.get(0)) ? ", the default, is " : " is ") + it.kind())
                .collect(joining("; "));
        return CommandSpec.of(
                "game learn",
                "Play a first game against the computer, with tips as you go",
                OptionSpec.oneOf(
                        "scenario",
                        Markup.shorten(kinds, Choice.LONGEST),
                        all.stream().map(RuleSetModule.Tutorial::scenario).toList()));
    }

    @Override
    public Reply run(Request request) {
        return begin(
                request.caller(),
                request.text("scenario")
                        .orElse(games.ruleSets().tutorials().get(0).scenario()));
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(ControlVerbs.LEARN, (press, id) -> begin(press.caller(), id.argument()));
    }

    private Reply begin(Caller caller, String name) {
        Permissions.checkMayStart(games, caller);
        Scenario scenario = catalog.scenario(name);
        Pace pace = Lookup.of("first game", games.ruleSets().tutorials(), RuleSetModule.Tutorial::scenario)
                .find(name)
                .pace();
        SetUp setUp = new SetUp(scenario, false, pace, Map.of(), null, null, List.of());
        GameState state = catalog.layOut(setUp);
        Game opened = games.open(caller, setUp, state, it -> it);
        Game game = games.commit(
                caller,
                opened.seating(new Seat(caller.player(), state.sides().get(0), List.of()))
                        .seating(new Seat(
                                Player.computer(Level.RECRUIT), state.sides().get(1), List.of()))
                        .with(opened.past().withLessons()),
                state.sides().stream()
                        .<Event>map(side -> new SessionEvent.Joined(side, List.of(), null))
                        .toList());
        GameMessages gameMessages = new GameMessages(games, game);
        Message welcome = Message.publicly(Markup.escape(scenario.description())
                + " A line with 💡 explains what you need before each new kind of choice, and `/rules` has the rest.\n"
                + gameMessages.overview() + "\n" + gameMessages.commitment());
        CommittedDice dice = game.dice().open();
        return new StepAnnouncer(games, "")
                .announce(new StepCommitter(games)
                        .commit(caller, game, game.state().begin(dice), dice))
                .after(List.of(welcome));
    }
}
