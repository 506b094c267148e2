package montjoy.bot.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Message;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WargameRollsTest extends ClubNight {
    @ParameterizedTest
    @CsvSource({"10d6+1 4+, 6.6667", "10d6-1 4+, 3.3333", "2d6<=6, 0.4167"})
    void aRollThatCannotFailSaysSoAndOffersTheLikelyOne(String line, double mean) {
        assertThat(club.ok("/roll " + line).text()).contains("cannot fail");
        club.ok("press 1");
        assertThat((double) club.ok("press Odds").result().get("mean")).isCloseTo(mean, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2d6 secret", "2d6 stealth, hidden", "2d6 in private"})
    void aSecretRollIsPrivate(String line) {
        assertThat(club.ok("/roll " + line).first().delivery()).isEqualTo(Message.Delivery.PRIVATE);
    }

    @Test
    void aLabelIsShownToHaveChangedNothing() {
        assertThat(club.ok("/roll 2d6 Guard 2 morale").text())
                .contains("“Guard 2 morale” is a label, and changed nothing.");
    }

    @Test
    void severalRollsHaveATotalEachAndRollAgainTogether() {
        assertThat(club.ok("/roll d1+5 attack; 2d1+3").result()).containsEntry("totals", List.of(6L, 5L));
        assertThat(club.ok("press Again").result()).containsEntry("totals", List.of(6L, 5L));
    }

    @Test
    void anOpposedRollHasBothTotalsAndAWinner() {
        Answer roll = club.ok("/roll d1+3 vs d1+5");
        assertThat(roll.result()).isEqualTo(Map.of("total", -2L, "totals", List.of(4L, 6L)));
        assertThat(roll.text()).contains("the second wins by 2");
        assertThat(club.ok("/odds dice d6+3 vs d6+2").result())
                .containsEntry("win", "7/12")
                .containsEntry("tie", "5/36")
                .containsEntry("lose", "5/18");
    }

    @Test
    void symbolsAreTallied() {
        assertThat(club.ok("/roll 3d[flag,flag]").result()).containsEntry("symbols", Map.of("flag", 3));
        assertThat(club.ok("/roll 2d1 scatter").result())
                .containsEntry("total", 2L)
                .containsKey("symbols");
    }

    @Test
    void aPoolIsShownSorted() {
        List<String> faces = List.of(club.ok("/roll 12d6 4+")
                .text()
                .replaceAll("(?s).*\\[(.*)].*", "$1")
                .split(", ", -1));
        assertThat(faces).hasSize(12).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aSavedRollIsItsOwnersAndOutlivesARestart() {
        club.ok("/roll 3d1+1 save:Bolters");
        club.restart();
        Choice offered = club.complete("roll", "dice", "bol").get(0);
        assertThat(club.ok("/roll " + offered.value()).result()).containsEntry("total", 4L);
        assertThat(club.ok("/roll " + offered.label()).result()).containsEntry("total", 4L);
        assertThat(club.as("Bob").say("/roll bolters").ok()).isFalse();
        assertThat(club.say("/roll 2d6 save:d20").ok()).isFalse();
        assertThat(club.as("Ann").ok("/me rolls remove:bolters").text()).contains("no saved rolls");
    }
}
