package montjoy.bot.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Form;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Press;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

class PanelTest extends ClubNight {
    @Test
    void oneTapCoversMoraleThePathTheExchangeAndThePush() {
        Answer panel = club.start(TAVERN);
        assertThat(panel.labels())
                .containsExactly(
                        "Attack M1 Athos · 5.8″ · 42%",
                        "Move…", "Hold", "Fight on", "Auto", "Details", "Standing orders", "Type orders");
        assertThat(panel.text())
                .contains(
                        "Bicarat (G3, skill 3) is up. To attack takes a morale test: 4 chances in 6. Then you move Guard 1.");

        assertThat(club.ok("press Details").only(Message.Delivery.PRIVATE).text())
                .contains("roll-off");
        Answer next = club.ok("as Bob", "press Attack Athos");
        assertThat(next.text())
                .contains(
                        "Athos (5+3=8) beats off Bicarat (4+3=7).",
                        "Guard 1 (G5, skill 2) is up. No enemy is within reach.");
        assertThat(club.ok("press Details").only(Message.Delivery.PRIVATE).text())
                .contains("Bicarat moves 5.8 inches", "Bicarat is pushed 1 inch");
    }

    @Test
    void aPlayersOwnRunGrowsOneMessageAndTheNextPlayerIsPingedByANewOne() {
        assertThat(club.start(TAVERN).pinged()).containsExactly("Bob");
        Answer grown = club.ok("as Bob", "press Hold");
        assertThat(grown.messages()).extracting(Message::delivery).containsExactly(Message.Delivery.REPLACE);
        assertThat(grown.text()).contains("Turn 1. Initiative", "Bicarat holds.");

        Answer passed = club.ok("press Close on Athos");
        assertThat(passed.messages())
                .extracting(Message::delivery)
                .containsExactly(Message.Delivery.PUBLIC, Message.Delivery.CONTROLS);
        assertThat(passed.pinged()).containsExactly("Ann");
        assertThat(passed.markdown()).contains("<@ann>").doesNotContain("<@bob>");
        assertThat(passed.only(Message.Delivery.CONTROLS).labels()).containsExactly("Details");
        assertThat(club.ok("as Ann", "/game status").pinged()).isEmpty();
    }

    @Test
    void aFigureMovesByLandmarkOrByDirectionAndDistance() {
        club.start(TAVERN);
        assertThat(club.ok("as Bob", "press Move").labels())
                .contains("Back")
                .anyMatch(label -> label.startsWith("NE · "));
        assertThat(club.ok("press Back").labels()).contains("Hold");
        assertThat(club.ok("press Move", "pick 2 inches", "press E").text()).contains("Bicarat moves east.");
        assertThat(club.ok("pick Go to the bench").text()).contains("Guard 1 makes for the bench.");
    }

    @Test
    void theFormTakesAnOrderToALine() {
        ControlId type = club.start(TAVERN).button("Type orders");
        Form form = club.as("Bob").press(type).reply().form();
        assertThat(club.press(form.id(), "- Bicarat hold.\r\n\r\nguard 1 hold\n", Press.Source.FORM)
                        .text())
                .contains("Bicarat holds.", "Guard 1 holds.");

        Answer late = club.press(form.id(), "G1 hold\nG2 hold", Press.Source.FORM);
        assertThat(late.ok()).isFalse();
        assertThat(late.text()).contains("nothing was done. You had typed G1 hold; G2 hold");
    }

    @Test
    void orderAloneBringsThePanelBackInPrivate() {
        club.start(TAVERN);
        assertThat(club.ok("/order").labels()).containsExactly("Details", "Standing orders");
        assertThat(club.ok("as Bob", "/order").only(Message.Delivery.PRIVATE).labels())
                .contains("Hold");
        assertThat(club.ok("press Hold").only(Message.Delivery.PUBLIC).text()).contains("Bicarat holds.");
    }

    @Test
    void autoPlaysTheWholeGoAndFightOnGoesFurther() {
        club.start(TAVERN);
        assertThat(club.ok("as Bob", "press Auto").text()).containsSubsequence("Bicarat ", "Guard 1 ", "Porthos (M2");
        club.ok("as Ann", "press Fight on");
        assertThat(club.game().awaited()).extracting(Player::name).containsExactly("Bob");
        assertThat(club.as("Ann").ok("/order stop").text()).isEqualTo("No longer fighting on.");
    }

    @Test
    void standingOrdersAreSetFromPrivateMenus() {
        club.start(TAVERN);
        assertThat(club.ok("press Standing orders")
                        .only(Message.Delivery.PRIVATE)
                        .text())
                .contains("Athos: ask me each turn; push back by a clear line; swap only to escape a corner.");
        assertThat(club.ok(
                                "pick Never swap",
                                "pick M1 Athos",
                                "pick Push into a corner",
                                "pick Attack Jussac to the finish")
                        .text())
                .contains(
                        "Athos: attack Jussac to the finish; push into a corner; never swap.",
                        "Porthos: ask me each turn; push back by a clear line; never swap.");
        assertThat(club.ok("as Bob", "/order hold; hold", "as Ann", "/order porthos hold")
                        .text())
                .contains("Athos (4+3=7) locks blades with Jussac");
    }

    @Test
    void withACardForEachPlayerAnyOfHisFiguresMayGoFirst() {
        assertThat(club.start(TAVERN_BY_SIDES).text())
                .contains(
                        "Athos (M1, skill 3) is up, unless you pick another to go first. To attack takes a morale test",
                        "Still to go: Porthos, Aramis");
        assertThat(club.ok("pick M3 Aramis goes next").text()).contains("Aramis (M3, skill 3) is up.");
        assertThat(club.ok("press Hold").text()).contains("Aramis holds.");
        assertThat(club.ok("press Hold").text()).contains("Athos holds.");
    }

    @Test
    void atStrictPaceTheSwapThePushAndTheFollowUpAreAsked() {
        Answer panel = club.start("scenario:duel pace:strict");
        while (!panel.labels().contains("No swap")) {
            panel = club.asAwaited().ok("/order attack");
        }
        assertThat(club.asAwaited().ok("press No swap").text()).contains("Which way?");
        assertThat(club.ok("press Push back").labels()).contains("Follow up", "No follow-up");
        assertThat(club.ok("press Follow up").text()).contains("follows up.");
    }

    @Test
    void theMapZoomsAndComesAsText() {
        club.start(TAVERN);
        byte[] whole = club.ok("/map").file("map.png").bytes();
        assertThat(whole).startsWith(0x89, 'P', 'N', 'G');
        for (String focus : List.of("athos", "the stairs", "12,8")) {
            assertThat(club.ok("/map focus:" + focus).file("map.png").bytes()).isNotEqualTo(whole);
        }
        assertThat(club.ok("/map text:true").markdown()).startsWith("```").contains("M1 Athos");
        assertThat(club.refused("/map focus:30,2")).isEqualTo("That is off the table.");
        assertThat(club.refused("/map focus:moon")).contains("Try street, door");
    }
}
