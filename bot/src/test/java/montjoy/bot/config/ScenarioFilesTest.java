package montjoy.bot.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.club.ClubNight;
import montjoy.bot.text.JsonText;
import montjoy.engine.game.GameState;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Piece;
import montjoy.engine.medieval.scenario.BattleScenario;
import montjoy.engine.medieval.tables.TroopChange;
import montjoy.engine.swordplay.scenario.SwordScenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioFilesTest extends ClubNight {
    private static final Path SCHEMA = Path.of("../docs/scenario.schema.json");

    @Test
    void theManualsScenariosArePlayedToTheEnd() throws IOException {
        for (String example : examples()) {
            club.start("turns:3 file:" + file(example));
            assertThat(club.playOut().result()).containsEntry("over", true);
        }
    }

    @Test
    void everyScenarioFitsTheSchemaAndAWrongOneDoesNot() throws IOException {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(SCHEMA));
        Function<String, List<?>> faults =
                text -> schema.validate(new JsonText(text).read(JsonNode.class).toString(), InputFormat.JSON);
        try (Stream<Path> files = Files.find(Path.of("../config"), 2, (file, about) -> file.getNameCount() == 4)) {
            for (Path file : files.toList()) {
                assertThat(faults.apply(Files.readString(file))).as("%s", file).isEmpty();
            }
        }
        for (String example : examples()) {
            assertThat(faults.apply(example)).isEmpty();
            assertThat(faults.apply(example.replace("\"depth\"", "\"length\""))).isNotEmpty();
        }
    }

    @Test
    void theSchemaHasJustTheKeysThatAreRead() throws IOException {
        JsonNode parts =
                new JsonText(Files.readString(SCHEMA)).read(JsonNode.class).path("$defs");
        Map.of(
                        "fight",
                        SwordScenario.class,
                        "battle",
                        BattleScenario.class,
                        "table",
                        Layout.class,
                        "piece",
                        Piece.class,
                        "force",
                        SwordScenario.Force.class,
                        "figure",
                        SwordScenario.Figure.class,
                        "host",
                        BattleScenario.Host.class,
                        "group",
                        BattleScenario.Body.class,
                        "loot",
                        BattleScenario.Loot.class,
                        "troop",
                        TroopChange.class)
                .forEach((name, type) -> assertThat(parts.path(name)
                                .path("properties")
                                .propertyStream()
                                .map(Map.Entry::getKey)
                                .filter(key -> !key.equals("$schema")))
                        .containsExactlyInAnyOrderElementsOf(Arrays.stream(type.getRecordComponents())
                                .map(RecordComponent::getName)
                                .toList()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | [12, 8] | [9, 15.5] | line 19: Miller 2 cannot stand at 9,15.5: his base overlaps that of Miller 1
            0 | [12, 8] | [4, 7] | line 19: Miller 2 cannot stand at 4,7: his base is inside the obstacle "cart"
            0 | [12, 8] | [5, 15] | astride the edge of a level
            0 | "look": "crate" | "colour": "red" | line 11: unknown key "colour"; the keys here are [height, kind, look, name, rough, shape, stopsRiders, up]
            0 | "kind": "obstacle" | "kind": "cart" | line 11: "kind" takes one of [wall,
            0 | {"rect": [3, 6, 6, 7.5]} | {"square": [3]} | line 11: "square" is not one of [circle, line, polygon, rect]
            0 | [3, 6, 6, 7.5] | [3, 6, 6] | line 11: expected [west, south, east, north]
            0 | "height": 2, | ' ' | line 9: platforms and stairs need a height
            0 | "name": "cart" | "name": "Loft" | line 11: two landmarks are called Loft
            0 | "landmark": "loft" | "landmark": "attic" | line 16: the objective of Rescuers needs a landmark called attic
            0 | "follow-up": "on" | "greed": "on" | line 5: there is no house rule "greed: on"
            0 | "turns": 10, | "turns": 10 | line 5: a comma or a colon is missing
            1 | "like": "sergeant", | ' ' | line 5: "hobilar" is a new troop type, so it needs "moveFoot"
            1 | "save": 5 | "save": 9 | line 6: longbow needs points of 1 to 10000, a save of 1 to 7
            1 | "troop": "longbow" | "troop": "bows" | line 14: Bows: there is no troop type "bows"
            1 | [18, 6] | [18, 16] | line 14: Bows is outside the deployment zone of English
            """)
    void aMistakeIsReportedByPlaceAndCause(int example, String sound, String broken, String why) throws IOException {
        assertThat(club.refused("/game new file:" + file(examples().get(example).replace(sound, broken))))
                .contains(why);
    }

    @Test
    void houseRulesAndTroopsAreAnnouncedAndKeptWhateverTheConfigBecomes() throws IOException {
        club.packed()
                .ok(
                        "/game new table:own file:" + file(examples().get(1)),
                        "/game settings house-rules:greed=off",
                        "/game join",
                        "/game join");
        assertThat(club.ok("/game start").text())
                .startsWith("House rules: greed: off, the scenario's own hobilar and longbow.\n")
                .contains("10″: 8 Riders");
        club.configure(
                "medieval.json",
                Files.readString(Path.of("../config/medieval.json")).replace("\"hitOn\": 6", "\"hitOn\": 2"));
        assertThat(club.ok("/order next; next; next; 1 rider fights bows rolled 6 5 5 4")
                        .text())
                .contains("1 hit, 0 saved");
    }

    @Test
    void aSetUpMadeByCommandsBecomesAFile() throws IOException {
        club.ok(
                "/game new scenario:quay turns:4 house-rules:seven-plus=out",
                "/game join",
                "/army add Cyrano 4; 2 cadets, good");
        String saved =
                new String(club.ok("/game settings").file("scenario.json").bytes(), UTF_8);
        GameState state = club.game().state();
        club.ok(
                "in there",
                "/game new file:" + file(saved.replaceFirst("\\{", "{\"\\$schema\": \"scenario.schema.json\",")));
        assertThat(club.game().state()).isEqualTo(state);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(home, "scenario", ".json"), text);
    }

    private static List<String> examples() throws IOException {
        List<String> examples = Pattern.compile("(?s)```json\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/scenarios.md")))
                .results()
                .map(it -> it.group(1))
                .toList();
        assertThat(examples).hasSize(2);
        return examples;
    }
}
