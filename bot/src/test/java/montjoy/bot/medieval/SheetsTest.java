package montjoy.bot.medieval;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Row;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.bot.session.Game;
import montjoy.engine.game.GameState;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;
import org.junit.jupiter.api.Test;

class SheetsTest extends ClubNight {

    @Test
    void oneTapEachAcceptsTheDeploymentAndPlaysAQuietTurn() {
        Answer panel = club.start("scenario:skirmish");
        assertThat(panel.pinged()).containsExactlyInAnyOrder("Ann", "Bob");
        for (int turn = 1; turn <= 2; turn++) {
            ControlId ready = panel.button("Ready");
            assertThat(club.as("Ann").press(ready).text()).startsWith("Ann is ready. Waiting for Bob.");
            panel = club.as("Bob").press(ready);
            assertThat(panel.text()).contains("Turn " + turn + " of", "move and shoot");
            assertThat(panel.pinged()).containsExactlyInAnyOrder("Ann", "Bob");
            assertThat(panel.file("map.png").bytes()).isNotEmpty();
        }
    }

    @Test
    void aTurnAtStandardPaceHasAtMostTwoWaits() {
        club.start("scenario:skirmish turns:4");
        Map<Integer, Set<Integer>> waits = new TreeMap<>();
        while (!club.game().over()) {
            GameState state = club.game().state();
            waits.computeIfAbsent(state.turn(), turn -> new HashSet<>()).add(state.decisionNumber());
            club.asAwaited().ok("/order auto");
        }
        assertThat(waits.values().stream().mapToInt(Set::size).max()).hasValue(2);
    }

    @Test
    void aSecondTapOnReadyChangesNothingAndSaysWhoIsAwaited() throws IOException {
        ControlId ready = Ford.start(club, "").button("Ready");
        assertThat(club.ok("/order auto").text()).startsWith("Ann is ready. Waiting for Bob.");
        Game before = club.game();
        for (Answer again : List.of(club.press(ready), club.ok("/order auto"))) {
            assertThat(again.only(Message.Delivery.PUBLIC).messages()).isEmpty();
            assertThat(again.text()).contains("Nothing has changed", "Bob: Deploy your army");
        }
        assertThat(club.game()).isEqualTo(before);
    }

    @Test
    void theLikelyOrdersLeaveAloneAGroupThatHasJustBeenOrdered() throws IOException {
        Ford.deploy(club, "");
        Answer sheet = club.ok("/order pikes advance 1");
        Game before = club.game();
        Answer filled = club.press(
                sheet.first().card().rows().stream()
                        .flatMap(row -> row instanceof Row.Buttons some ? some.buttons().stream() : Stream.empty())
                        .filter(it -> it.label().equals("Take all the likely"))
                        .findFirst()
                        .orElseThrow()
                        .id(),
                null,
                Press.Source.PRIVATE_MESSAGE);
        assertThat(club.game().state()).isNotEqualTo(before.state());
        assertThat(Ford.line(filled, "Pikes")).isEqualTo(Ford.line(sheet, "Pikes"));
    }

    @Test
    void aSheetCanBeChangedUntilEveryoneIsReady() throws IOException {
        Ford.deploy(club, "");
        club.ok("/order pikes advance 1; ready");
        assertThat(Ford.line(club.ok("/order auto"), "Pikes")).contains("close on nearest");
        Answer sheet = club.ok("/order pikes advance 3");
        assertThat(sheet.text()).contains("You are ready.");

        Answer unready = club.press(sheet.button("Not ready"), null, Press.Source.PRIVATE_MESSAGE);
        assertThat(unready.only(Message.Delivery.PUBLIC).text()).startsWith("Ann needs more time.");
        assertThat(club.as("Bob").ok("/order ready").text()).startsWith("Bob is ready. Waiting for Ann.");
        assertThat(club.as("Ann").ok("/order ready").text()).contains("The English move 4 groups.");
        assertThat(Ford.line(Ford.nextMoveSheet(club), "Pikes")).contains("advance 3");
    }

    @Test
    void onlyTheEndOfAWaitMakesControlsStale() throws IOException {
        ControlId ready = Ford.deploy(club, "").button("Ready");
        Row.Menu moves = club.ok("/order").menus().get(1);
        String advance = moves.choices().get(1).value();
        club.as("Bob").ok("/order knights advance 1", "/order detach 2 spears as Scouts; ready");

        Answer edited = club.as("Ann").press(moves.id(), advance, Press.Source.PRIVATE_MESSAGE);
        assertThat(Ford.line(edited.only(Message.Delivery.REPLACE), "Pikes")).contains("advance");
        assertThat(club.press(ready).text()).contains("move their Pikes");

        Game before = club.game();
        for (Answer stale : List.of(club.press(ready), club.press(moves.id(), advance, Press.Source.PRIVATE_MESSAGE))) {
            assertThat(stale.ok()).isFalse();
            assertThat(stale.text()).startsWith("Play has moved on");
        }
        assertThat(club.game()).isEqualTo(before);
    }

    /** Each page's entries go in one batch, as every reply draws a map. */
    @Test
    void everyMenuEntryOnOfferIsAccepted() throws IOException {
        Ford.start(club, "");
        Set<Step> steps = new HashSet<>();
        while (steps.add(((BattleGame) club.game().state()).step())) {
            Answer sheet = club.as("Ann").ok("/order");
            Row.Menu groups = sheet.menus().get(0);
            for (Choice group : groups.choices().subList(0, 2)) {
                Answer front = club.press(groups.id(), group.value(), Press.Source.PRIVATE_MESSAGE);
                Answer more = club.press(front.button("More"), null, Press.Source.PRIVATE_MESSAGE);
                for (Answer page : List.of(front, more)) {
                    List<String> entries = page.menus().stream()
                            .skip(1)
                            .flatMap(menu -> menu.choices().stream())
                            .map(Choice::value)
                            .toList();
                    assertThat(entries).isNotEmpty();
                    assertThat(Ford.write(club, entries).refusalLines()).isEmpty();
                }
            }
            club.as("Bob").ok("/order auto");
            Ford.allReady(club);
        }
        assertThat(steps).contains(Step.DEPLOY, Step.MOVE, Step.CHARGE);
    }

    @Test
    void strictPaceStopsForEachSpeedBandSlowestFirst() throws IOException {
        assertThat(Ford.deploy(club, "pace:strict").text()).contains("move the troops that go 4");
        assertThat(club.ok("/game status").result()).containsEntry("waitingFor", List.of("Ann"));
        assertThat(club.ok("/order pikes advance 2; ready").text())
                .contains("move their Pikes", "move the troops that go 6");
        assertThat(Ford.allReady(club).text()).contains("Turn 1 of 4: shoot.");
    }

    @Test
    void askStopsPlayForItsOwnerAloneAndTheAnswerCountsOnce() throws IOException {
        Ford.deploy(club, "");
        club.ok("/order all hold fire, ask stance", "as Bob", "/order all hold fire; knights attack longbows");
        Ford.allReady(club);
        Answer asked = Ford.allReady(club);
        assertThat(asked.text()).contains("Turn 1 of 4: fight.");
        assertThat(asked.pinged()).containsExactly("Ann");
        assertThat(club.ok("/order all parry; ready").text()).contains("⚔️", "Turn 2 of 4");
        assertThat(Ford.line(club.ok("/order"), "Pikes")).contains("ask stance").doesNotContain("parry");
    }
}
