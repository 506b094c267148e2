package montjoy.bot.medieval.map;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Headless;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.Scoreboard;
import montjoy.bot.draw.Window;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.play.Preview;

/** Maps of a medieval battle. Any number of threads may ask at once. */
public final class BattleMap {
    private BattleMap() {}

    /** Each group's last moves and volleys among the {@code recent} events are drawn as arrows. */
    public static Picture draw(Battle battle, List<Event> recent, Focus focus, List<Scoreboard.Tally> tallies) {
        return picture(BattleScene.of(battle, recent, focus), tallies);
    }

    public static Window battlefield(Battle battle) {
        return BattleFrame.battlefield(battle);
    }

    public static Map<FigureId, Icon> icons(Battle battle) {
        return battle.soldiers().stream().collect(Collectors.toMap(Soldier::id, it -> Emblem.of(battle.terms(), it)));
    }

    /** The map in characters, for a monospaced face. It needs no graphics. */
    public static String plan(Battle battle, Focus focus) {
        return BattleTextMap.of(BattleScene.of(battle, List.of(), focus)).text();
    }

    /** One side's picture of its own orders. Every part of it is secret, the words too. */
    public static Picture preview(Battle battle, Preview preview, Focus focus, List<Scoreboard.Tally> tallies) {
        return picture(OrderPreview.scene(battle, preview, focus), tallies);
    }

    private static Picture picture(BattleScene scene, List<Scoreboard.Tally> tallies) {
        Headless.prepare();
        return new Picture(
                "map.png",
                new BattleDrawing(scene).png(tallies),
                BattleAltText.of(scene),
                () -> BattleTextMap.of(scene));
    }
}
