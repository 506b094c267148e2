package montjoy.bot.medieval.touch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.board.Mark;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.medieval.play.ObjectivePlaces;
import montjoy.engine.medieval.play.Preview;

/** What is drawn over a battle: the things fought for, and a side's orders. */
final class BattleMarks {
    private BattleMarks() {}

    static List<Mark> prizes(Battle battle) {
        Stream<Mark> loot = battle.temptations().stream()
                .filter(it -> !it.looted() && it.corpse() == null)
                .map(it -> Mark.spot(
                        Mark.Style.LOOT, requireNonNull(it.shape()).outline().centre(), it.name()));
        Stream<Mark> goals = battle.armies().stream()
                .flatMap(army -> ObjectivePlaces.of(battle, army.id()).stream()
                        .filter(it -> !(it.objective() instanceof BattleObjective.Loot))
                        .map(it -> Mark.spot(
                                Mark.Style.GOAL,
                                it.at(),
                                army.id().name() + (it.name() == null ? ": way out" : " to hold this"))));
        return Stream.concat(loot, goals).toList();
    }

    /** Each group's ghosts, and one arrow for each thing that it will do. */
    static List<Mark> orders(BattleGame game, Preview preview) {
        List<Mark> marks = new ArrayList<>();
        if (game.step() == Step.DEPLOY) {
            marks.add(Mark.area(
                    Mark.Style.ZONE,
                    game.battle()
                            .army(preview.side())
                            .zone(game.field().table().layout())
                            .outline()));
        }
        for (Group group : new LegalOrders(game, preview.side()).groups()) {
            HeldGroup held = new HeldGroup(game, preview.side(), group);
            Map<FigureId, Pose> then = held.poses(preview.places());
            if (then.isEmpty()) {
                continue;
            }
            FigureId first = then.keySet().iterator().next();
            Point end = held.middle(then).at();
            List<Mark> ghosts = ghosts(game, then);
            if (game.step() != Step.DEPLOY && !ghosts.isEmpty()) {
                marks.add(Mark.line(
                        Mark.Style.PATH,
                        first,
                        List.of(held.middle(held.poses(Map.of())).at(), end)));
            }
            marks.addAll(ghosts);
            aim(game, then.keySet(), preview.shots())
                    .ifPresent(at -> marks.add(Mark.line(Mark.Style.SHOT, first, List.of(end, at))));
            aim(game, then.keySet(), preview.charges())
                    .ifPresent(at -> marks.add(Mark.line(Mark.Style.CHARGE, first, List.of(end, at))));
        }
        return marks;
    }

    /** A ghost for each of a group, unless none of it moves or turns. */
    static List<Mark> ghosts(BattleGame game, Map<FigureId, Pose> then) {
        boolean still = then.entrySet().stream().allMatch(it -> {
            Pose now = game.field().poses().get(it.getKey());
            return now != null && !it.getValue().differsFrom(now);
        });
        return still
                ? List.of()
                : then.entrySet().stream()
                        .map(it -> Mark.ghost(
                                it.getKey(), it.getValue().at(), it.getValue().facing()))
                        .toList();
    }

    private static Optional<Point> aim(BattleGame game, Set<FigureId> members, Map<FigureId, FigureId> targets) {
        List<Point> places = members.stream()
                .flatMap(id -> Stream.ofNullable(targets.get(id)))
                .map(id -> requireNonNull(game.field().poses().get(id)).at())
                .toList();
        return places.stream().min(Comparator.comparingDouble(it -> it.distanceTo(Point.mean(places))));
    }
}
