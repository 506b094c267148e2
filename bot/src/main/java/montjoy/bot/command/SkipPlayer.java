package montjoy.bot.command;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.play.Game;
import montjoy.bot.play.Games;
import montjoy.bot.play.TableEvent;
import montjoy.bot.rulebook.Desk;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Progress;
import montjoy.engine.medieval.stated.OwnBattle;

/** {@code /umpire skip}: plays an absent player's figures by their standing orders (G4). */
record SkipPlayer(Games games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire skip",
                "Move past a player who is not answering",
                OptionSpec.person("player", "Who; by default, whoever play is waiting for"));
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        Game game = Seating.started(Seating.umpiring(games.unfinished(caller.channel()), caller, "skip a player"));
        Optional<Player> named = request.player("player");
        Set<FigureId> awaited = Set.copyOf(game.state().awaited());
        Set<FigureId> own = game.figuresOf(caller.player());
        // An umpire who is also still writing orders does not mean to skip himself.
        boolean others = !own.containsAll(awaited);
        Predicate<FigureId> absent = named.<Predicate<FigureId>>map(player -> game.figuresOf(player)::contains)
                .orElse(id -> !others || !own.contains(id));
        // A phase on the players' own table ends for everyone at once.
        boolean everyone = game.state() instanceof OwnBattle;
        Set<FigureId> skipped =
                awaited.stream().filter(absent.or(id -> everyone)).collect(toSet());
        if (skipped.isEmpty()) {
            throw new BadInput("Play is not waiting for " + named.orElseThrow().shown() + ".");
        }
        CommittedDice dice = game.dice().open();
        return Herald.forUmpire(games, caller)
                .announce(caller, game, standBy(game, skipped, false, dice), dice, null)
                .reply();
    }

    /** The rest of their owners' figures go too, as far as play runs without anyone else. What the orders were is not told. */
    static Progress<GameState> standBy(Game game, Set<FigureId> skipped, boolean byDeadline, Dice dice) {
        List<FigureStatus> figures = game.state().figures();
        Function<FigureStatus, List<Object>> hand =
                it -> List.of(it.side(), game.activeSeats().owners(it));
        List<FigureStatus> awaited =
                figures.stream().filter(it -> skipped.contains(it.id())).toList();
        Set<List<Object>> hands = awaited.stream().map(hand).collect(toSet());
        Set<FigureId> theirs = figures.stream()
                .filter(it -> hands.contains(hand.apply(it)))
                .map(FigureStatus::id)
                .collect(toSet());
        Event event = new TableEvent.Skipped(
                awaited.stream().map(FigureStatus::side).distinct().toList(), byDeadline);
        return new Progress<>(game.state(), List.of(event))
                .and(Desk.of(game.state())
                        .obey(List.of("stand by"), theirs, dice, game.seats().opponent())
                        .progress());
    }
}
