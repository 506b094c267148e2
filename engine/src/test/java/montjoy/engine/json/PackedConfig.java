package montjoy.engine.json;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.stated.StatedBattlefield;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.stated.StatedArena;

/** The files of config/, for tests. */
public final class PackedConfig {
    public static final ObjectMapper JSON = Json.mapper(
            SwordGame.class,
            SwordEvent.class,
            BattleGame.class,
            OwnBattle.class,
            BattleEvent.class,
            MeasuredArena.class,
            StatedArena.class,
            MeasuredBattlefield.class,
            StatedBattlefield.class);

    private PackedConfig() {}

    public static <T> T read(String name, Class<T> type) {
        return resource("/config/" + name, type);
    }

    /** One of the first release's files, for a test that needs figures to stay where they were. */
    public static <T> T released(String name, Class<T> type) {
        return resource("/release-1/" + name, type);
    }

    private static <T> T resource(String name, Class<T> type) {
        try (InputStream in = PackedConfig.class.getResourceAsStream(name + ".json")) {
            return JSON.readValue(in, type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
