package montjoy.engine.medieval.phases;

import java.util.List;
import java.util.Optional;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.game.Verdict;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.Goal;
import montjoy.engine.medieval.model.Soldier;

/** MA70, MA74: who has won. */
public final class BattleVictory {
    private BattleVictory() {}

    /** MA55: the dead, the unconscious and the fled are all lost. */
    public static List<BattleEvent.Toll> tolls(BattleTerms terms, List<Army> armies, List<Soldier> soldiers) {
        return armies.stream()
                .map(army -> {
                    List<Soldier> all = soldiers.stream()
                            .filter(soldier -> soldier.side().equals(army.id()))
                            .toList();
                    List<Soldier> lost = all.stream().filter(Soldier::lost).toList();
                    return new BattleEvent.Toll(
                            army.id(),
                            lost.size(),
                            all.size(),
                            lost.stream().mapToInt(terms::points).sum(),
                            all.stream().mapToInt(terms::points).sum(),
                            terms.breakPoint());
                })
                .toList();
    }

    public static List<BattleEvent.Toll> tolls(Battle battle) {
        return tolls(battle.terms(), battle.armies(), battle.soldiers());
    }

    public static Transition<Battle> concede(Battle battle, SideId side) {
        return end(battle, new Verdict(other(battle.armies(), side), Verdict.Reason.CONCEDED));
    }

    public static Transition<Battle> stop(Battle battle, boolean scored) {
        return end(
                battle,
                scored ? onShares(tolls(battle), Verdict.Reason.SCORED) : new Verdict(null, Verdict.Reason.ABANDONED));
    }

    static Optional<Verdict> endTurn(WorkingBattle working) {
        List<BattleEvent.Toll> tolls =
                tolls(working.terms(), working.armies(), working.roster().all());
        Integer limit = working.terms().turnLimit();
        boolean timeUp = limit != null && working.moment().turn() >= limit;
        List<SideId> beaten = tolls.stream()
                .filter(toll -> toll.broken()
                        || working.roster()
                                .where(it -> it.side().equals(toll.side()) && it.serving())
                                .isEmpty())
                .map(BattleEvent.Toll::side)
                .toList();
        ObjectiveProgress.endTurn(working, timeUp && beaten.isEmpty());
        working.tell(new BattleEvent.TurnEnded(working.moment().turn(), tolls));
        List<Army> met = working.armies().stream()
                .filter(army -> army.goals().stream().anyMatch(Goal::met))
                .toList();
        if (!met.isEmpty()) {
            return Optional.of(
                    met.size() == 1
                            ? new Verdict(met.get(0).id(), Verdict.Reason.OBJECTIVE)
                            : onShares(tolls, Verdict.Reason.OBJECTIVE));
        }
        if (!beaten.isEmpty()) {
            return Optional.of(
                    beaten.size() == 1
                            ? new Verdict(other(working.armies(), beaten.get(0)), Verdict.Reason.BROKEN)
                            : onShares(tolls, Verdict.Reason.BROKEN));
        }
        return timeUp ? Optional.of(onShares(tolls, Verdict.Reason.TURN_LIMIT)) : Optional.empty();
    }

    private static SideId other(List<Army> armies, SideId side) {
        return armies.stream()
                .map(Army::id)
                .filter(id -> !id.equals(side))
                .findFirst()
                .orElseThrow();
    }

    static Transition<Battle> end(Battle battle, Verdict verdict) {
        return new Transition<>(battle.ended(verdict), List.of(new BattleEvent.Ended(verdict, tolls(battle))));
    }

    private static Verdict onShares(List<BattleEvent.Toll> tolls, Verdict.Reason reason) {
        BattleEvent.Toll first = tolls.get(0);
        BattleEvent.Toll second = tolls.get(1);
        long lead = (long) second.pointsLost() * first.points() - (long) first.pointsLost() * second.points();
        return new Verdict(lead == 0 ? null : (lead > 0 ? first : second).side(), reason);
    }
}
