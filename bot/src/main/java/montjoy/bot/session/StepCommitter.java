package montjoy.bot.session;

import java.util.ArrayList;
import java.util.List;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Player;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.ruleset.PositionDelta;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.ruleset.Tip;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.game.Event;
import montjoy.engine.game.GameState;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import org.jspecify.annotations.Nullable;

/** Saves a step of play, with the computer's answer and the way to undo it. It tells nobody. */
public record StepCommitter(GameService games) {
    private static final int MOST_TIPS = 2;

    /** What the live card can take. */
    public interface Room {
        Room NONE = shown -> false;

        /** Whether it could tell all those events. */
        boolean fits(Transition<GameState> shown);

        /** Whether the step was set off from the card, which can then be edited. */
        default boolean pressed() {
            return false;
        }
    }

    public CommittedStep commit(Caller caller, Game before, Transition<GameState> step, CommittedDice dice) {
        return commit(caller, before, step, dice, Room.NONE);
    }

    public CommittedStep commit(Caller caller, Game before, Transition<GameState> own, CommittedDice dice, Room room) {
        RuleSets ruleSets = games.ruleSets();
        // The computer's answer is saved with the step, so no crash can leave a game waiting for it.
        Transition<GameState> step = disclosing(
                before,
                own.and(ruleSets.adapt(own.state())
                        .orders()
                        .computerReply(before.seats().opponent(), dice)));
        GameAdapter after = ruleSets.adapt(step.state());
        // Dice that have been asked for are still wanted after a change of terms.
        boolean stillAsking = umpires(own)
                || own.events().stream()
                        .anyMatch(it -> it instanceof SessionEvent.Settled || it instanceof SessionEvent.Undone);
        Game undoable = withUndo(caller, stillAsking ? before.awaiting(null) : before, step, dice)
                .awaiting(stillAsking ? before.throwing() : null);
        // A correction can raise a new decision, but the sealed orders are still to be played.
        boolean corrected = umpires(own);
        Game played = corrected
                ? new SeatChanges(undoable.with(undoable.umpiring().changing())).stillSittingOutIn(step.state())
                : undoable.with(step.state());
        List<String> lessons = lessons(played.past().taught(), after);
        Game moved = played.with(played.past().teaching(lessons));
        ShownEvents grown = before.chapter().and(step.events());
        boolean continues = CommittedStep.sameWait(before, moved)
                && room.pressed()
                && !before.chapter().apart()
                && before.chapter().hasRoomFor(step.events())
                && room.fits(new Transition<>(step.state(), grown.events()));
        ShownEvents shown = continues
                ? grown
                : new ShownEvents(
                                before.revision() + 1,
                                games.adapt(before).stillShown(before.chapter().events()))
                        .and(step.events());
        boolean apart = !continues
                && (before.state().sealsOrders()
                        || step.state().sealsOrders()
                        || !shown.hasRoomFor(List.of())
                        || !room.fits(step));
        List<Event> logged = new ArrayList<>(step.events());
        if (before.setUp() != null && moved.started()) {
            logged.add(new SessionEvent.Began(ruleSets.json().valueToTree(before.setUp())));
        }
        logged.add(PositionDelta.of(before.started() ? before.state().figures() : List.of(), after));
        Game game = games.commit(caller, moved.with(shown.told(apart, lessons)), logged, dice);
        return new CommittedStep(caller.channel(), before, game, step.events(), continues);
    }

    /** Saves something that can be undone, but that leaves the table and the live card's story as they are. */
    public Game commitAside(Caller caller, Game changed, List<Event> events, CommittedDice dice) {
        Game undoable = withUndo(caller, changed.awaiting(null), new Transition<>(changed.state(), events), dice);
        return games.commit(caller, undoable.awaiting(changed.throwing()), events, dice);
    }

    private static boolean umpires(Transition<GameState> step) {
        return step.events().stream()
                .anyMatch(it -> it instanceof SessionEvent.Corrected
                        || (it instanceof SessionEvent.Improvised made
                                && made.what() != SessionEvent.Invention.DISCLOSURE));
    }

    /** The end of a game reveals its secret objectives. */
    private static Transition<GameState> disclosing(Game before, Transition<GameState> step) {
        return step.state().verdict().isEmpty()
                ? step
                : step.and(new Transition<>(
                        step.state(),
                        before.umpiring().of(Umpiring.Kind.OBJECTIVE).stream()
                                .<Event>map(it -> new SessionEvent.Improvised(
                                        SessionEvent.Invention.DISCLOSURE, List.of(), it.side(), 0, it.text()))
                                .toList()));
    }

    /** A game that has no list of what it has {@code taught} is not a teaching game. */
    private static List<String> lessons(@Nullable List<String> taught, GameAdapter game) {
        return taught == null || !game.game().inPlay()
                ? List.of()
                : game.tips()
                        .map(Tip::id)
                        .filter(id -> !taught.contains(id))
                        .limit(MOST_TIPS)
                        .toList();
    }

    /** Notes how to take the step back. A vote on taking back the one before it lapses. */
    private static Game withUndo(Caller caller, Game before, Transition<GameState> step, CommittedDice dice) {
        if (!before.started()
                || step.events().stream()
                        .anyMatch(it -> it instanceof SessionEvent.Undone || it instanceof SessionEvent.Settled)) {
            return before;
        }
        if (before.throwing() != null) {
            // The step was noted when its dice were first asked for.
            return before;
        }
        boolean shown = before.state().sealsOrders()
                && !umpires(step)
                && step.events().stream().anyMatch(it -> !(it instanceof SessionEvent));
        boolean free = dice.thrown().isEmpty()
                && !shown
                && step.events().stream().noneMatch(SessionEvent.Threw.class::isInstance);
        List<SideId> by = caller.player().is(Player.NOBODY)
                ? before.awaitedSides()
                : before.seats().sidesOf(caller.player());
        PendingVote motion = before.motion();
        return before.with(before.past().then(new PlayHistory.Step(before.revision(), free, by)))
                .moving(motion == null || motion.undoes() ? null : motion);
    }
}
