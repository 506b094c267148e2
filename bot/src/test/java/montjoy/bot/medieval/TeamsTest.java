package montjoy.bot.medieval;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import montjoy.bot.chat.ControlId;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

class TeamsTest extends ClubNight {

    @Test
    void teammatesOrderTheirOwnGroupsAndEachMustBeReady() throws IOException {
        Ford.install(club);
        club.ok("/game new scenario:ford", "/game join", "as Bob", "/game join", "as Cy");
        assertThat(club.refused("/game join figures:Knights")).contains("Both sides have Knights");
        club.ok("/game join side:English figures:Welsh bows, Knights", "as Ann", "/game start");

        assertThat(club.as("Cy").ok("/order").text())
                .contains("Welsh bows (2)", "Knights (2)")
                .doesNotContain("Pikes");
        assertThat(club.ok("/order pikes deploy left").text()).startsWith("Cy acts for Ann.");
        assertThat(club.as("Bob").refused("/order pikes deploy left")).contains("You do not command");
        assertThat(club.ok("as Bob", "/order ready", "as Ann", "/order ready").text())
                .startsWith("Ann is ready. Waiting for Cy.");
        assertThat(club.as("Cy").ok("/order ready").text()).contains("The armies are drawn up.");
    }

    @Test
    void readyIsForATeammateOnlyWhenTheyAreNamed() throws IOException {
        Ford.install(club);
        club.ok(
                "/game new scenario:ford",
                "/game join",
                "as Bob",
                "/game join",
                "as Cy Young",
                "/game join side:English figures:Pikes",
                "as Ann",
                "/game start");
        assertThat(club.ok("/order ready", "/order ready").result())
                .containsEntry("waitingFor", List.of("Cy Young", "Bob"));
        assertThat(club.refused("/order for Bob ready")).contains("No teammate is called “Bob”");
        assertThat(club.ok("/order for cy young, ready").text())
                .contains("Cy Young is ready, says Ann. Waiting for Bob.");
    }

    @Test
    void onePersonPlaysBothSidesWithOneReady() throws IOException {
        Ford.install(club);
        club.ok("/game new scenario:ford", "/game join", "/game join", "/game start", "/order ready");
        assertThat(club.refused("/order knights advance 2")).contains("could be English Knights or French Knights");
        assertThat(club.ok("/order french knights advance 2; pikes advance 1; ready")
                        .text())
                .contains("The French move their Knights", "The English move their Pikes");
    }

    @Test
    void aNewcomerCannotSeeTheSheetAndStartsAtTheNext() throws IOException {
        ControlId sheet = Ford.deploy(club, "").button("My orders");
        club.ok("/order detach 2 pikes as Ambush", "as Eve", "/game join side:English", "/game join figures:Pikes");
        club.restart();

        assertThat(club.as("Eve").refused("/order")).contains("you join in at the next sheet");
        assertThat(club.refused("/order ready")).contains("next sheet");
        assertThat(club.press(sheet).text()).contains("next sheet").doesNotContain("Ambush");
        assertThat(club.complete("order", "orders", "amb")).isEmpty();

        assertThat(Ford.allReady(club).pinged()).contains("Eve");
        assertThat(club.as("Eve").ok("/order").text()).contains("Ambush (2)");
    }

    @Test
    void theLastPlayerToLeaveTakesTheSealedOrdersAway() throws IOException {
        Ford.deploy(club, "");
        club.ok("/order detach 2 pikes as Ambush; knights advance 3; ready");
        assertThat(club.ok("/game leave").text()).contains("Ann leaves the English");
        assertThat(club.as("Bob").ok("/order ready").text()).contains("Waiting for someone to play the English");

        Answer sheet = club.ok("/game join side:English", "/order");
        assertThat(sheet.text()).contains("Pikes (6): hold").doesNotContain("Ambush", "advance 3");
    }

    @Test
    void aNewcomerWhoIsLeftAloneBeginsAfresh() throws IOException {
        Ford.deploy(club, "");
        club.ok("/order detach 2 pikes as Ambush", "as Eve", "/game join side:English", "as Ann", "/game leave");
        assertThat(club.as("Eve").ok("/order").text())
                .contains("Pikes (6): hold")
                .doesNotContain("Ambush");
    }
}
