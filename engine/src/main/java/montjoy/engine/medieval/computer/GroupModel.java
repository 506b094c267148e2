package montjoy.engine.medieval.computer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.play.ActiveGroup;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.tables.Troop;

/**
 * A group as the veteran sees it: one marker, with the odds that bear on its men.
 *
 * @param members those who are not running away, or making off with loot
 * @param centre that of its main body
 * @param stake the share of its army's points that each of them is
 * @param mortality the chance that one die thrown at one of them kills him
 */
record GroupModel(
        SideId side,
        String name,
        List<Soldier> members,
        Point centre,
        Troop troop,
        double move,
        double range,
        double stake,
        double mortality,
        boolean hasGeneral) {

    /** The side's own groups as its sheet has them, and then the enemy's as the table shows them. */
    static List<GroupModel> all(BattleGame game, SideId side, WorkingBattle working) {
        Map<String, List<Soldier>> theirs =
                working.roster().where(it -> it.standing() && !it.side().equals(side)).stream()
                        .collect(Collectors.groupingBy(Soldier::group, LinkedHashMap::new, Collectors.toList()));
        return Stream.concat(
                        game.sheet(side).groups().stream()
                                .flatMap(group -> of(game, working, group.name(), group.standing(working.roster()))),
                        theirs.entrySet().stream()
                                .flatMap(group -> of(game, working, group.getKey(), group.getValue())))
                .toList();
    }

    private static Stream<GroupModel> of(BattleGame game, WorkingBattle working, String name, List<Soldier> standing) {
        List<Soldier> steady = standing.stream()
                .filter(it -> !it.has(Soldier.Mark.ROUTING) && !it.has(Soldier.Mark.CARRYING))
                .toList();
        if (steady.isEmpty()) {
            return Stream.empty();
        }
        BattleTerms terms = game.battle().terms();
        Soldier sample = steady.get(steady.size() - 1);
        int army = game.battle().soldiers().stream()
                .filter(it -> it.side().equals(sample.side()))
                .mapToInt(terms::points)
                .sum();
        return Stream.of(new GroupModel(
                sample.side(),
                name,
                steady,
                new ActiveGroup(
                                working,
                                Group.unordered(
                                        name, steady.stream().map(Soldier::id).toList()),
                                steady)
                        .mainBody()
                        .centre(),
                terms.troop(sample),
                terms.move(sample).value(),
                steady.stream().mapToDouble(it -> terms.range(it).value()).max().orElseThrow(),
                (double) terms.points(sample) / army,
                mortality(terms, sample, false),
                steady.stream().anyMatch(it -> it.general() && it.able())));
    }

    static double mortality(BattleTerms terms, Soldier target, boolean parrying) {
        return terms.tables().hits(List.of(1, 2, 3, 4, 5, 6))
                / 6.0
                * terms.saves().deadliness(terms.saver(target, parrying, false));
    }

    Soldier sample() {
        return members.get(members.size() - 1);
    }

    boolean bows() {
        return BattleRecruit.standsOff(troop, new Inches(range));
    }
}
