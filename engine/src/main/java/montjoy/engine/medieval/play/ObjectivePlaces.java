package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;
import org.jspecify.annotations.Nullable;

/** Where on a map a side's objectives send it. */
public final class ObjectivePlaces {
    /** {@code name} is that of a landmark or an item of loot. An edge has none. */
    public record Place(BattleObjective objective, @Nullable String name, Point at) {}

    private ObjectivePlaces() {}

    /** Loot that has been taken is left out. */
    public static List<Place> of(Battle battle, SideId side) {
        Terrain table = ((MeasuredBattlefield) battle.field()).table();
        Army army = battle.army(side);
        Point middle = new Point(
                table.layout().width().value() / 2, table.layout().depth().value() / 2);
        return Stream.of(
                        army.objectives(BattleObjective.Hold.class).stream()
                                .flatMap(hold -> table.landmark(hold.landmark()).stream()
                                        .map(it -> new Place(
                                                hold,
                                                hold.landmark(),
                                                it.outline().centre().rounded()))),
                        army.objectives(BattleObjective.Loot.class).stream()
                                .flatMap(loot -> battle.temptations().stream()
                                        .filter(it -> !it.looted() && it.prizeFor(side))
                                        .map(it -> new Place(
                                                loot,
                                                it.name(),
                                                requireNonNull(it.shape())
                                                        .outline()
                                                        .centre()
                                                        .rounded()))),
                        army.objectives(BattleObjective.Exit.class).stream()
                                .map(exit ->
                                        new Place(exit, null, table.layout().against(exit.edge(), middle, 0))))
                .flatMap(it -> it)
                .toList();
    }
}
