package montjoy.bot.postal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Press;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.bot.club.Monkey;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostalPaceTest extends ClubNight {
    @ParameterizedTest
    @ValueSource(strings = {"tavern", "quay house-rules:initiative=player-cards", "skirmish"})
    void aTurnTakesOneSubmissionFromEachPlayer(String scenario) {
        club.start("pace:postal turns:5 scenario:" + scenario);
        List<String> submissions = new ArrayList<>();
        while (!club.game().over()) {
            submissions.add(club.asAwaited().caller().player().name()
                    + club.game().state().turn());
            club.ok("/order auto");
        }
        assertThat(submissions).doesNotHaveDuplicates().contains("Ann2", "Bob2");
        assertThat(new String(club.ok("/game log").file("log.txt").bytes(), UTF_8))
                .containsPattern("driven back|to hit");
    }

    @Test
    void aPlanStaysSecretUntilItIsPlayed() {
        assertThat(club.start(TAVERN + " pace:postal").text()).contains("Initiative:", "plan the turn");
        Answer plan = club.ok("/order porthos go to stairs; athos attack rochefort; aramis always guard door");
        assertThat(plan.only(Message.Delivery.PUBLIC).messages()).isEmpty();
        assertThat(plan.text()).contains("go to the stairs", "attack Rochefort");
        assertThat(club.ok("/order ready").text()).startsWith("Ann is ready. Waiting for Bob.");
        club.restart();
        club.as("Bob");
        String seen = club.ok("/game status").text()
                + club.ok("/game log").text()
                + club.ok("/order").text().replaceAll("(?m)^Rochefort.*", "");
        assertThat(seen).doesNotContain("the stairs", "attack Rochefort", "the door");
        assertThat(new String(club.ok("/game export").file("game.json").bytes(), UTF_8))
                .doesNotContain("\"attack\"", "\"guard\"", "\"landmark\",");
        assertThat(club.ok("/order ready").text()).contains("Porthos makes for the stairs.", "Turn 2");
        assertThat(club.ok("press Details").text())
                .contains("Bicarat holds.")
                .containsPattern("Athos (moves .*Rochefort|goes for)");
    }

    @Test
    void aSpoiledOrderFallsBack() {
        club.start("scenario:duel pace:postal");

        club.ok(
                "/umpire move d'artagnan to:2,2",
                "/umpire move rochefort to:22,12",
                "/order attack rochefort else move 1 n; ready");
        assertThat(club.as("Bob").ok("/order ready").text())
                .contains("could not be followed", "D'Artagnan moves north");
    }

    @Test
    void aPlanIsFilledInByMenus() {
        club.start(TAVERN + " pace:postal");
        Answer sheet = club.ok("press My orders");
        assertThat(sheet.menus()).hasSize(4);
        assertThat(club.press(sheet.menus().get(0).id(), "M2 attack G1", Press.Source.PRIVATE_MESSAGE)
                        .text())
                .contains("Porthos (skill 3): attack Rochefort");
        assertThat(club.refused("/order athos attack porthos; ready")).contains("same side", "not marked ready");
    }

    @ParameterizedTest
    @ValueSource(strings = {"quay", "skirmish"})
    void anyTappingAndTypingFinishesAGame(String scenario) {
        club.start("pace:postal turns:3 scenario:" + scenario);
        new Monkey(
                        club,
                        List.of(
                                "attack",
                                "else hold",
                                "move",
                                "4 ne",
                                "ready",
                                "not ready",
                                "always",
                                "fight on",
                                "auto",
                                "swap",
                                "push",
                                "guard",
                                "all hold",
                                ""),
                        3)
                .playToTheEnd();
        assertThat(club.game().over()).isTrue();
    }
}
