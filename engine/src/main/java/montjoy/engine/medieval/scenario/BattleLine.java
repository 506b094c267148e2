package montjoy.engine.medieval.scenario;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Shape;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.tables.BattleTables;

/** Where groups deploy if their scenario does not say: side by side, along the front of their zone. */
public final class BattleLine {
    private static final int WIDEST_RANK = 12;
    private static final double BEHIND_THE_FRONT = 1.5;

    private BattleLine() {}

    public static int ranks(BattleScenario.Body body) {
        return requireNonNullElse(body.ranks(), body.at() == null ? (body.count() + WIDEST_RANK - 1) / WIDEST_RANK : 1);
    }

    /** One for each group. */
    public static List<Point> places(
            List<BattleScenario.Body> groups, Army army, Layout table, BattleTables.Distances distances) {
        Shape.Rect zone = army.zone(table);
        double depth = army.deployWithin().value();
        Point front = zone.outline().centre().step(army.forward(), Math.max(0, depth / 2 - BEHIND_THE_FRONT));
        double frontage = (zone.east() - zone.west()) * (zone.north() - zone.south()) / depth;
        ToDoubleFunction<BattleScenario.Body> width = body -> body.at() != null || body.arrives() != null
                ? 0
                : 1
                        + Math.ceil((double) body.count() / Math.max(1, ranks(body)))
                                * (body.mounted() ? distances.mountedBase() : distances.footBase()).value();
        double wanted = groups.stream().mapToDouble(width).sum();
        double squeeze = Math.min(1, frontage / wanted);
        double along = -wanted / 2;
        List<Point> places = new ArrayList<>();
        for (BattleScenario.Body body : groups) {
            double half = width.applyAsDouble(body) / 2;
            Point usual = body.arrives() == null
                    ? front.step(army.forward().turned(90), (along + half) * squeeze)
                    : table.against(army.edge(), front, BEHIND_THE_FRONT);
            places.add(requireNonNullElse(body.at(), usual.rounded()));
            along += 2 * half;
        }
        return places;
    }
}
