package montjoy.engine.swordplay.phases;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import java.util.function.Predicate;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.swordplay.model.Arena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.StatedFact;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordRefusal;
import montjoy.engine.swordplay.stated.StatedArena;
import montjoy.engine.swordplay.tables.Morale;

/** Changes that come from outside the sequence of play: the players' reports, and an umpire's corrections. */
public final class OutOfTurnChanges {
    private OutOfTurnChanges() {}

    /** Only for the players' own table. */
    public static Outcome<Transition<Fight>> report(Fight fight, StatedFact report, Dice dice) {
        return check(fight, report).map(pending -> {
            WorkingFight play = new WorkingFight(fight.with(fight.turn().answered()), dice);
            FigureId figure = report.figure();
            StatedArena table = (StatedArena) fight.ground();
            FigureId other = report.other();
            switch (report.kind()) {
                case CROSSES, TUMBLES -> {
                    if (report.kind() == StatedFact.Kind.TUMBLES) {
                        // SA21: nobody follows up across an obstacle.
                        play.become(fight.with(play.fight().turn())
                                .with(table.parted(Set.of(
                                        figure, requireNonNull(table.shift()).from())::containsAll)));
                    }
                    if (!Movement.cross(play, figure, Crossing.UNSEEN)
                            && pending.equals(new SwordDecision.Activation(figure))) {
                        // SA7: a fall ends his own move. If he fell before it, he begins it on the floor.
                        if (report.kind() == StatedFact.Kind.TUMBLES) {
                            play.orderDone();
                            Activation.begin(play, figure);
                        }
                        return SwordSequence.playOn(play);
                    }
                }
                case LEAVES_TABLE -> MoraleCheck.leave(play, figure);
                case TOUCHES -> told(play, report, table.engaged(figure, requireNonNull(other)));
                case PARTS ->
                    told(
                            play,
                            report,
                            table.parted(pair -> pair.contains(figure) && (other == null || pair.contains(other))));
                case STANDS -> told(play, report, table.placing(figure, report.place()));
            }
            return resume(play, pending);
        });
    }

    /** Plays on from a corrected fight. The decision that was waiting is asked again, if it still arises. */
    public static Transition<Fight> corrected(Fight fight, Dice dice) {
        return resume(
                new WorkingFight(fight.with(fight.turn().answered()), dice),
                requireNonNull(fight.turn().pending()));
    }

    private static Outcome<SwordDecision> check(Fight fight, StatedFact report) {
        SwordDecision pending = fight.turn().pending();
        Fighter fighter = fight.fighter(report.figure());
        FigureId other = report.other();
        if (pending == null || !fighter.inAction()) {
            return SwordRefusal.to(
                    fighter.id(), pending == null ? SwordRefusal.Fault.NOT_IN_PLAY : SwordRefusal.Fault.OUT_OF_ACTION);
        }
        if (other != null && !fighter.opposes(fight.fighter(other))) {
            return SwordRefusal.to(
                    fighter.id(),
                    fight.fighter(other).inAction() ? SwordRefusal.Fault.NOT_AN_ENEMY : SwordRefusal.Fault.TARGET_GONE,
                    other);
        }
        if (report.kind() == StatedFact.Kind.LEAVES_TABLE && (fighter.morale() != Morale.FLEE || fighter.prone())) {
            return SwordRefusal.to(fighter.id(), SwordRefusal.Fault.NOT_FLEEING);
        }
        StatedArena.Shift shift = ((StatedArena) fight.ground()).shift();
        boolean shifted = shift != null && shift.figure().equals(fighter.id());
        if (report.kind() == StatedFact.Kind.TUMBLES ? shifted : report.kind() != StatedFact.Kind.CROSSES) {
            return Outcome.of(pending);
        }
        return pending.equals(new SwordDecision.Activation(fighter.id()))
                ? PlannedActivation.free(fight, fighter.id()).map(it -> pending)
                : SwordRefusal.to(fighter.id(), SwordRefusal.Fault.OUT_OF_TURN, pending.figure());
    }

    private static void told(WorkingFight play, StatedFact report, Arena table) {
        play.become(play.fight().with(table));
        play.tell(new SwordEvent.Reported(report));
    }

    private static Transition<Fight> resume(WorkingFight play, SwordDecision was) {
        if (SwordVictory.afterActivation(play)) {
            return play.progress();
        }
        Predicate<FigureId> present = id -> play.fighter(id).onTable();
        boolean chooses = play.fighter(was.figure()).inAction();
        if (was instanceof SwordDecision.Activation) {
            Activation.ask(play, was.figure());
        } else if (chooses && was instanceof SwordDecision.Swap swap && present.test(swap.loser())) {
            PushBack.begin(play, swap.figure(), swap.loser(), swap.push());
        } else if ((chooses && was instanceof SwordDecision.Push push && present.test(push.loser()))
                || (was instanceof SwordDecision.FollowUp follow
                        && PushBack.wayBack(play, follow.figure(), follow.loser())
                                .isPresent())
                || (was instanceof SwordDecision.Flight
                        && play.fighter(was.figure()).standing())) {
            play.ask(was);
        }
        return SwordSequence.playOn(play);
    }
}
