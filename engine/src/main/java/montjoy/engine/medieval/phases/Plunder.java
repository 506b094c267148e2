package montjoy.engine.medieval.phases;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;

/** MA76: looting on purpose, by a side whose objective is to carry loot off. */
public final class Plunder {
    /** How near to an item a figure must end its move. */
    private static final Inches AT_HAND = new Inches(1);

    private Plunder() {}

    public static boolean mayLoot(WorkingBattle working, Soldier soldier) {
        return plunders(working, soldier) && Greed.idle(working, soldier);
    }

    /** Each item that one of those figures has come to is looted by the humblest of them. */
    static void seize(WorkingBattle working, Collection<FigureId> figures) {
        List<Soldier> looters = figures.stream()
                .map(working::soldier)
                .filter(it -> mayLoot(working, it))
                .sorted(Comparator.comparingInt(working.terms()::rank))
                .toList();
        for (int item = 0; item < working.temptations().size() && !looters.isEmpty(); item++) {
            int number = item;
            Temptation loot = working.temptations().get(item);
            looters.stream()
                    .filter(it -> !loot.looted()
                            && loot.prizeFor(it.side())
                            && working.soldier(it.id()).obedient()
                            && working.situation().within(it.id(), AT_HAND, loot))
                    .findFirst()
                    .ifPresent(looter -> Greed.loot(working, looter.who(), number));
        }
    }

    /** What becomes of a looter when his turn of looting is over. */
    static Soldier afterLooting(WorkingBattle working, Soldier looter, Temptation loot) {
        return plunders(working, looter) && loot.prizeFor(looter.side())
                ? looter.without(Soldier.Mark.LOOTING).with(Soldier.Mark.CARRYING)
                : looter.coveting(null);
    }

    /** Those of the carriers who are home put their loot down, and return to duty. */
    public static void deliver(WorkingBattle working, Collection<FigureId> carriers) {
        for (FigureId id : carriers) {
            Soldier carrier = working.soldier(id);
            if (working.situation().home(id)) {
                working.tell(new BattleEvent.CarriedOff(
                        carrier.who(),
                        working.temptations()
                                .get(requireNonNull(carrier.state().coveting()))
                                .name()));
                working.roster().change(id, it -> it.coveting(null));
                ObjectiveProgress.advance(
                        working, carrier.side(), objective -> objective instanceof BattleObjective.Loot ? 1 : 0);
            }
        }
    }

    private static boolean plunders(WorkingBattle working, Soldier soldier) {
        return working.army(soldier.side()).wants(BattleObjective.Loot.class);
    }
}
