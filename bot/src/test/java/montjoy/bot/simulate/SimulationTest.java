package montjoy.bot.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.SetUp;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Level;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class SimulationTest {
    private static final Catalog LIBRARY = new Catalog(Montjoy.RULE_SETS, new ConfigFiles(null));

    private final StringWriter progress = new StringWriter();

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"quay", "skirmish"})
    void aSeedGivesTheSameGamesOnAnyNumberOfThreads(String scenario) {
        Scenario script = LIBRARY.scenarios().get(scenario);
        GameState setUp = LIBRARY.ruleSet(script).layOut(SetUp.of(script, false));
        List<Level> players = List.of(Level.RECRUIT, Level.RANDOM);
        List<Series.Result> alone = new Series(Montjoy.RULE_SETS.adapt(setUp).orders(), players, 6, 1, true)
                .play(1, () -> {})
                .results();

        assertThat(new Series(Montjoy.RULE_SETS.adapt(setUp).orders(), players, 6, 1, true)
                        .play(3, () -> {})
                        .results())
                .isEqualTo(alone);
        assertThat(new Series(Montjoy.RULE_SETS.adapt(setUp).orders(), players, 6, 2, true)
                        .play(3, () -> {})
                        .results())
                .isNotEqualTo(alone);
    }

    @Test
    void thePlayersSwapSidesEachGame() throws IOException {
        Path file = Files.writeString(home.resolve("walkover.json"), """
                {"rules": "swordplay", "title": "Walkover", "table": {"width": 12, "depth": 12, "terrain": [
                   {"kind": "area", "name": "gate", "shape": {"rect": [0, 0, 4, 4]}}]},
                 "sides": [
                   {"name": "Late", "letter": "L", "figures": [{"name": "Far", "skill": 0, "at": [11, 11]}]},
                   {"name": "Early", "letter": "E", "objective": {"type": "reach", "landmark": "gate"},
                    "figures": [{"name": "Near", "skill": 0, "at": [2, 2]}]}]}
                """);
        JsonNode facts = new ObjectMapper().readTree(run("--scenario", file.toString(), "--games", "5", "--json"));

        assertThat(facts.get("games").asInt()).isEqualTo(5);
        assertThat(facts.get("sideWins")).hasToString("[0,5]");
        assertThat(facts.get("wins")).hasToString("[2,3]");
        assertThat(facts.get("draws")).hasToString("0");
        assertThat(facts.get("endings")).hasToString("{\"objective\":5}");
        assertThat(progress.toString())
                .contains("[########--------------------------------] 20%")
                .endsWith(" \r");
    }

    @Test
    void theReportGivesSharesOfDecidedGames() {
        Scenario duel = LIBRARY.scenarios().get("duel");
        Series series = new Series(
                Montjoy.RULE_SETS.adapt(LIBRARY.layOut(SetUp.of(duel, false))).orders(),
                List.of(Level.RECRUIT, Level.RANDOM),
                3,
                7,
                true);
        Balance balance = new Balance(
                series,
                List.of(
                        new Series.Result(0, 0, 4, Verdict.Reason.LAST_STANDING, List.of()),
                        new Series.Result(0, 1, 5, Verdict.Reason.LAST_STANDING, List.of()),
                        new Series.Result(
                                Series.Result.DRAW, Series.Result.DRAW, 15, Verdict.Reason.TURN_LIMIT, List.of())));

        assertThat(balance.text().replaceAll(" +", " "))
                .contains(
                        "3 games, recruit against random, seed 7",
                        "Musketeers 1 50.0% (9.5 to 90.5)",
                        "recruit 2 100.0% (34.2 to 100.0)",
                        "Last side standing 2 66.7%",
                        "Drawn, of any kind 1 33.3%",
                        "Turns: 8.0 on average, from 4 to 15");
    }

    @ParameterizedTest
    @CsvSource({"50, 100, 0.4038, 0.5962", "0, 10, 0, 0.2775", "10, 10, 0.7225, 1", "0, 0, 0, 1"})
    void intervalsAreWilsons(int count, int of, double low, double high) {
        assertThat(new Proportion(count, of).interval()).containsExactly(low, high);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    --scenario moon                       | Try agincourt
    --scenario moon.json                  | There is no file
    --scenario pom.xml                    | pom.xml: line 1
    --scenario duel --games 0             | from 1 to 1000000
    --scenario duel --players recruit     | two names
    --scenario duel --players ace,recruit | Try random
    """)
    void aBadOptionIsRefusedWithItsCause(String options, String cause) {
        assertThatThrownBy(() -> run(options.split(" ", -1)))
                .isInstanceOfSatisfying(
                        BadInput.class,
                        bad -> assertThat(Markup.plain(bad.why())).contains(cause));
    }

    private String run(String... options) throws IOException {
        return CommandLine.populateCommand(new Simulation(), options).run(LIBRARY, new PrintWriter(progress));
    }

    @Test
    void aBattleReportsHowItLookedAndThePlayersCanKeepTheirSides() throws IOException {
        Simulation simulation = new Simulation();
        new CommandLine(simulation)
                .parseArgs(
                        "--scenario",
                        "skirmish",
                        "--games",
                        "4",
                        "--seed",
                        "1",
                        "--players",
                        "hold,mob",
                        "--no-swap",
                        "--json");
        JsonNode facts = new ObjectMapper().readTree(simulation.run(LIBRARY, new PrintWriter(Writer.nullWriter())));
        assertThat(facts.get("wins")).isEqualTo(facts.get("sideWins"));
        assertThat(Stream.of("shot", "melee", "cutOff", "fled")
                        .mapToDouble(key -> facts.get("lossShares").get(key).asDouble())
                        .sum())
                .isCloseTo(1, within(0.001));
        assertThat(Stream.of("ralliedShare", "formedShare")
                        .map(key -> facts.get(key).asDouble()))
                .allMatch(share -> share > 0 && share < 1);
        assertThat(facts.get("firstMeleeTurn").asDouble()).isGreaterThan(1);
    }
}
