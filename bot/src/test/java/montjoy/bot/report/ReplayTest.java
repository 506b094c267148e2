package montjoy.bot.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Upload;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest extends ClubNight {
    @ParameterizedTest
    @ValueSource(strings = {"tavern", "skirmish"})
    void theLastTurnIsPlayedInPrivateAndTheWholeGameAtTheEnd(String scenario) throws IOException {
        Answer card = club.start("scenario:" + scenario + " turns:3");
        assertThat(card.labels()).doesNotContain("Replay");
        while (club.game().state().turn() < 2) {
            card = club.asAwaited().ok("/order auto");
        }
        Answer turn = club.press(card.button("Replay"));
        assertThat(turn.first().delivery()).isEqualTo(Message.Delivery.PRIVATE);
        Attachment whole = club.playOut().file("replay.gif");
        assertThat(frames(turn.file("replay.gif"))).isGreaterThan(3).isLessThan(frames(whole));
        assertThat(whole.bytes().length).isLessThan(4 * Upload.MEBIBYTE);
    }

    @Test
    void aGameInWhichNobodyStirredHasNoReplay() {
        club.start("scenario:duel");
        assertThat(club.ok("/game end", "press End and score it").first().files())
                .extracting(Attachment::name)
                .containsExactly("map.png", "report.html");
    }

    private static int frames(Attachment gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif.bytes())));
        int frames = reader.getNumImages(true);
        assertThat(reader.read(frames - 1)).isNotNull();
        return frames;
    }
}
