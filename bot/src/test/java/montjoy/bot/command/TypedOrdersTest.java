package montjoy.bot.command;

import static org.assertj.core.api.Assertions.assertThat;

import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Message;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.engine.geometry.Point;
import org.junit.jupiter.api.Test;

class TypedOrdersTest extends ClubNight {
    @Test
    void oneLineOrdersAWholeSide() {
        club.start(TAVERN_BY_SIDES);
        Answer answer = club.ok("/order athos attack G2; porthos go to stairs; aramis move 4 ne; M4 move 12,8");
        assertThat(answer.text()).contains("Athos hangs back from Jussac", "makes for the stairs");
        assertThat(details()).contains("Aramis moves 4 inches north-east", "D'Artagnan moves 4.5 inches south-east");
        assertThat(answer.pinged()).containsExactly("Bob");
        assertThat(club.game().state().figures().get(3).at()).isEqualTo(new Point(12, 8));
    }

    @Test
    void badOrdersAreRefusedInPrivateAndTheGoodOnesStand() {
        club.start(TAVERN_BY_SIDES);
        Answer answer =
                club.say("/order athos hold; porthos attack rochefort; zed hold; aramis hold; jussac hold; flail");
        assertThat(answer.ok()).isFalse();
        assertThat(answer.only(Message.Delivery.PUBLIC).text())
                .contains("Athos holds. Aramis holds.")
                .doesNotContain("zed", "flail");
        assertThat(answer.only(Message.Delivery.PRIVATE).text())
                .containsSubsequence(
                        "Rochefort is 13.7 inches from Porthos, and a move is 6 inches. M2 close on G1 gets nearer.",
                        "I do not know “zed”",
                        "Jussac is not your figure.",
                        "I do not know “flail”");
        assertThat(answer.only(Message.Delivery.PRIVATE).labels()).startsWith("Porthos close on Rochefort");
    }

    @Test
    void anOrderOutOfTurnSaysWhoIsUpAndWhatCanBeDoneMeanwhile() {
        club.start(TAVERN);
        assertThat(club.refused("/order athos hold"))
                .contains("Athos goes later this turn. Play is waiting for Bicarat.", "always attack nearest");
        assertThat(club.refused("/order hold")).contains("It is not your go.", "always attack nearest");
        assertThat(club.as("Eve").refused("/order hold")).contains("/game join");
    }

    @Test
    void aRefusalGivesOneExampleOfEachKindAndEachCanBeTyped() {
        club.start(TAVERN);
        assertThat(club.as("Bob").refused("/order swap"))
                .endsWith(
                        "Bicarat is up. You could say Bicarat attack Athos, Bicarat hold, Bicarat close on Athos, Bicarat go to the street or Bicarat move N.");
        assertThat(club.refused("/order guard 1 attack athos")).contains("G5 close on M1 gets nearer");
        assertThat(club.ok("/order Bicarat move N").text()).contains("Bicarat moves");
    }

    @Test
    void anOrderForALaterFigureOfTheRunWaitsAcrossARestart() {
        club.start(TAVERN);
        assertThat(club.ok("as Bob", "/order guard 1 hold").text())
                .isEqualTo("Noted for Guard 1, who must wait for Bicarat.");
        club.restart();
        assertThat(club.ok("as Bob", "/order hold").text()).contains("Bicarat holds. Guard 1 holds.");
    }

    @Test
    void aBatchHasOneToAHundredOrders() {
        club.start("scenario:duel");
        assertThat(club.refused("/order ;;")).startsWith("Give 1 to 100 orders");
        assertThat(club.refused("/order " + "hold;".repeat(101))).startsWith("Give 1 to 100 orders");
        assertThat(club.asAwaited().refused("/order " + "flail;".repeat(100)))
                .contains("the attached file has it all", "Did you mean");
    }

    @Test
    void autocompleteOffersLegalOrdersAndKeepsThoseAlreadyTyped() {
        club.start(TAVERN_BY_SIDES);
        assertThat(club.complete("order", "orders", "ath att ju"))
                .containsExactly(new Choice("Athos attack Jussac (3.9″, 58% to win)", "Athos attack Jussac", ""));
        assertThat(club.complete("order", "orders", "athos hold; por sta"))
                .extracting(Choice::value)
                .containsExactly("athos hold; Porthos go to the stairs");
        assertThat(club.complete("order", "orders", "M4 move 12,8")).containsExactly(Choice.of("M4 move 12,8"));
        assertThat(club.ok("/order Athos attack Jussac (3.9″, 58% to win)").text())
                .contains("Athos hangs back from Jussac");
        assertThat(club.as("Eve").complete("order", "orders", "")).isEmpty();
    }
}
