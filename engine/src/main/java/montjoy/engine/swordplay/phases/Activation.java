package montjoy.engine.swordplay.phases;

import java.util.List;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordHouseRules;
import montjoy.engine.swordplay.tables.Attempt;
import org.jspecify.annotations.Nullable;

/** S4: one figure's go. It stands up if it must, and then holds, moves or attacks. */
final class Activation {
    private Activation() {}

    static void begin(WorkingFight play, FigureId figure) {
        play.become(play.fight().with(play.fight().turn().without(figure)));
        play.change(figure, fighter -> fighter.withMorale(null));
        play.tell(new SwordEvent.Activated(figure));
        if (play.fighter(figure).prone()) {
            standUp(play, figure);
            if (play.houseRules().standUp() == SwordHouseRules.StandUp.WHOLE_MOVE) {
                return;
            }
        }
        List<Fighter> opponents = play.situation().enemiesTouching(figure);
        if (opponents.size() == 1
                && opponents.get(0).standing()
                && play.situation().measured()) {
            Combat.exchange(play, figure, opponents.get(0).id(), false);
        } else {
            ask(play, figure);
        }
    }

    /** Unless it has nothing to choose. */
    static void ask(WorkingFight play, FigureId figure) {
        Fighter fighter = play.fighter(figure);
        if (fighter.standing()
                || (fighter.prone() && !play.situation().enemiesTouching(figure).isEmpty())) {
            play.ask(new SwordDecision.Activation(figure));
        }
    }

    static void carryOut(WorkingFight play, PlannedActivation plan) {
        FigureId target = plan.target();
        Route route = plan.route();
        if (target != null) {
            attack(play, plan.figure(), target, route);
        } else if (route != null) {
            Movement.walk(play, plan.figure(), route, plan.destination());
        } else {
            play.tell(new SwordEvent.Held(plan.figure()));
        }
    }

    /** S11, SA8. */
    private static void standUp(WorkingFight play, FigureId figure) {
        Attempt attempt = play.tables()
                .stand(play.dice(figure, Throw.Purpose.STAND, play.tables().standNeeds()));
        play.tell(new SwordEvent.TriedToStand(figure, attempt));
        if (attempt.passed()) {
            play.change(figure, fighter -> fighter.with(Fighter.Posture.STANDING));
        }
    }

    private static void attack(WorkingFight play, FigureId attacker, FigureId target, @Nullable Route approach) {
        if (approach == null) {
            Combat.exchange(play, attacker, target, false);
        } else if (MoraleCheck.dares(play, attacker, target)
                && Movement.close(play, attacker, target, approach, SwordEvent.Manner.ATTACK)
                && !MoraleCheck.givesWay(play, target, attacker)) {
            Combat.exchange(play, attacker, target, approach.leaps());
        }
    }
}
