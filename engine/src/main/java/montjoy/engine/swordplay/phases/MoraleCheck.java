package montjoy.engine.swordplay.phases;

import java.util.Optional;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordSituation;
import montjoy.engine.swordplay.tables.Morale;
import montjoy.engine.swordplay.tables.MoraleTable;

/** S12-S18: the test to start a fight, and what comes of failing it. */
final class MoraleCheck {
    private MoraleCheck() {}

    /** SA14: tests before moving. Returns whether the attack goes ahead. */
    static boolean dares(WorkingFight play, FigureId figure, FigureId target) {
        Fighter fighter = play.fighter(figure);
        MoraleTable table = play.tables().morale();
        MoraleTable.Tested test = table.test(
                fighter.skill(),
                fighter.wounds(),
                play.dice(figure, Throw.Purpose.MORALE, table.leastToEngage(fighter.skill(), fighter.wounds())));
        play.tell(new SwordEvent.TestedMorale(figure, target, test.score(), test.result()));
        if (test.result() == Morale.ENGAGE) {
            return true;
        }
        play.change(figure, it -> it.withMorale(test.result()));
        if (test.result() == Morale.FLEE) {
            flee(play, figure);
        }
        return false;
    }

    /** SA15, SA17, SA18. Returns whether the defender got out of the way. */
    static boolean givesWay(WorkingFight play, FigureId defender, FigureId attacker) {
        Fighter fighter = play.fighter(defender);
        Morale morale = fighter.morale();
        boolean heldByAnother = play.situation().enemiesTouching(defender).stream()
                .anyMatch(enemy -> enemy.standing() && !enemy.id().equals(attacker));
        if (morale == null || !morale.shrinks() || fighter.prone() || heldByAnother) {
            return false;
        }
        Optional<Route> step = play.situation().giveWay(defender, attacker);
        step.ifPresent(route -> Movement.travel(play, defender, route, SwordEvent.Manner.GIVE_WAY));
        return step.isPresent();
    }

    /** SA18, SA19. */
    private static void flee(WorkingFight play, FigureId figure) {
        SwordSituation.Flight flight = play.situation().flight(figure);
        if (Movement.travel(play, figure, flight.route(), SwordEvent.Manner.FLEE) && flight.leavesTable()) {
            leave(play, figure);
        } else if (!play.situation().measured()) {
            play.ask(new SwordDecision.Flight(figure));
        }
    }

    static void leave(WorkingFight play, FigureId figure) {
        play.change(figure, fighter -> fighter.with(Fighter.Posture.GONE));
        play.become(play.fight().with(play.fight().ground().without(figure)));
        play.tell(new SwordEvent.LeftTable(figure));
    }
}
