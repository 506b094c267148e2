package montjoy.engine.medieval.play;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;

/** Checks that a battle's parts agree on who is in it, so that a damaged save fails on loading and not in mid-turn. */
public final class BattleSaveCheck {
    private BattleSaveCheck() {}

    /** Gives the figures' ids. */
    public static Set<FigureId> check(Battle battle) {
        Set<FigureId> ids = battle.soldiers().stream().map(Soldier::id).collect(toSet());
        List<SideId> sides = battle.armies().stream().map(Army::id).toList();
        require(ids.size() == battle.soldiers().size(), "two figures have the same id");
        require(sides.size() == 2, "a battle needs two armies");
        require(
                battle.terms().arrivals().stream()
                        .flatMap(it -> it.figures().stream())
                        .allMatch(it -> ids.contains(it.who().id())),
                "a figure that is to arrive is in no army");
        for (Soldier soldier : battle.soldiers()) {
            Integer coveting = soldier.state().coveting();
            require(sides.contains(soldier.side()), "a figure is on no side");
            require(battle.terms().tables().findTroop(soldier.troop()).isPresent(), "a figure is of no known type");
            require(
                    coveting == null
                            || (coveting >= 0 && coveting < battle.temptations().size()),
                    "a figure is after loot that is not there");
        }
        return ids;
    }

    static void check(Battle battle, List<Sheet> sheets, Wait waiting) {
        Set<FigureId> ids = check(battle);
        require(battle.field() instanceof MeasuredBattlefield, "sheets need a map");
        require(
                sheets.stream()
                                .map(Sheet::side)
                                .toList()
                                .equals(battle.armies().stream().map(Army::id).toList())
                        && sheets.size() == 2,
                "each of two armies needs one sheet");
        for (Sheet sheet : sheets) {
            Set<FigureId> own = battle.soldiers().stream()
                    .filter(it -> it.side().equals(sheet.side()))
                    .map(Soldier::id)
                    .collect(toSet());
            for (List<Group> groups : List.of(sheet.inForce(), sheet.groups())) {
                require(
                        groups.stream()
                                .flatMap(group -> group.figures().stream())
                                .collect(toSet())
                                .equals(own),
                        "an army and its sheet list different figures");
            }
        }
        require(
                ids.containsAll(waiting.awaited())
                        && battle.moment().waiting().stream().allMatch(it -> ids.containsAll(it.figures())),
                "the turn waits for a figure that is not there");
        Map<FigureId, Pose> poses = ((MeasuredBattlefield) battle.field()).poses();
        for (Soldier soldier : battle.soldiers()) {
            require(
                    battle.moment().step() == Step.DEPLOY || !soldier.target() || poses.containsKey(soldier.id()),
                    "a figure is not on the table");
        }
        require(ids.containsAll(poses.keySet()), "the table has a figure that is in no army");
    }

    private static void require(boolean sound, String otherwise) {
        if (!sound) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
