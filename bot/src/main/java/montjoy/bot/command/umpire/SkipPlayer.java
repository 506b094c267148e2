package montjoy.bot.command.umpire;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import montjoy.bot.action.Absence;
import montjoy.bot.action.DiceRequests;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.announce.StepAnnouncer;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.session.CommittedStep;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.game.FigureId;

/** {@code /umpire skip}: plays an absent player's figures by their standing orders (G4). */
public record SkipPlayer(GameService games) implements Command {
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
        Game game = Permissions.umpiring(games.unfinished(caller.channel()), caller, "skip a player");
        Optional<Player> named = request.player("player");
        if (game.throwing() != null) {
            if (named.filter(it -> game.awaited().stream().noneMatch(it::is)).isPresent()) {
                throw new BadInput("Play is not waiting for " + named.get().shown() + ".");
            }
            List<Player> late = named.map(List::of).orElse(game.awaited());
            return new DiceRequests(games, caller, null)
                    .rollFor(
                            game,
                            ask -> ask.owners().isEmpty()
                                    || ask.owners().stream()
                                            .anyMatch(it -> late.stream().anyMatch(it::is)),
                            GameMessages.asUmpire(caller) + " I rolled the missing dice.\n");
        }
        Set<FigureId> awaited = Set.copyOf(Permissions.started(game).state().awaited());
        Set<FigureId> own = game.figuresOf(caller.player());
        // An umpire who is also still writing orders does not mean to skip himself.
        boolean others = !own.containsAll(awaited);
        Predicate<FigureId> absent = named.<Predicate<FigureId>>map(player -> game.figuresOf(player)::contains)
                .orElse(id -> !others || !own.contains(id));
        boolean everyone = game.state().waitsAsOne();
        Set<FigureId> skipped =
                awaited.stream().filter(absent.or(id -> everyone)).collect(toSet());
        if (skipped.isEmpty()) {
            throw new BadInput("Play is not waiting for " + named.orElseThrow().shown() + ".");
        }
        CommittedDice dice = game.dice().open();
        CommittedStep step = new StepCommitter(games)
                .commit(caller, game, new Absence(games).skip(game, skipped, false, dice), dice);
        return new StepAnnouncer(games, GameMessages.asUmpire(caller)).announce(step);
    }
}
