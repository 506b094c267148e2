package montjoy.bot.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import montjoy.bot.chat.Choice;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigFilesTest extends ClubNight {
    private static final String YARD = """
    {
      "rules": "swordplay", "title": "The Yard", "description": "Two men.",
      "table": {"width": 12, "depth": 12},
      "sides": [
        {"name": "Reds", "letter": "R", "figures": [{"name": "René", "skill": 1, "at": [2, 2]}]},
        {"name": "Blues", "letter": "B", "figures": [{"name": "Bo", "skill": 0, "at": [9, 9]}]}
      ]
    }
    """;

    @Test
    void aHostAddsAScenarioAndReplacesAPackedOne() throws IOException {
        club.configure("scenarios/yard.json", "\uFEFF// Saved by Notepad.\r\n" + YARD.replace("\n", "\r\n"));
        club.configure("scenarios/duel.json", YARD.replace("The Yard", "Our Duel"));
        assertThat(club.complete("game new", "scenario", ""))
                .extracting(Choice::value)
                .containsOnlyOnce("agincourt", "duel", "tavern", "yard");
        assertThat(club.ok("/game new scenario:yard").text())
                .contains("The Yard (Sword Play, standard pace, no turn limit)", "R1 René");
        assertThat(club.ok("in other", "/game new scenario:duel").text()).contains("Our Duel");
    }

    @Test
    void newTablesAndHouseRulesApplyToNewGamesOnly() throws IOException {
        club.start(TAVERN_BY_SIDES);
        club.configure(
                "swordplay.json",
                Files.readString(Path.of("../config/swordplay.json")).replace("\"move\": 6", "\"move\": 2"));
        club.configure(
                "swordplay-house-rules.json",
                Files.readString(Path.of("../config/swordplay-house-rules.json"))
                        .replace("\"free\"", "\"whole-move\""));
        club.ok("/order athos move 3 n");
        assertThat(details()).contains("Athos moves 3 inches north");

        club.ok("in other");
        club.start("scenario:duel");
        assertThat(club.ok("/game status").text()).contains("stand-up: whole-move");
        assertThat(club.asAwaited().refused("/order move 3 n")).contains("a move is 2 inches");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    "Two men.",   | "Two men."     | line 3: a comma or a colon is missing
    "width": 12,  | "width": 12, "widht": 1, | line 3: unknown key "widht"
    "skill": 1,   | "skill": 1.5,  | line 5: "skill" takes a whole number
    "width": 12   | "width": "12"  | line 3: "width" takes a number
    "depth": 12   | "depth": 12, "openEdges": ["up"] | line 3: "openEdges" takes one of [north,
    "The Yard"    | ""             | line 2: a scenario needs a title
    "letter": "B", | ' '           | line 6: the key "letter" is missing
    "width": 12   | "width": 999   | line 3: a table is 2 to 240 inches a side
    "skill": 0    | "skill": 9     | line 6: Bo has skill 9, which is not in the table of skills
    [9, 9]        | [2.5, 2]       | line 6: Bo cannot stand at 2.5,2: his base overlaps that of René
    "swordplay"   | "chess"        | line 2: "rules" must be
    """)
    void aBrokenFileStopsStartUpAndIsNamedWithItsLine(String sound, String broken, String why) {
        assertThatThrownBy(() -> club.configure("scenarios/yard.json", YARD.replace(sound, broken)))
                .isInstanceOf(BadConfig.class)
                .hasMessageStartingWith(home.resolve("config/scenarios/yard.json") + ": " + why);
    }

    @Test
    void aChangeIsTakenUpWithNoRestartAndABrokenOneIsNot() throws IOException {
        club.configure("scenarios/yard.json", YARD);
        Path added =
                Files.writeString(home.resolve("config/scenarios/lane.json"), YARD.replace("The Yard", "The Lane"));
        assertThat(club.ok("/game new scenario:lane").text()).contains("The Lane");
        Files.writeString(added, YARD.replace("[9, 9]", "[99, 9]"));
        assertThat(club.ok("in other", "/game new scenario:lane").text()).contains("The Lane", "is broken");
        assertThat(logged()).contains("lane.json: line 6: Bo cannot stand at 99,9: his base is off the table");
    }

    @Test
    void aConfigFolderThatIsNotThereIsNamed() {
        assertThatThrownBy(() -> new ConfigFiles(home.resolve("nowhere")))
                .isInstanceOf(BadConfig.class)
                .hasMessageContaining("nowhere, which is not a folder");
    }
}
