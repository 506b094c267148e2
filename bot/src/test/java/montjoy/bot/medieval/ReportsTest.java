package montjoy.bot.medieval;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import montjoy.bot.chat.Press;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

class ReportsTest extends ClubNight {

    @Test
    void theReportGoesPhaseByPhaseAndGroupByGroup() throws IOException {
        Ford.deploy(club, "");
        club.ok("/order longbows shoot knights; welsh bows hold fire", "as Bob");
        club.ok("/order longbows hold fire; knights attack longbows");
        assertThat(Ford.allReady(club).text()).isEqualTo("""
            Turn 1
            The French move their Knights.
            🏹 English Longbows shoot French Knights: 8 dice, 1 hit, saved.

            ▶ <@ann> and <@bob>: Turn 1 of 4: charge and fight.
            English: 0 of 14 lost, 112 of 112 points left. French: 0 of 12 lost, 105 of 105 points left.""");
        assertThat(Ford.allReady(club).text())
                .containsSubsequence(
                        "French Knights charge the English Longbows.",
                        "\n⚔️ French Knights on English Longbows (charging on horseback): ",
                        "\nDriven back: ",
                        "Turn 2 of 4: move and shoot.")
                .containsOnlyOnce("Driven back")
                .doesNotContain("″", "Reacting");
    }

    @Test
    void everyDieThrownIsInTheDetails() throws IOException {
        Answer answer = Ford.deploy(club, "");
        int reports = 0;
        while (!club.game().over()) {
            long before = club.game().dice().thrown();
            int wait = club.game().state().decisionNumber();
            answer = club.asAwaited().ok("/order auto");
            if (club.game().over() || club.game().state().decisionNumber() != wait) {
                assertThat(dice(details(answer)))
                        .as(details(answer))
                        .isEqualTo(club.game().dice().thrown() - before);
                reports++;
            }
        }
        assertThat(reports).isGreaterThan(3);
        assertThat(answer.text()).contains("Dice secret");
    }

    private String details(Answer report) {
        Answer page = club.press(report.button("Details"));
        StringBuilder all = new StringBuilder(page.text());
        while (page.labels().contains("Later")) {
            page = club.press(page.button("Later"), null, Press.Source.PRIVATE_MESSAGE);
            all.append('\n').append(page.text());
        }
        return all.toString();
    }

    /** Counts the faces on the lines that give dice, once the other numbers are gone. */
    private static long dice(String details) {
        return details.lines()
                .filter(line -> line.matches(".*( to hit:| saves? ).*"))
                .map(line -> line.replaceAll("\\(.*?\\)|[EF]\\d+|on \\d\\+|[+−-]\\d|for \\d turns?", ""))
                .flatMapToInt(String::chars)
                .filter(Character::isDigit)
                .count();
    }
}
