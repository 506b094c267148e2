package montjoy.bot.action;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Press;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.bot.session.PlayHistory;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a later player cannot do to a side without its earlier ones, however they got their seat. */
class ConsentTest extends ClubNight {
    @Test
    void aNewcomerConcedesOnlyIfTheFirstPlayerAgrees() {
        club.start(TAVERN);
        // Claiming a figure later does not send Bob to the back.
        club.ok("as Eve", "/game join side:Guards", "as Bob", "/game join figures:Jussac");
        assertThat(club.ok("as Eve", "/game concede", "press Concede").pinged()).containsExactly("Bob");
        assertThat(club.game().over()).isFalse();
        assertThat(club.as("Ann").refused("press Agree")).contains("their own side");
        assertThat(club.as("Bob").ok("press Agree").result()).containsEntry("winner", "Musketeers");
    }

    @Test
    void aNewcomerCannotAgreeToTheEnemysUndo() {
        playAStep();
        club.ok("as Eve", "/game join side:Guards");
        assertThat(club.as("Ann").ok("/game undo").pinged()).containsExactly("Bob");
        int steps = club.game().past().steps().size();
        club.as("Eve").ok("press Agree");
        assertThat(club.game().past().steps()).hasSize(steps);
        club.as("Bob").ok("press Agree");
        assertThat(club.game().past().steps()).hasSize(steps - 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/umpire seat replaces:Bob",
                "/umpire seat replaces:Bob player:Puppet",
                "/umpire seat replaces:Bob; /game join side:Guards",
                "/umpire seat replaces:Bob; /game computer"
            })
    void theHostGainsNoUndoByUnseatingTheOpponent(String lines) {
        playAStep();
        club.as("Ann").ok(lines.split("; ", -1));
        assertThat(club.refused("/game undo steps:" + club.game().past().steps().size()))
                .contains("Bob played the Guards then");
    }

    @Test
    void aPlayerWhoIsSeatedAgainKeepsTheirSay() {
        playAStep();
        club.ok("as Ann", "/umpire seat replaces:Bob player:Puppet", "/umpire seat player:Bob side:Guards");
        assertThat(club.ok("/game undo").pinged()).containsExactly("Bob");
    }

