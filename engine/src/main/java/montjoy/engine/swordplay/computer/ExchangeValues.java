package montjoy.engine.swordplay.computer;

import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.tables.CombatFactors;
import montjoy.engine.swordplay.tables.QuickExchange;

/** What an exchange is worth on average, from the exact odds. */
final class ExchangeValues {
    /** What a wound counts for on one whose side loses if he falls (SA47). */
    private static final double HUNTED = 2.5;

    /** After this many turns he stops sparing himself, or both leaders would hide and nothing would be settled. */
    private static final int WARY_TURNS = 10;

    private ExchangeValues() {}

    /** Wounds given less wounds taken. As in the score (SA43), a wound counts for more on the smaller side. */
    static double edge(Fight fight, Fighter own, CombatFactors ours, Fighter enemy, CombatFactors theirs) {
        QuickExchange.Toll toll = new QuickExchange(
                        fight.tables(), ours, theirs, fight.terms().houseRules().fellingPutsOut())
                .toll();
        double ratio = Math.sqrt((double) fight.roster().of(own.side()).size()
                / fight.roster().of(enemy.side()).size());
        return toll.second() * ratio * (hunted(fight, enemy) ? HUNTED : 1)
                - toll.first() / ratio * (wary(fight, own) ? HUNTED : 1);
    }

    /** Whether he is hunted, and is still keeping out of trouble. */
    static boolean wary(Fight fight, Fighter fighter) {
        return fight.turn().number() <= WARY_TURNS && hunted(fight, fighter);
    }

    private static boolean hunted(Fight fight, Fighter fighter) {
        for (Side side : fight.sides()) {
            if (side.objective() instanceof Objective.Defeat defeat
                    && defeat.figure().equals(fighter.name())) {
                return true;
            }
        }
        return false;
    }

    /** The same, as the two now stand. */
    static double edge(Fight fight, Fighter own, Fighter enemy) {
        return edge(
                fight,
                own,
                fight.stance(own.id(), enemy.id(), false),
                enemy,
                fight.stance(enemy.id(), own.id(), false));
    }
}
