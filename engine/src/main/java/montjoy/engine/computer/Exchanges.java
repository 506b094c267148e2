package montjoy.engine.computer;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import montjoy.engine.dice.odds.EveryThrow;
import montjoy.engine.swordplay.Fight;
import montjoy.engine.swordplay.Fighter;
import montjoy.engine.swordplay.tables.CombatTable;
import montjoy.engine.swordplay.tables.Exchange;
import montjoy.engine.swordplay.tables.Stance;
import montjoy.engine.swordplay.tables.Tables;

/** What an exchange is worth on average, from the exact odds. It keeps its sums, and is safe from any thread. */
final class Exchanges {
    private record Blow(CombatTable.Effect effect, int woundsBefore) {}

    /** The wounds that each of two figures can expect. */
    private record Toll(double first, double second) {}

    /** Nearly every game has the same tables, so the sums are shared. There is one set for each way of reading SA27. */
    private static final Map<Boolean, Exchanges> LATEST = new ConcurrentHashMap<>();

    private final Tables tables;
    private final Map<Blow, Double> blows = new ConcurrentHashMap<>();
    private final Map<List<Stance>, Toll> tolls = new ConcurrentHashMap<>();

    private Exchanges(Tables tables) {
        this.tables = tables;
    }

    static Exchanges of(Fight fight) {
        boolean reading = fight.terms().houseRules().fellingPutsOut();
        Exchanges known = LATEST.get(reading);
        if (known == null || !known.tables.equals(fight.tables())) {
            known = new Exchanges(fight.tables());
            LATEST.put(reading, known);
        }
        return known;
    }

    /** Wounds given less wounds taken. As in the score (SA43), a wound counts for more on the smaller side. */
    double edge(Fight fight, Fighter own, Stance ours, Fighter enemy, Stance theirs) {
        Toll toll = tolls.computeIfAbsent(List.of(ours, theirs), pair -> toll(fight, ours, theirs));
        double ratio = Math.sqrt((double) fight.roster().of(own.side()).size()
                / fight.roster().of(enemy.side()).size());
        return toll.second() * ratio - toll.first() / ratio;
    }

    /** The same, as the two now stand. */
    double edge(Fight fight, Fighter own, Fighter enemy) {
        return edge(
                fight,
                own,
                fight.stance(own.id(), enemy.id(), false),
                enemy,
                fight.stance(enemy.id(), own.id(), false));
    }

    private Toll toll(Fight fight, Stance first, Stance second) {
        double[] taken = new double[2];
        EveryThrow.of(dice -> fight.tables().combat().exchange(first, second, dice))
                .forEach((exchange, chance) -> {
                    int loser = exchange.margin() > 0 ? 1 : 0;
                    taken[loser] +=
                            chance.doubleValue() * wounds(fight, exchange, (loser == 0 ? first : second).wounds());
                });
        return new Toll(taken[0], taken[1]);
    }

    private double wounds(Fight fight, Exchange exchange, int before) {
        boolean fellingPutsOut = fight.terms().houseRules().fellingPutsOut();
        return blows.computeIfAbsent(
                new Blow(exchange.effect(), before),
                blow ->
                        EveryThrow.of(dice -> fight.tables()
                                        .harm(exchange, before, fellingPutsOut, dice)
                                        .wounds())
                                .entrySet()
                                .stream()
                                .mapToDouble(it -> it.getKey() * it.getValue().doubleValue())
                                .sum());
    }
}
