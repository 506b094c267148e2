package montjoy.bot.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.regex.Pattern;
import montjoy.bot.club.ClubNight;
import montjoy.bot.console.Demo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TeachingTest extends ClubNight {
    private static final Pattern LESSON = Pattern.compile("💡 (.+)$", Pattern.MULTILINE);

    @ParameterizedTest
    @ValueSource(strings = {"Teach me a duel", "Teach me a battle"})
    void oneTapUnderHelpStartsAGameThatExplainsEachRuleOnce(String button) {
        StringBuilder told =
                new StringBuilder(club.ok("/help", "press " + button).markdown());
        club.restart();
        while (!club.game().over()) {
            String step = club.ok("/order auto").markdown();
            assertThat(LESSON.matcher(step).results()).hasSizeLessThanOrEqualTo(2);
            told.append('\n').append(step);
        }

        assertThat(LESSON.matcher(told).results().map(it -> it.group(1)))
                .hasSizeGreaterThan(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void anOrdinaryGameHasNoLessons() {
        assertThat(club.start("scenario:duel").text() + club.playOut().text()).doesNotContain("💡");
    }

    @Test
    void theDemoPlaysToTheEndAndLeavesItsMapsAndReport() throws IOException {
        StringWriter shown = new StringWriter();
        Path files = home.resolve("demo");

        assertThat(new Demo(club.bot(), files, new PrintWriter(shown)).play("duel"))
                .isTrue();

        assertThat(shown.toString()).contains("Turn 1.", "💡", "Dice secret", files.toString());
        assertThat(files).isDirectoryContaining("glob:**.png").isDirectoryContaining("glob:**.html");
    }
}
