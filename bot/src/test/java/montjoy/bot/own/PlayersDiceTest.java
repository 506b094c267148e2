package montjoy.bot.own;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import montjoy.bot.chat.Player;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersDiceTest extends ClubNight {
    private static final String DUEL = "scenario:duel table:own dice:players";

    @Test
    void g10EachThrowIsAskedOfItsOwnerAndWaitsAcrossRestarts() {
        Answer ask = club.start(DUEL);
        assertThat(ask.pinged()).containsExactlyInAnyOrder("Ann", "Bob");
        club.press(ask.button("6"));
        club.restart();
        assertThat(club.game().awaited()).extracting(Player::name).containsExactly("Bob");
        assertThat(club.press(ask.button("6")).ok()).isFalse();
        assertThat(club.as("Bob").press(ask.button("1")).result()).containsEntry("turn", 1);

        assertThat(club.as("Ann").ok("/order attack Rochefort").text()).contains("Ann: 1 die for morale");
        assertThat(club.ok("/order rolled 6").result()).containsEntry("waitingFor", List.of("Ann", "Bob"));
        club.ok("as Bob", "/order 1");
        assertThat(club.ok("as Ann", "/order rolled 4").text()).contains("Ann: 1 hit die");
        club.restart();

        assertThat(club.ok("/order rolled 6").text()).contains("wound");
        assertThat(club.game().state().figures().get(1).status()).contains("wounded");
        assertThat(club.game().dice().thrown()).isZero();
        assertThat(club.press(ask.button("1")).text()).contains("in already");
    }

    @Test
    void facesTypedWithAnOrderSayWhereTheyWentAndNeverServeForTheOpponent() {
        duel();

        Answer ask = club.ok("/order attacks Rochefort rolled 5 2 3");

        assertThat(ask.text()).contains("5 for morale (D'Artagnan), 2 for the exchange (D'Artagnan)", "Not needed: 3");
        assertThat(ask.result()).containsEntry("waitingFor", List.of("Bob"));
    }

    @Test
    void byDefaultNobodyIsAskedButTypedFacesStillSayWhereTheyWent() {
        club.start("scenario:duel table:own");
        String foe = club.asAwaited().caller().player().name().equals("Ann") ? "Rochefort" : "D'Artagnan";

        assertThat(club.ok("/order attacks " + foe + " rolled 5 2").text())
                .contains("5 for morale", "2 for the exchange");
        assertThat(club.game().throwing()).isNull();
        club.ok("in other");
        assertThat(club.refused("/game new scenario:duel table:map dice:players"))
                .contains("table:own");
    }

    @Test
    void aBattlesDiceAreGivenAsFacesOrCountsAndCountsAreLoggedAsCounts() {
        club.start("scenario:skirmish table:own dice:players");
        Answer shots = club.ok("/order next", "/order 3 longbows shoot 3 crossbows at 5");
        assertThat(shots.text()).contains("Ann: 6 dice to shoot, 6+");
        assertThat(club.refused("/order 7 hits")).contains("only 6 dice");
        assertThat(club.refused("/order 2")).contains("rolled", "1 hit");
        assertThat(club.refused("/order next")).contains("waiting for your 6 dice");

        assertThat(club.press(shots.button("2 hits")).text()).contains("Bob: 2 saves, 4+");
        club.ok("as Bob", "/order saved one");

        assertThat(club.game().state().figures())
                .filteredOn(it -> it.status().contains("dead"))
                .hasSize(1);
        assertThat(details()).contains("2 hits of 6 to shoot", "1 saved of 2 to save");
        assertThat(club.ok("/me stats").result()).containsEntry("faces", List.of(0L, 0L, 0L, 0L, 0L, 0L));
        club.concede();
        assertThat(club.ok("/game verify").result()).containsEntry("holds", true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 and 6", "two, six", "I got 2 and 6", "Porthos 6, Athos 2", "26"})
    void facesAreReadAsPeopleSayThemAndGoFirstToTheSayersOwnFigures(String answer) {
        club.ok(
                "/game new scenario:tavern table:own dice:players",
                "/game join figures:Athos, Porthos",
                "as Cat",
                "/game join figures:Aramis",
                "as Bob",
                "/game join side:Guards",
                "/game start");

        assertThat(club.as("Ann").ok("/order " + answer).text())
                .contains("2 for initiative (Athos)", "6 for initiative (Porthos)");
    }

    @Test
    void undoingWhatTheUmpireDidInMidThrowLeavesTheOrderWaiting() {
        duel();
        club.ok("/order attack Rochefort", "/order rolled 6", "/umpire note text:the bell rings", "/game undo");

        assertThat(club.ok("/umpire notes").text()).doesNotContain("bell");
        assertThat(club.game().throwing().dice()).hasSize(1);
    }

    @Test
    void aSlipOfTheThumbCanBeChangedUntilTheLotIsIn() {
        Answer ask = club.start(DUEL);
        club.press(club.press(ask.button("1")).button("Change mine"));
        club.press(ask.button("6"));

        assertThat(club.as("Bob").press(ask.button("3")).text()).contains("D'Artagnan (6)");
    }

    @Test
    void anOrderIsTakenBackFreelyOnlyUntilADieIsIn() {
        duel();
        club.ok("/order attack Rochefort", "/game undo");
        assertThat(club.game().throwing()).isNull();

        club.ok("/order attack Rochefort", "/order rolled 6");
        Answer vote = club.ok("/game undo");
        assertThat(club.game().throwing()).isNotNull();
        club.as("Bob").press(vote.button("Agree"));
        assertThat(club.game().throwing()).isNull();
    }

    @Test
    void theBotRollsWhenAskedOrSkippedOrLateAndThoseDiceCanBeProved() {
        club.start(DUEL + " deadline:10m");
        club.ok("/order roll for me", "/umpire skip player:Bob");
        club.asAwaited()
                .ok("/order attack " + (club.caller().player().name().equals("Ann") ? "Rochefort" : "D'Artagnan"));

        assertThat(club.after(Duration.ofMinutes(11)).text()).contains("I rolled the missing dice");

        assertThat(club.game().throwing()).isNull();
        club.as("Bob").concede();
        assertThat(club.ok("/game verify").result()).containsEntry("holds", true);
    }

    @Test
    void cardsThatWereDealtWhileDiceWereAwaitedStayDealt() {
        club.start(DUEL + " house-rules:initiative=cards");
        club.ok("/umpire set figure:M1 state:prone", "/umpire set figure:G1 state:prone");
        for (int throwsMade = 0; throwsMade < 12; throwsMade++) {
            boolean asked = club.game().throwing() != null;
            club.asAwaited().ok(asked ? "/order roll for me" : "/order done");
        }

        assertThat(club.game().state().turn()).isGreaterThan(2);
        assertThat(details().lines().filter(it -> it.contains("Turn 2"))).hasSize(1);
    }

    @Test
    void theRosterHasWhatARealTableNeeds() {
        duel();
        club.ok("/order attack Rochefort rolled 6 3", "as Bob", "/order rolled 3");
        assertThat(club.ok("/map text:true").text())
                .contains("Ann · skill 4, initiative 6", "fighting Rochefort", "move 6 inches", "0 of 3 wounds");

        club.ok("in battle");
        club.start("scenario:skirmish table:own");
        assertThat(club.ok("/map text:true").text()).contains("move 6″", "save 4+", "shoots 2/2/2", "breaks at", "Bob");
    }

    /** Up to D'Artagnan's go, with Ann speaking. */
    private void duel() {
        club.start(DUEL);
        club.ok("/order rolled 6", "as Bob", "/order rolled 1", "as Ann");
    }
}
