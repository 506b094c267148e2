package montjoy.bot.swordplay.map;

import java.util.List;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Headless;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.Scoreboard;
import montjoy.engine.game.Event;
import montjoy.engine.swordplay.model.Fight;

/** Maps of a Sword Play fight. Any number of threads may ask at once. */
public final class SwordMap {
    private SwordMap() {}

    /** Each figure's last moves among the {@code recent} events are drawn as arrows. */
    public static Picture draw(Fight fight, List<Event> recent, Focus focus, List<Scoreboard.Tally> tallies) {
        Headless.prepare();
        SwordScene scene = SwordScene.of(fight, recent, focus);
        return new Picture(
                "map.png",
                new SwordDrawing(scene).png(tallies, focus.kind() != Focus.Kind.ACTION),
                SwordAltText.of(scene),
                () -> SwordTextMap.of(scene));
    }

    /** The map in characters, for a monospaced face. It needs no graphics. */
    public static String plan(Fight fight, Focus focus) {
        return SwordTextMap.of(SwordScene.of(fight, List.of(), focus)).text();
    }
}
