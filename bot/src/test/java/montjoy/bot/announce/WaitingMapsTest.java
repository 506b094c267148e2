package montjoy.bot.announce;

import static org.assertj.core.api.Assertions.assertThat;

import montjoy.bot.chat.Message;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

class WaitingMapsTest extends ClubNight {
    @Test
    void aMapIsKeptWhileSheetsAreWrittenAndDrawnAfreshWhenTheTableChanges() {
        club.start("scenario:skirmish");
        club.as("Ann").ok("/order ready");
        byte[] deployed = map(club.as("Bob").ok("/order ready"));
        club.as("Ann").ok("/order all advance");
        assertThat(map(club.ok("/order ready"))).isEqualTo(deployed);

        club.ok("/umpire set figure:E1 state:dead");
        assertThat(map(club.ok("/order not ready"))).isNotEqualTo(deployed);
    }

    private static byte[] map(Answer answer) {
        return answer.only(Message.Delivery.PUBLIC).file("map.png").bytes();
    }
}
