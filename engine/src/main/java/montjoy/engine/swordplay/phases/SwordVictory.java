package montjoy.engine.swordplay.phases;

import java.util.List;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.game.Verdict;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.model.SwordEvent;

/** SA43: how a fight ends. */
public final class SwordVictory {
    private SwordVictory() {}

    public static Transition<Fight> concede(Fight fight, SideId side) {
        SideId other = fight.sides().stream()
                .map(Side::id)
                .filter(id -> !id.equals(side))
                .findFirst()
                .orElseThrow();
        return end(fight, new Verdict(other, Verdict.Reason.CONCEDED));
    }

    public static Transition<Fight> stop(Fight fight, boolean scored) {
        return end(
                fight, scored ? onWounds(fight, Verdict.Reason.SCORED) : new Verdict(null, Verdict.Reason.ABANDONED));
    }

    /** A figure that is out or has fled counts as fully wounded. */
    public static List<SwordEvent.Losses> losses(Fight fight) {
        int full = fight.tables().woundsToGoOut();
        return fight.sides().stream()
                .map(side -> {
                    List<Fighter> figures = fight.roster().of(side.id());
                    int wounds = figures.stream()
                            .mapToInt(it -> it.lost() ? full : it.wounds())
                            .sum();
                    return new SwordEvent.Losses(side.id(), wounds, figures.size() * full);
                })
                .toList();
    }

    /** Returns whether the fight is now over. */
    static boolean afterActivation(WorkingFight play) {
        Fight fight = play.fight();
        List<SideId> left = fight.roster().sidesInAction();
        if (left.size() == 1) {
            return end(play, new Verdict(left.get(0), Verdict.Reason.LAST_STANDING));
        }
        return byObjective(play, false);
    }

    /** Returns whether the fight is now over. */
    static boolean afterTurn(WorkingFight play) {
        for (Side side : play.fight().sides()) {
            if (side.objective() instanceof Objective.Hold hold
                    && Objectives.controls(play.fight(), side.id(), hold.landmark())) {
                play.become(play.fight().with(new Side(side.id(), hold, side.turnsHeld() + 1)));
                play.tell(new SwordEvent.HeldObjective(side.id(), hold.landmark(), side.turnsHeld() + 1, hold.turns()));
            }
        }
        Integer limit = play.fight().terms().turnLimit();
        boolean timeUp = limit != null && play.fight().turn().number() >= limit;
        return byObjective(play, timeUp) || (timeUp && end(play, onWounds(play.fight(), Verdict.Reason.TURN_LIMIT)));
    }

    private static boolean byObjective(WorkingFight play, boolean timeUp) {
        List<Side> met = play.fight().sides().stream()
                .filter(side ->
                        side.objective() != null && side.objective().accept(new Objectives(play.fight(), side, timeUp)))
                .toList();
        return !met.isEmpty()
                && end(play, new Verdict(met.size() == 1 ? met.get(0).id() : null, Verdict.Reason.OBJECTIVE));
    }

    private static Verdict onWounds(Fight fight, Verdict.Reason reason) {
        List<SwordEvent.Losses> losses = losses(fight);
        SwordEvent.Losses first = losses.get(0);
        SwordEvent.Losses second = losses.get(1);
        int lead = second.wounds() * first.of() - first.wounds() * second.of();
        return new Verdict(lead == 0 ? null : (lead > 0 ? first : second).side(), reason);
    }

    private static Transition<Fight> end(Fight fight, Verdict verdict) {
        return new Transition<>(fight.ended(verdict), List.of(new SwordEvent.Ended(verdict, losses(fight))));
    }

    private static boolean end(WorkingFight play, Verdict verdict) {
        Transition<Fight> ended = end(play.fight(), verdict);
        play.become(ended.state());
        ended.events().forEach(play::tell);
        return true;
    }
}
