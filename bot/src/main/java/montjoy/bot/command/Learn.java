package montjoy.bot.command;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.bot.play.Game;
import montjoy.bot.play.Games;
import montjoy.bot.play.Seat;
import montjoy.bot.play.SetUp;
import montjoy.bot.play.TableEvent;
import montjoy.bot.rulebook.Library;
import montjoy.bot.rulebook.Verbs;
import montjoy.engine.computer.Level;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.game.Event;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Script;
import montjoy.engine.swordplay.Scenario;

/** {@code /game learn}, and the buttons under {@code /help}: a first game, against the recruit, with the rules explained. */
record Learn(Games games, Library library) implements Command {
    static final List<Row> BUTTONS = Row.of(
            Button.main(ControlId.of(Verbs.LEARN, "duel"), "Teach me a duel"),
            Button.main(ControlId.of(Verbs.LEARN, "skirmish"), "Teach me a battle"));

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "game learn",
                "Play a first game against the computer, with each rule explained as it comes up",
                OptionSpec.oneOf(
                        "scenario",
                        "duel, the default, is Sword Play; skirmish is a battle",
                        List.of("duel", "skirmish")));
    }

    @Override
    public Reply run(Request request) {
        return begin(request.caller(), request.text("scenario").orElse("duel"));
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(Verbs.LEARN, (press, id) -> begin(press.caller(), id.argument()));
    }

    private Reply begin(Caller caller, String name) {
        Script scenario = library.scenario(name);
        // At strict pace a fight stops after each exchange, so its rules come a few at a time.
        SetUp setUp = new SetUp(
                scenario,
                false,
                scenario instanceof Scenario ? Pace.STRICT : Pace.STANDARD,
                Map.of(),
                null,
                null,
                List.of());
        GameState state = Quartermaster.layOut(library, setUp);
        Game opened = games.open(caller, setUp, Duration.ZERO, state, GameOptions.switches(state));
        Game game = games.commit(
                caller,
                opened.seating(new Seat(caller.player(), state.sides().get(0), List.of()))
                        .seating(new Seat(
                                Player.computer(Level.RECRUIT), state.sides().get(1), List.of()))
                        .with(opened.past().withLessons()),
                state.sides().stream()
                        .<Event>map(side -> new TableEvent.Joined(side, List.of(), null))
                        .toList());
        Views views = new Views(game);
        Message welcome = Message.publicly(Markup.escape(scenario.description())
                + " A line with 💡 explains each rule the first time that it comes up, and `/rules` has the rest.\n"
                + views.overview() + "\n" + views.commitment());
        CommittedDice dice = game.dice().open();
        return new Herald(games)
                .announce(caller, game, game.state().begin(dice), dice, null)
                .reply()
                .after(List.of(welcome));
    }
}
