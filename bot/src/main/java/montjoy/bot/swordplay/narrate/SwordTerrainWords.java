package montjoy.bot.swordplay.narrate;

import montjoy.engine.geometry.Piece;

/** What a piece of terrain does in a fight, in plain text. It is empty for one that does nothing. */
public final class SwordTerrainWords {
    private SwordTerrainWords() {}

    public static String full(Piece piece) {
        return switch (piece.kind()) {
            case WALL, IMPASSABLE -> "nothing passes it, and anyone backed against it is cramped (SA38)";
            case OBSTACLE -> "crossing it takes a roll, and you can fence across it (SA6, SA40)";
            case PLATFORM ->
                piece.height()
                        + "″ high. Getting on or off takes a roll; it gives +1 against those below, and a leap from it +1 (SA36, SA37)";
            case STAIRS -> "the way up with no roll, and +1 against those below (SA48)";
            case NARROWS -> "anyone in it is cramped, for -1 (SA38)";
            case SWING -> "it carries you from its start to its end, for +1 in that attack (SA49)";
            case COVER, AREA -> "";
        };
    }
}
