package montjoy.bot.medieval.narrate;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import montjoy.engine.geometry.Piece;

/** What a piece of terrain does in a battle, in plain text. Both forms are empty for one that does nothing. */
public final class TerrainWords {
    private enum Effect {
        BLOCKS("blocks", "nothing passes it, and it blocks shooting (MA11)"),
        IMPASSABLE("impassable", "nothing passes it, but it can be shot over"),
        COVER("cover", "shots at those in it throw half their dice (MA16)"),
        SCREEN("cover", "shots across it throw half their dice, unless the shooter touches it (MA16)"),
        ROUGH("half speed", "each inch in it costs two (MA72)"),
        STOPS_RIDERS("stops riders", "riders halt at it, and cannot charge across it (MA73)");

        private final String brief;
        private final String full;

        Effect(String brief, String full) {
            this.brief = brief;
            this.full = full;
        }
    }

    private TerrainWords() {}

    public static String brief(Piece piece) {
        return effects(piece).map(it -> it.brief).collect(joining(", "));
    }

    public static String full(Piece piece) {
        return effects(piece).map(it -> it.full).collect(joining("; "));
    }

    private static Stream<Effect> effects(Piece piece) {
        return Stream.of(Effect.values()).filter(effect -> switch (effect) {
            case BLOCKS -> piece.kind() == Piece.Kind.WALL;
            case IMPASSABLE -> piece.kind() == Piece.Kind.IMPASSABLE;
            case COVER -> piece.kind() == Piece.Kind.COVER;
            case SCREEN -> piece.kind() == Piece.Kind.OBSTACLE;
            case ROUGH -> piece.rough() && !piece.solid();
            case STOPS_RIDERS -> piece.stopsRiders() && !piece.solid();
        });
    }
}
