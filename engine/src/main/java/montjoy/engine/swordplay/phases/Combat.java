package montjoy.engine.swordplay.phases;

import java.util.List;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.UmpireModifier;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordTerms;
import montjoy.engine.swordplay.tables.Exchange;
import montjoy.engine.swordplay.tables.Harm;

/** S19-S36: one exchange between two figures (SA22, SA25), which either may win (SA26). */
final class Combat {
    private Combat() {}

    static void exchange(WorkingFight play, FigureId attacker, FigureId defender, boolean impetus) {
        Fight fight = play.fight();
        Exchange exchange = play.tables()
                .combat()
                .exchange(
                        fight.stance(attacker, defender, impetus),
                        play.dice().opposed().labelled(attacker.throwing(Throw.Purpose.EXCHANGE, 0)),
                        fight.stance(defender, attacker, false),
                        play.dice(defender, Throw.Purpose.EXCHANGE, 0));
        SwordTerms terms = fight.terms();
        if (!terms.modifiers().isEmpty()) {
            play.become(fight.with(terms.amended(
                    terms.turnLimit(), UmpireModifier.after(terms.modifiers(), List.of(attacker, defender)))));
        }
        play.tell(new SwordEvent.Exchanged(attacker, defender, exchange));
        if (exchange.margin() == 0) {
            return;
        }
        FigureId winner = exchange.margin() > 0 ? attacker : defender;
        FigureId loser = exchange.margin() > 0 ? defender : attacker;
        // SA29: hit dice, then the swap, then the push.
        harm(play, winner, loser, exchange);
        if (exchange.effect().push().value() > 0) {
            PushBack.begin(play, winner, loser, exchange.effect().push());
        }
    }

    private static void harm(WorkingFight play, FigureId winner, FigureId loser, Exchange exchange) {
        boolean fellingPutsOut = play.houseRules().fellingPutsOut();
        Harm harm = play.tables()
                .harm(
                        exchange,
                        play.fighter(loser).wounds(),
                        fellingPutsOut,
                        play.dice(winner, Throw.Purpose.WOUND, 0));
        if (harm.rolls().isEmpty() && harm.wounds() == 0) {
            return;
        }
        play.change(
                loser,
                fighter -> (harm.falls() ? fighter.fallen() : fighter)
                        .wounded(harm.wounds(), play.tables().woundsToGoOut()));
        Fighter after = play.fighter(loser);
        play.tell(new SwordEvent.Harmed(loser, harm, after.wounds(), !after.inAction()));
    }
}
