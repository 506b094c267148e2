package montjoy.bot.swordplay.orders;

import java.util.stream.Stream;
import montjoy.bot.input.Lookup;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.play.SwordGame;

/** Finds things in a fight by name, for the map's focus. */
public final class SwordPlaces {
    private SwordPlaces() {}

    /** A landmark or a figure. */
    public static Destination find(SwordGame game, String typed) {
        Lookup<String> landmarks =
                Lookup.of("landmark", game.fight().situation().landmarks(), name -> name);
        return new Lookup<>(
                        "landmark or figure",
                        Stream.concat(
                                        landmarks.<Destination>entries(Destination.Landmark::new),
                                        Lookup.figures(game.figures()).<Destination>entries(Destination.Figure::new))
                                .toList())
                .find(typed);
    }
}
