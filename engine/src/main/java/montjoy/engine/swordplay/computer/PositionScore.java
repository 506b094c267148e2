package montjoy.engine.swordplay.computer;

import java.util.List;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordSituation;

/** How good a place one figure is in: the wounds that the coming exchanges should give, less those they should cost. */
record PositionScore(FigureId figure) {

    /** Two who are in contact fight at each one's activation, until one is driven off. */
    private static final double EXCHANGES_IN_CONTACT = 1.3;
    /** The figure's own next attack is further off than the enemy's, and he may have moved by then. */
    private static final double NEXT_TURN = 0.5;
    /** What each further move away leaves of a chance to attack. */
    private static final double PER_MOVE = 0.5;

    double in(Fight fight) {
        Fighter self = fight.fighter(figure);
        SwordSituation situation = fight.situation();
        List<Fighter> touching = situation.enemiesTouching(figure);
        double move = fight.tables().move().value();
        double sum = 0;
        double opening = 0;
        for (Fighter enemy : situation
                .enemiesByDistance(figure)
                .limit(fight.effort().enemiesWeighed())
                .toList()) {
            double gap = situation.gap(figure, enemy.id()).value();
            double edge = ExchangeValues.edge(fight, self, enemy);
            if (touching.contains(enemy)) {
                sum += EXCHANGES_IN_CONTACT * edge + help(fight, self, enemy);
            } else {
                opening = Math.max(opening, edge * Math.pow(PER_MOVE, Math.max(0.1 * gap / move, gap / move - 0.7)));
                if (gap <= move && !fight.pinned(enemy.id())) {
                    sum += nerve(fight, enemy) * edge * likelihood(fight, enemy, edge);
                }
            }
        }
        return sum + NEXT_TURN * nerve(fight, self) * opening;
    }

    /** The chance that he passes the test to attack. */
    static double nerve(Fight fight, Fighter fighter) {
        return fight.tables().morale().facesThatEngage(fighter.skill(), fighter.wounds()) / 6.0;
    }

    /** An enemy in reach is likeliest to attack one whom he is to defeat, or else whoever is nearest or he would beat. */
    private double likelihood(Fight fight, Fighter enemy, double edge) {
        if (ExchangeValues.wary(fight, fight.fighter(figure))) {
            return 0.9;
        }
        boolean nearest = fight.situation()
                .enemiesByDistance(enemy.id())
                .findFirst()
                .orElseThrow()
                .id()
                .equals(figure);
        return (nearest ? 0.6 : 0.1) + (edge < 0 ? 0.3 : 0);
    }

    /** S23: what friends who are fighting the same enemy gain by his being outnumbered. */
    private double help(Fight fight, Fighter self, Fighter enemy) {
        Fight without = fight.with(self.with(Fighter.Posture.GONE));
        return fight.situation().enemiesTouching(enemy.id()).stream()
                .filter(friend -> !friend.id().equals(figure))
                .mapToDouble(friend ->
                        ExchangeValues.edge(fight, friend, enemy) - ExchangeValues.edge(without, friend, enemy))
                .sum();
    }
}
