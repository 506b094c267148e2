package montjoy.bot.postal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import montjoy.bot.chat.Outbox;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import montjoy.bot.input.DurationText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimersTest extends ClubNight {
    private static final Duration DAY = Duration.ofDays(1);

    @Test
    void remindersComeLessAndLessOftenAndThenNoMore() {
        club.start(TAVERN);
        List<Integer> days = new ArrayList<>();
        for (int day = 1; day <= 30; day++) {
            Answer posted = club.after(DAY);
            if (!posted.messages().isEmpty()) {
                assertThat(posted.pinged()).containsExactly("Bob");
                days.add(day);
                club.restart();
            }
        }
        assertThat(days).containsExactly(1, 3, 7);
    }

    @Test
    void anOutageLeavesOneReminderOrOneDeadline() throws IOException {
        club.start(TAVERN);
        club.ok("in other");
        club.start(TAVERN + " deadline:1h");
        Files.move(club.data().resolve("index"), home.resolve("lost"));
        club.restart();
        assertThat(club.after(DAY.multipliedBy(20)).messages()).hasSize(2);
        assertThat(club.after(Duration.ofMinutes(1)).messages()).isEmpty();
    }

    @Test
    void aDeadlinePlaysStandingOrdersAndTheThirdPausesTheGame() {
        long ends = club.now().plus(DAY).getEpochSecond();
        assertThat(club.start(TAVERN + " deadline:24h").markdown()).contains("<t:" + ends + ":R>");
        club.ok("/order porthos always go to stairs");
        assertThat(club.after(DAY.dividedBy(2)).text()).contains("has been waiting since");
        assertThat(club.after(DAY.dividedBy(2).minusSeconds(1)).messages()).isEmpty();
        assertThat(club.after(Duration.ofSeconds(1)).text())
                .contains("The deadline has passed.", "Bicarat holds.", "makes for the stairs");
        assertThat(club.after(DAY).text()).contains("Athos holds.");
        assertThat(club.after(DAY).text()).contains("the game is paused").doesNotContain("Deadline:");
        assertThat(club.after(DAY.multipliedBy(9)).messages()).isEmpty();
        assertThat(club.asAwaited().ok("/order auto").text()).contains("Deadline:");
        assertThat(club.after(DAY).text()).contains("The deadline has passed.");
    }

    @Test
    void aPlayerWhoIsAwayIsNeitherRemindedNorTimedOut() {
        club.start(TAVERN + " deadline:1 day");
        club.ok("as Bob", "/me away 3 days");
        assertThat(club.after(DAY.dividedBy(2)).messages()).isEmpty();
        assertThat(club.after(DAY.dividedBy(2)).text()).contains("The deadline waits for Bob");
        assertThat(club.after(DAY).messages()).isEmpty();
        club.ok("/me reminders off");
        assertThat(club.after(DAY.multipliedBy(2).minusSeconds(1)).messages()).isEmpty();
        assertThat(club.after(Duration.ofSeconds(1)).text()).contains("The deadline has passed.");
    }

    @Test
    void aChannelThatCannotBePostedInStopsTheClockAndIsToldOnce() {
        club.start(TAVERN + " deadline:1h");
        club.after(Duration.ofMinutes(30), Optional.of(new Outbox.Undelivered("I need **Send Messages**.", true)));
        club.restart();
        assertThat(club.after(DAY).messages()).isEmpty();
        assertThat(club.ok("/game status").text()).contains("I need Send Messages", "clock is stopped");
        assertThat(club.ok("/game status").text()).doesNotContain("Send Messages");
    }

    @ParameterizedTest
    @CsvSource({
        "10m, 600",
        "24h, 86400",
        "2 days, 172800",
        "1h 30m, 5400",
        "1.5 hours, 5400",
        "a week, 604800",
        "90 MINS, 5400",
        "2 hrs, 7200",
        "off, 0"
    })
    void lengthsAreReadAsPeopleTypeThem(String typed, long seconds) {
        assertThat(DurationText.read(typed)).hasSeconds(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"10", "-5m", "soon", "2 months", "999 days", "5m later", "0m"})
    void anythingElseIsRefused(String typed) {
        assertThat(club.refused("/game new deadline:" + typed)).contains("such as 10m");
    }

    @Test
    void aGameSpreadOverThreeWeeksEndsCorrectly() {
        Instant began = club.now();
        club.start("scenario:skirmish pace:postal turns:7 deadline:3 days");
        club.ok("/order ready", "as Bob", "/order ready");
        Runnable turn = () -> {
            club.after(DAY.multipliedBy(2));
            club.restart();
            club.asAwaited().ok(club.game().state().turn() < 7 ? "/order ready" : "/order auto");
            club.after(Duration.ofHours(20));
            club.asAwaited().ok("/order ready");
        };
        turn.run();
        club.ok("as Ann", "/order ready");
        assertThat(club.after(DAY.multipliedBy(3)).text()).contains("The deadline has passed.", "Turn 3");
        assertThat(club.as("Bob").ok("/game status").text())
                .contains("Since you last acted", "Play moves past the French", "Turn 3 of 7");
        club.ok("/game undo", "as Ann", "press Agree");
        assertThat(club.game().state().turn()).isEqualTo(2);
        club.ok("/umpire seat player:Cat replaces:Bob");
        club.after(DAY);
        while (!club.game().over()) {
            turn.run();
        }
        assertThat(Duration.between(began, club.now())).isGreaterThan(DAY.multipliedBy(20));
        assertThat(club.ok("/game status").text()).contains("played by Cat", "at the turn limit");
        assertThat(club.ok("/game verify").result())
                .containsEntry("checked", club.game().dice().thrown());
        assertThat(club.after(DAY.multipliedBy(30)).messages()).isEmpty();
        Map<String, Object> ann = club.as("Ann").ok("/me stats").result();
        assertThat(club.as("Cat").ok("/me stats").result())
                .containsEntry("won", ann.get("lost"))
                .containsEntry("lost", ann.get("won"));
        assertThat((int) ann.get("won") + (int) ann.get("lost") + (int) ann.get("drawn"))
                .isEqualTo(1);
    }
}
