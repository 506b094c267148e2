package montjoy.bot.medieval.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Point;

/** One arrow, which stands for what a whole group did or means to do. */
record BattleTrail(Kind kind, SideId side, String group, List<Point> path, int figures) {
    BattleTrail(Kind kind, SideId side, String group, List<Point> path) {
        this(kind, side, group, path, 1);
    }
    /** In the order in which they are painted. */
    enum Kind {
        MOVE,
        VOLLEY,
        RECOIL,
        FLIGHT,
        CHARGE
    }

    /** The path of one figure in the middle speaks for the rest: unlike their mean, it goes round what they went round. */
    static List<BattleTrail> oneAGroup(List<BattleTrail> ofFigures) {
        Map<List<Object>, List<BattleTrail>> alike = new LinkedHashMap<>();
        ofFigures.stream()
                .filter(trail -> trail.path.size() > 1 && trail.path.get(0).distanceTo(trail.end()) > 0.1)
                .forEach(trail -> alike.computeIfAbsent(trail.deed(), key -> new ArrayList<>())
                        .add(trail));
        return alike.values().stream()
                .map(trails -> {
                    BattleTrail heart = GroupCentre.heart(trails, BattleTrail::midway);
                    return new BattleTrail(heart.kind, heart.side, heart.group, heart.path, trails.size());
                })
                .sorted(Comparator.comparing(BattleTrail::kind))
                .toList();
    }

    /** Of each kind, those that the most figures took part in: each side's main volley, and a charge or two. */
    static List<BattleTrail> chief(List<BattleTrail> trails) {
        return trails.stream()
                .filter(it -> it.path.get(0).distanceTo(it.end()) >= 1
                        && (it.figures > 1 || it.kind == Kind.VOLLEY || it.kind == Kind.MOVE))
                .collect(
                        Collectors.groupingBy(it -> List.of(it.kind, it.side), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(alike -> alike.stream()
                        .sorted(Comparator.comparingInt(it -> -it.figures))
                        .limit(alike.get(0).kind == Kind.CHARGE || alike.get(0).kind == Kind.MOVE ? 2 : 1))
                .toList();
    }

    /** Equal for trails that share an arrow. */
    List<Object> deed() {
        return List.of(kind, side, group);
    }

    Point end() {
        return path.get(path.size() - 1);
    }

    private Point midway() {
        return Point.mean(List.of(path.get(0), end()));
    }
}
