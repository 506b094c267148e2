package montjoy.bot.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import montjoy.bot.chat.Player;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.engine.game.FigureStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComputerSeatTest extends ClubNight {
    @ParameterizedTest
    @CsvSource({
        "duel, standard, veteran",
        "duel, strict, recruit",
        "quay turns:3, postal, veteran",
        "skirmish, standard, veteran",
        "skirmish turns:2, strict, recruit"
    })
    void playOnlyEverWaitsForThePerson(String scenario, String pace, String level) {
        club.ok(
                "/game new scenario:" + scenario + " pace:" + pace,
                "/game join",
                "/game computer level:" + level,
                "/game start");

        while (!club.game().over()) {
            assertThat(club.game().awaited()).extracting(Player::name).containsExactly("Ann");
            assertThat(club.ok("/order auto").pinged()).isSubsetOf("Ann");
        }
        assertThat(club.ok("/game verify").result()).containsEntry("holds", true);
    }

    @Test
    void itIsAddedByAButtonAndTakesTheEmptySide() {
        club.ok("/game new scenario:duel", "press Join Guards");

        Answer added = club.ok("press Add the computer");

        assertThat(added.text()).contains("The computer plays the Musketeers, as a veteran.");
        assertThat(added.labels()).contains("Start").doesNotContain("Add the computer");
    }

    @Test
    void itTakesOverMidGameAndMovesAtOnceAndAPersonCanTakeTheSideBack() {
        club.start(TAVERN);
        club.ok("as Bob", "/game leave");

        assertThat(club.as("Ann").ok("/game computer").text())
                .contains("The computer plays the Guards", "Bicarat ", "Porthos (M2");
        club.restart();
        club.ok("/order auto", "as Cat", "/game join side:Guards");
        assertThat(club.game().seats().all())
                .extracting(seat -> seat.player().name())
                .containsExactly("Ann", "Cat");
    }

    @Test
    void itNeverTakesAnotherPersonsSideOrBothSidesOrARealTable() {
        club.start(TAVERN);
        assertThat(club.refused("/game computer side:Guards")).startsWith("Bob plays the Guards.");
        assertThat(club.refused("/game computer")).startsWith("Both sides have players.");
        assertThat(club.as("Cat").refused("/game computer side:Guards")).contains("/game join");

        club.ok("in second", "/game new scenario:duel", "/game computer");
        assertThat(club.refused("/game computer side:Musketeers")).startsWith("The computer has the other side");

        club.ok("in third", "/game new scenario:duel table:own");
        assertThat(club.refused("/game computer")).startsWith("The computer cannot see your own table");
    }

    @Test
    void onAnOpenTableThePlayerGivesItAnArmy() {
        club.ok("/game new rules:medieval points:40", "/game join", "/army suggest", "/game computer");
        assertThat(club.refused("/game start")).contains("/army suggest side:Reds");

        club.ok("/army suggest side:Reds", "/game start", "/order ready");

        assertThat(club.game().state().turn()).isEqualTo(1);
    }

    @Test
    void undoNeedsNoAgreementFromIt() {
        club.ok("/game new " + TAVERN, "/game join", "/game computer", "/game start");
        List<FigureStatus> before = club.game().state().figures();

        club.ok("/order auto", "/game undo");

        assertThat(club.game().state().figures()).isEqualTo(before);
    }
}