    @Test
    void addingAFigureKeepsThoseOfTeammates() {
        club.ok("/game new " + TAVERN, "/game join side:Musketeers", "as Cy", "/game join figures:Athos");
        assertThat(club.as("Ann").ok("/army add Planchet, good").result()).containsEntry("figures", 5);
        assertThat(names("Cy")).containsExactly("Athos");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/army import list:Planchet, good", "/army suggest", "/army remove Porthos"})
    void aLaterPlayerDiscardsNothingWithoutTheFirst(String line) {
        club.ok(
                "/game new " + TAVERN,
                "/game join side:Musketeers",
                "as Bob",
                "/game join",
                "as Eve",
                "/game join side:Musketeers");
        Answer asked = club.ok(line);
        assertThat(asked.pinged()).containsExactly("Ann");
        assertThat(names("Ann")).contains("Porthos");
        club.restart();
        assertThat(club.as("Bob").press(asked.button("Agree")).ok()).isFalse();
        assertThat(club.as("Ann").press(asked.button("Agree")).ok()).isTrue();
        assertThat(names("Ann")).doesNotContain("Porthos");
    }

    @Test
    void theFirstPlayerAsksOnlyThoseWhoWouldLoseAFigure() {
        club.ok(
                "/game new " + TAVERN,
                "/game join side:Musketeers",
                "as Cy",
                "/game join figures:Athos",
                "as Dee",
                "/game join side:Musketeers",
                "as Ann");
        assertThat(club.ok("/army remove Porthos").result()).containsEntry("figures", 3);
        assertThat(club.ok("/army remove Athos").pinged()).containsExactly("Cy");
        club.ok("as Dee", "/army add Planchet, good");
        assertThat(club.as("Cy").refused("press Agree")).contains("no longer being asked");
        assertThat(club.as("Ann").ok("/army import list:Bazin, good").pinged()).containsExactlyInAnyOrder("Cy", "Dee");
    }

    @Test
    void aButtonForATeammatesOwnFigureAsksFirst() {
        ControlId hold = cysBicaratIsUp();
        int decision = club.game().state().decisionNumber();
        Answer asked = club.as("Bob").press(hold);
        assertThat(asked.ok()).isFalse();
        assertThat(club.game().state().decisionNumber()).isEqualTo(decision);
        assertThat(club.press(asked.button("Play it for Cy"), null, Press.Source.PRIVATE_MESSAGE)
                        .text())
                .contains("Bob acts for Cy", "Bicarat holds");
    }

    @ParameterizedTest
    @ValueSource(strings = {"away", "overdue", "typed"})
    void itDoesNotAskIfHeIsAwayOrOverdueOrTheOrderIsTyped(String why) {
        ControlId hold = cysBicaratIsUp();
        if (why.equals("away")) {
            club.as("Cy").ok("/me away");
        } else if (why.equals("overdue")) {
            club.after(Duration.ofDays(1));
        }
        club.as("Bob");
        assertThat((why.equals("typed") ? club.ok("/order bicarat hold") : club.press(hold)).text())
                .contains("Bob acts for Cy");
    }

    @Test
    void twoPlayersWhoBothTypeNextEndOnePhase() {
        club.onDiscord().start("scenario:skirmish table:own");
        club.ok("/order next");
        int phase = club.game().state().decisionNumber();
        assertThat(club.as("Bob").refused("/order next")).contains("Ann has only just moved play on");
        club.ok("press End it too");
        assertThat(club.game().state().decisionNumber()).isEqualTo(phase + 1);
        club.ok("/order next");
        club.after(Duration.ofSeconds(10));
        club.as("Ann").ok("/order next");
        assertThat(club.game().state().decisionNumber()).isEqualTo(phase + 3);
    }

    @Test
    void aScriptIsNeverAsked() {
        club.start("scenario:skirmish table:own");
        int phase = club.game().state().decisionNumber();
        club.ok("/order next", "as Bob", "/order next");
        assertThat(club.game().state().decisionNumber()).isEqualTo(phase + 2);
    }

    private ControlId cysBicaratIsUp() {
        return club.ok(
                        "/game new " + TAVERN,
                        "/game join",
                        "as Bob",
                        "/game join",
                        "as Cy",
                        "/game join figures:Bicarat",
                        "/game start")
                .button("Hold");
    }

    /** Until the last step has thrown a die. */
    private void playAStep() {
        club.start(TAVERN);
        do {
            club.asAwaited().ok("/order auto");
        } while (club.game()
                .past()
                .steps()
                .get(club.game().past().steps().size() - 1)
                .free());
    }

    private List<String> names(String player) {
        Set<FigureId> own = club.game().figuresOf(club.as(player).caller().player());
        return club.game().state().figures().stream()
                .filter(it -> own.contains(it.id()))
                .map(FigureStatus::name)
                .toList();
    }

    @Test
    void twoSwordsmenWhoBothTypeNextEndOneGo() {
        club.onDiscord().start(TAVERN + " table:own");
        club.after(Duration.ofSeconds(10));
        String first = club.game().awaited().get(0).name();
        while (club.game().awaited().get(0).name().equals(first)) {
            club.as(first).ok("/order next");
        }
        int go = club.game().state().decisionNumber();
        assertThat(club.asAwaited().refused("/order next"))
                .contains(first + " has only just moved play on", "End this go too?");
        assertThat(club.game().state().decisionNumber()).isEqualTo(go);
        club.ok("press End it too");
        assertThat(club.game().state().decisionNumber()).isGreaterThan(go);
    }

    @Test
    void aRequestToChangeAnArmyNamesWhatWouldGo() {
        club.ok("/game new " + TAVERN, "as Bob", "/game join figures:Athos", "as Cy", "/game join side:Musketeers");
        assertThat(club.ok("/army remove figures:Athos").text()).contains("Out: Athos.", "Bob would lose figures");
    }

    @Test
    void aRequestToUndoTellsWhatWouldBeUndone() {
        club.start("scenario:duel");
        while (club.game().past().steps().stream().allMatch(PlayHistory.Step::free)) {
            club.asAwaited().ok("/order auto");
        }
        assertThat(club.ok("/game undo").text()).contains("This would not have happened:", " beats off ");
    }
}
