package montjoy.bot.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

class ManualTest extends ClubNight {
    @Test
    void everySectionOfTheHelpFitsOneMessage() {
        Answer opening = club.ok("/help");
        assertThat(opening.text()).startsWith("I am Montjoy");
        assertThat(opening.menus().stream().flatMap(menu -> menu.choices().stream()))
                .hasSizeGreaterThan(5)
                .allSatisfy(topic -> {
                    Answer section = club.ok("pick " + topic.label());
                    assertThat(section.messages()).hasSize(1);
                    assertThat(section.first().files())
                            .as("a file would hold what did not fit")
                            .isEmpty();
                    assertThat(section.text()).startsWith(topic.label());
                });
    }

    @Test
    void theHelpMentionsEveryCommand() {
        String help = club.ok("/help").text()
                + club.ok("/help").menus().stream()
                        .flatMap(menu -> menu.choices().stream())
                        .map(topic -> club.ok("/help " + topic.value()).text())
                        .collect(joining());
        assertThat(club.bot().commands()).allSatisfy(spec -> assertThat(help).contains("/" + spec.path()));
        assertThat(club.refused("/help juggling")).contains("Try Finding your way, Setting up");
    }

    @Test
    void printedRulesAreCreditedAndSetApartFromOurRulings() {
        assertThat(club.ok("/rules").text()).contains("Allan Tidmarsh");
        assertThat(club.ok("pick Morale").text())
                .containsSubsequence(
                        "Printed rules, restated from Simple Sword Play Rules by Allan Tidmarsh",
                        "S13 ",
                        "Our rulings, which are Montjoy's and not the author's",
                        "SA16 ");
    }

    @Test
    void noTopicPutsARulingAmongThePrintedRules() {
        assertThat(club.complete("rules", "topic", "")).hasSizeGreaterThan(10).allSatisfy(topic -> {
            String[] halves = club.ok("/rules " + topic.value()).text().split("Our rulings", -1);
            assertThat(halves[0]).doesNotContainPattern("(?m)^(SA|G)\\d+ ");
            assertThat(halves).hasSizeLessThan(3);
            assertThat(halves.length == 1 ? "" : halves[1]).doesNotContainPattern("(?m)^S\\d+ ");
        });
    }

    @Test
    void aRuleIsFoundByItsIdOrByAWord() {
        assertThat(club.ok("/rules sa24").text())
                .contains("Our rulings", "SA24 ", "Why: ")
                .doesNotContain("Printed rules");
        assertThat(club.ok("/rules topic:S7").text())
                .contains("Printed rules", "S7 ")
                .doesNotContain("Our rulings");
        assertThat(club.ok("/rules chandelier").text()).contains("SA49 ");
        assertThat(club.refused("/rules zeppelin")).startsWith("No rule mentions “zeppelin”. The topics are");
    }
}
