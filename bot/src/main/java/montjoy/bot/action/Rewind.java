package montjoy.bot.action;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import montjoy.bot.announce.StepAnnouncer;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Reply;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.narrate.Words;
import montjoy.bot.report.TurnHistory;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.PendingVote;
import montjoy.bot.session.PlayHistory;
import montjoy.bot.session.SeatChanges;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.game.Event;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;

/** Takes back the last steps. Once dice are involved, each side's first player must agree. */
public record Rewind(GameService games, int steps) implements Proposal {
    private static final int LONGEST_STORY = 600;

    @Override
    public String key() {
        return PendingVote.UNDO + " " + steps;
    }

    @Override
    public String wish() {
        return "take back " + what();
    }

    @Override
    public int about(Game game) {
        return game.state().decisionNumber();
    }

    /** What would be taken back, as it was told. */
    @Override
    public String detail(ChannelId channel, Game game) {
        List<Event> events = new TurnHistory(games.store()
                        .history(channel, game.id(), of(game).get(0).from() + 1, game.revision())
                        .entries())
                .events();
        String story = (games.adapt(game).tell(events).summary()
                        + (game.throwing() == null ? "" : "\nThe dice that have been thrown since."))
                .strip();
        return story.isEmpty() ? "" : "\n**This would not have happened:**\n" + Markup.shorten(story, LONGEST_STORY);
    }

    /** A player whom the umpire has unseated since keeps their say, so that unseating someone gains nothing. */
    @Override
    public List<Player> needed(Game game) {
        return game.state().sides().stream()
                .flatMap(side -> unseated(game, side).or(() -> game.seats().first(side)).stream())
                .distinct()
                .toList();
    }

    @Override
    public void check(Game game) {
        checkKept(game);
        for (SideId side : game.state().sides()) {
            Optional<Player> gone = unseated(game, side)
                    .filter(player -> game.seats().people(side).stream().noneMatch(player::is));
            if (gone.isPresent()) {
                throw new BadInput(gone.get().shown() + " played " + Words.side(side)
                        + " then, and has since been unseated by the umpire. Without their agreement, the dice stand.");
            }
            if (game.seats().on(side).isEmpty()) {
                throw new BadInput(
                        "Nobody plays " + Words.side(side) + " now, so nobody can agree for them, and the dice stand.");
            }
        }
    }

    /** Does it at once if nobody need agree, and otherwise puts it to them. */
    public Reply ask(Caller caller, Game game) {
        return free(game, caller)
                ? carryOut(caller, game, caller.player().shown() + " takes back " + what() + ".")
                : new Voting(games).propose(caller, game, this);
    }

    /** Whether the caller needs nobody's agreement: no die was thrown and no secret shown, in steps that are theirs to undo. */
    private boolean free(Game game, Caller caller) {
        checkKept(game);
        List<SideId> held = game.seats().sidesOf(caller.player());
        return of(game).stream()
                .allMatch(step ->
                        step.free() && (Permissions.umpires(game, caller) || !Collections.disjoint(step.by(), held)));
    }

    @Override
    public Reply carryOut(Caller caller, Game game, String news) {
        Game earlier = games.earlier(
                        caller.channel(), game.id(), of(game).get(0).from())
                .orElseThrow(() -> new BadInput("I no longer have the table as it was then, so nothing has changed."));
        boolean sameSheet = game.state().sealsOrders()
                && earlier.state().sealsOrders()
                && of(game).stream().allMatch(PlayHistory.Step::free);
        Game rewound = new SeatChanges(game).rewoundTo(earlier, sameSheet);
        Transition<GameState> step =
                new Transition<>(rewound.state(), List.of(new SessionEvent.Undone(steps, earlier.revision())));
        return new StepAnnouncer(games, "**" + news + "**")
                .announce(new StepCommitter(games)
                        .commit(
                                caller,
                                rewound.with(game.state()).moving(null),
                                step,
                                game.dice().open()));
    }

    public String what() {
        return steps == 1 ? "the last step" : "the last " + steps + " steps";
    }

    private void checkKept(Game game) {
        int kept = game.past().steps().size();
        if (kept < steps) {
            throw new BadInput(
                    kept == 0
                            ? "There is nothing to take back."
                            : "I can go back only " + Words.count(kept, "step") + ".");
        }
    }

    /** The side's first player during these steps, if the umpire has taken that seat away since they began. */
    private Optional<Player> unseated(Game game, SideId side) {
        long from = of(game).get(0).from();
        return game.access().removals().stream()
                .filter(it ->
                        it.first() && it.revision() > from && it.seat().side().equals(side))
                .map(it -> it.seat().player())
                .findFirst();
    }

    private List<PlayHistory.Step> of(Game game) {
        List<PlayHistory.Step> all = game.past().steps();
        return all.subList(all.size() - steps, all.size());
    }
}
