package montjoy.engine.medieval.phases;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.model.Track;
import montjoy.engine.medieval.tables.Save;
import montjoy.engine.medieval.tables.SaveCause;

/** M34-M37: temptation, and looting. */
public final class Greed {
    private Greed() {}

    /** MA63, MA64: of those who have just walked, the first at each item claims it, and the rest are freed. */
    public static void arrive(WorkingBattle working, List<Track> walks, Dice dice) {
        Map<Integer, List<Track>> arrivals = new TreeMap<>();
        for (Track walk : walks) {
            Soldier walker = working.soldier(walk.who().id());
            int item = requireNonNull(walker.state().coveting());
            if (working.situation()
                    .within(walker.id(), Inches.ZERO, working.temptations().get(item))) {
                arrivals.computeIfAbsent(item, number -> new ArrayList<>()).add(walk);
            } else if (walk.halted() || walk.distance().within(Inches.TOUCHING)) {
                // MA71.
                working.roster().change(walker.id(), it -> it.coveting(null));
            }
        }
        arrivals.forEach((item, there) -> {
            Inches shortest =
                    Collections.min(there.stream().map(Track::distance).toList());
            List<Track> first = there.stream()
                    .filter(walk -> walk.distance().within(shortest))
                    .toList();
            loot(
                    working,
                    first.get(first.size() == 1 ? 0 : dice.roll(first.size()) - 1)
                            .who(),
                    item);
        });
    }

    /** M36, M37: he has the item, and anyone else who was after it is freed. */
    public static void loot(WorkingBattle working, FigureRef looter, int item) {
        free(working, item);
        working.roster().change(looter.id(), it -> it.coveting(item).with(Soldier.Mark.LOOTING));
        Temptation loot = working.temptations().get(item);
        working.temptations().set(item, loot.spent());
        working.tell(new BattleEvent.Looted(looter, loot.name(), loot.corpse() != null));
    }

    /** MA59-MA63. */
    static void tempt(WorkingBattle working, Dice dice) {

        List<Soldier> idle = working.roster().where(it -> idle(working, it));
        for (Soldier looter : working.roster().where(it -> it.has(Soldier.Mark.LOOTING))) {
            int item = requireNonNull(looter.state().coveting());
            // In a save of format 1, an item that is being looted is not yet marked as used up.
            working.temptations().set(item, working.temptations().get(item).spent());
            working.roster()
                    .change(
                            looter.id(),
                            it -> Plunder.afterLooting(
                                    working, it, working.temptations().get(item)));
        }
        if (working.terms().houseRules().greed() == BattleHouseRules.Allowed.ON) {
            test(
                    working,
                    working.situation()
                            .nearestLoot(idle, working.temptations(), (soldier, loot) -> wants(working, soldier, loot)),
                    dice);
        }
    }

    /** MA62. */
    public static boolean idle(WorkingBattle working, Soldier soldier) {
        return soldier.obedient()
                && working.situation().enemiesTouching(soldier.id()).isEmpty();
    }

    /** MA59, MA60. */
    public static boolean wants(WorkingBattle working, Soldier soldier, Temptation loot) {
        return working.terms().rank(soldier) < loot.rank() && loot.tempts(soldier.side());
    }

    /** Each figure saves against the temptation with that number. */
    public static void test(WorkingBattle working, Map<FigureId, Integer> tempted, Dice dice) {
        List<BattleEvent.Tested> tests = new ArrayList<>();
        tempted.forEach((id, item) -> {
            Save save = working.terms()
                    .saves()
                    .test(SaveCause.GREED, working.terms().saver(working.soldier(id), false, false), dice);
            Temptation loot = working.temptations().get(item);
            tests.add(new BattleEvent.Tested(
                    working.soldier(id).who(),
                    List.of(save),
                    new BattleEvent.Lure(loot.name(), loot.corpse() != null)));
            if (!save.passed()) {
                working.roster().change(id, it -> it.coveting(item));
            }
        });
        working.tell(BattleEvent.Trial.GREED, tests);
    }

    private static void free(WorkingBattle working, Integer item) {
        working.roster()
                .changeAll(soldier -> item.equals(soldier.state().coveting()) ? soldier.coveting(null) : soldier);
    }
}
