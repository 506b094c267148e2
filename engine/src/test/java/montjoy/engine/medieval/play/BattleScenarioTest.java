package montjoy.engine.medieval.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.engine.game.Pace;
import montjoy.engine.json.PackedConfig;
import montjoy.engine.json.ValidationError;
import montjoy.engine.medieval.Battles;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.phases.BattleVictory;
import montjoy.engine.medieval.scenario.BattleScenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BattleScenarioTest {
    private static final String SOUND = """
{"rules": "medieval", "title": "T", "description": "D", "turns": 5,
 "table": {"width": 30, "depth": 30}, "loot": [{"name": "wine", "at": [15, 15]}],
 "sides": [
  {"name": "English", "letter": "E", "edge": "south", "deployWithin": 6, "groups": [
    {"name": "Bows", "troop": "longbow", "count": 3, "at": [10, 5], "general": "Hal"},
    {"name": "Bows", "troop": "archer", "count": 2, "at": [20, 5]}]},
  {"name": "French", "letter": "F", "edge": "north", "groups": [
    {"name": "Knights", "troop": "knight", "count": 4, "at": [10, 25]}]}]}
""";

    @Test
    void figuresAreLetteredAndGroupsOfOneNameNumbered() {
        BattleGame game = setUp(SOUND);
        assertThat(game.figures())
                .extracting(it -> it.id().text())
                .containsExactly("E1", "E2", "E3", "E4", "E5", "F1", "F2", "F3", "F4");
        assertThat(game.sheet(Tabletop.ENGLISH).groups())
                .extracting(Group::name)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
"north" | "east" | opposite edges
"F" | "E" | different names and letters
"F" | "f1" | one capital
"turns": 5 | "turns": 0 | turn limit
"count": 4 | "count": 2000 | at most 2000 figures
"count": 4 | "count": 0 | count of at least 1
"count": 4 | "count": 1500 | no room to deploy Knights
"archer" | "wizard" | no troop type "wizard"
"count": 2 | "count": 2, "general": "Tom" | only one general
"Hal" | " " | cannot be blank
"T" | " " | needs a title
[10, 25] | [10, 15] | outside the deployment zone
"deployWithin": 6 | "deployWithin": 21 | must not meet
[15, 15] | [15, 45] | the loot "wine"
""")
    void aMistakeIsExplained(String right, String wrong, String message) {
        assertThatThrownBy(() -> setUp(SOUND.replace(right, wrong)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aSideHasNoMoreGroupsThanAMenuHolds() {
        String knights = "{\"name\": \"Knights\", \"troop\": \"knight\", \"count\": 4, \"at\": [10, 25]}";
        assertThatThrownBy(() -> setUp(SOUND.replace(knights, String.join(",", Collections.nCopies(26, knights)))))
                .hasMessageContaining("at most 25 groups");
    }

    @Test
    void ma69_packedArmiesThatMeetOnEqualTermsDifferByAFifthAtMost() {
        assertThat(Battles.SCENARIOS.stream()
                        .map(name ->
                                Battles.scenario(name, Map.of(), Pace.STANDARD).battle())
                        .filter(battle -> battle.armies().stream()
                                .allMatch(army -> army.goals().isEmpty()))
                        .map(BattleVictory::tolls))
                .isNotEmpty()
                .allSatisfy(tolls -> assertThat(
                                (double) tolls.get(0).points() / tolls.get(1).points())
                        .isCloseTo(1, within(0.2)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
raid | "breakPoint": 50 | "breakPoint": 2 | percentage
raid | "items": 4 | "items": 7 | 7 items of loot that tempt it, and there are 6
raid | "inn", "tempts": "Routiers" | "inn", "tempts": "Scots" | loot can tempt Routiers or French
raid | "arrives": 5 | "arrives": 1 | turn 2 or later
raid | [39, 52] | [41, 52] | off the table
raid | "turns": 12, | ` ` | needs a turn limit
raid | {"type": "survive"} | {"type": "exit", "edge": "north-east", "figures": 3} | needs an edge
castillon | "landmark": "camp" | "landmark": "keep" | a landmark called keep
""")
    void termsThatCannotBeMetAreRefused(String name, String sound, String broken, String why) throws IOException {
        String text = Files.readString(Path.of("../config/scenarios/" + name + ".json"));
        assertThat(text).contains(sound);
        BattleScenario scenario = PackedConfig.JSON.readValue(text.replace(sound, broken), BattleScenario.class);
        assertThatThrownBy(() -> Battles.setUp(scenario, Map.of(), Pace.STANDARD))
                .isInstanceOf(ValidationError.class)
                .hasMessageContaining(why);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skirmish", "agincourt", "raid", "castillon"})
    void aReworkedScenarioKeepsItsNames(String name) {
        Function<BattleGame, List<String>> names = game -> Stream.of(
                        game.battle().soldiers().stream()
                                .map(it -> it.side() + " " + it.group() + " " + it.troop() + " " + it.name()),
                        game.field().table().landmarks().stream()
                                .map(it -> it.piece().label()),
                        game.battle().temptations().stream().map(Temptation::name))
                .flatMap(it -> it)
                .toList();
        assertThat(names.apply(Battles.scenario(name, Map.of(), Pace.STANDARD)))
                .containsAll(names.apply(Battles.released(name)));
    }

    private static BattleGame setUp(String json) {
        try {
            BattleScenario scenario = PackedConfig.JSON.readValue(json, BattleScenario.class);
            return scenario.setUp(Battles.TABLES, Battles.DEFAULTS, scenario.turns(), Pace.STANDARD);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
