package montjoy.bot.web;

import java.io.IOException;
import montjoy.bot.board.Gesture;
import montjoy.bot.simulate.FairnessTrial;
import montjoy.engine.game.FigureId;
import org.jspecify.annotations.Nullable;

/**
 * The body of a request. Each route reads the parts that it needs.
 *
 * @param game which of the owner's games; any other link has only one
 * @param tag of the view that the page has
 * @param stamp of the position that an order was given for
 * @param scenario a packed scenario's name
 * @param draft a scenario's JSON
 * @param file a scenario's file as it was saved, in Base64
 */
@SuppressWarnings("ArrayRecordComponent") // Requests are never compared.
record Ask(
        @Nullable String game,
        @Nullable String tag,
        @Nullable String stamp,
        @Nullable Integer from,
        @Nullable FigureId figure,
        @Nullable Gesture gesture,
        @Nullable Deed deed,
        @Nullable String scenario,
        @Nullable String draft,
        byte @Nullable [] file,
        NewTable.@Nullable Seating seating,
        @Nullable Integer side,
        @Nullable FairnessTrial trial) {

    static Ask read(byte[] body) {
        try {
            return needed(WebAnswer.JSON.readValue(body, Ask.class));
        } catch (IOException e) {
            throw malformed();
        }
    }

    static <T> T needed(@Nullable T part) {
        if (part == null) {
            throw malformed();
        }
        return part;
    }

    private static WebRefusal malformed() {
        return new WebRefusal(400, "That request is not one that this table knows. Reload the page.");
    }
}
