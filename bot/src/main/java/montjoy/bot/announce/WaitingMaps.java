package montjoy.bot.announce;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import montjoy.bot.draw.Picture;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.ShownEvents;
import montjoy.engine.game.GameState;

/** The public map of each game that is waiting for sealed orders. Writing those changes nothing on it, so it is drawn once. */
public final class WaitingMaps {
    private static final long MOST_BYTES = 8L << 20;

    /** About what the state that is kept with a map takes. */
    private static final int BYTES_A_FIGURE = 300;

    private record Shown(GameState state, ShownEvents chapter, List<String> players) {}

    private record Drawn(Shown shown, Picture picture) {}

    private static final Cache<GameId, Drawn> DRAWN = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((GameId game, Drawn drawn) -> drawn.picture().png().length
                    + BYTES_A_FIGURE * drawn.shown().state().figures().size())
            .expireAfterAccess(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    private WaitingMaps() {}

    /** For after an edit to a sheet that set nothing going. */
    public static void carryOver(Game before, Game after) {
        Drawn drawn = DRAWN.getIfPresent(after.id());
        if (drawn != null && drawn.shown().state().equals(before.state())) {
            Shown shown = new Shown(
                    after.state(), drawn.shown().chapter(), drawn.shown().players());
            DRAWN.put(after.id(), new Drawn(shown, drawn.picture()));
        }
    }

    static Picture of(Game game, List<String> players, Supplier<Picture> draw) {
        Shown shown = new Shown(game.state(), game.chapter(), players);
        Drawn drawn = DRAWN.getIfPresent(game.id());
        if (drawn == null || !drawn.shown().equals(shown)) {
            drawn = new Drawn(shown, draw.get());
            DRAWN.put(game.id(), drawn);
        }
        return drawn.picture();
    }
}
