package montjoy.bot.medieval.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import montjoy.bot.draw.Focus;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.play.Preview;

/** Lays one side's sealed orders over the public table. */
final class OrderPreview {
    private OrderPreview() {}

    static BattleScene scene(Battle battle, Preview preview, Focus focus) {
        MeasuredBattlefield field = BattleScene.mapped(battle);
        List<Soldier> soldiers = battle.soldiers().stream()
                .map(soldier -> soldier.in(preview.groups().getOrDefault(soldier.id(), soldier.group())))
                .toList();
        // Those who have yet to deploy are nowhere else, and so are drawn solid where they would stand.
        Map<FigureId, Pose> now = new HashMap<>(preview.places());
        now.putAll(field.poses());
        Map<FigureId, Pose> then = new HashMap<>(field.poses());
        then.putAll(preview.places());

        List<PlacedSoldier> figures = PlacedSoldier.of(soldiers, now);
        List<PlacedSoldier> ghosts = new ArrayList<>();
        List<BattleTrail> trails = new ArrayList<>();
        for (PlacedSoldier figure : figures) {
            Soldier soldier = figure.soldier();
            Pose place = then.getOrDefault(soldier.id(), figure.pose());
            if (place.differsFrom(figure.pose())) {
                ghosts.add(new PlacedSoldier(soldier, place));
                trails.add(trail(BattleTrail.Kind.MOVE, soldier, figure.pose(), place));
            }
            Map.of(BattleTrail.Kind.VOLLEY, preview.shots(), BattleTrail.Kind.CHARGE, preview.charges())
                    .forEach((kind, targets) -> Optional.ofNullable(targets.get(soldier.id()))
                            .map(now::get)
                            .ifPresent(target -> trails.add(trail(kind, soldier, place, target))));
        }
        return BattleScene.framed(
                battle, preview.side(), figures, ghosts, BattleTrail.oneAGroup(trails), Set.of(), focus);
    }

    private static BattleTrail trail(BattleTrail.Kind kind, Soldier soldier, Pose from, Pose to) {
        return new BattleTrail(kind, soldier.side(), soldier.group(), List.of(from.at(), to.at()));
    }
}
