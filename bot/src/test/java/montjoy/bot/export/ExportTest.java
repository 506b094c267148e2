package montjoy.bot.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.Attachment;
import montjoy.bot.club.ClubNight;
import montjoy.bot.club.Programs;
import montjoy.bot.log.LogEntry;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.session.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest extends ClubNight {
    private static final ObjectMapper JSON = new ObjectMapper();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scenario:tavern",
                "scenario:skirmish",
                "scenario:skirmish table:own",
                "scenario:quay pace:postal"
            })
    void aRunningGameMovesWithFreshDiceAndNoSecrets(String options) throws IOException {
        club.start(options + " turns:3");
        IntStream.range(0, 4).forEach(step -> club.asAwaited().ok("/order auto"));
        Game there = club.game();
        Path file = export();
        assertThat(Files.readString(file))
                .doesNotContain(there.dice().secret().hex(), "Ann", "\"past\"", "\"draft\"", "\"close\"");
        assertThat(club.refused("/game import " + file)).contains("already has a game");
        club.ok("in here", "as Cat");
        assertThat(club.ok("/game import " + file).text())
                .contains("start afresh")
                .doesNotContain(there.dice().secret().commitment());
        assertThat(club.game().state().figures()).isEqualTo(there.state().figures());
        club.ok("press 1", "as Dan", "/game join");
        club.playOut();
        assertThat(club.ok("/game verify").result())
                .containsEntry("beforeImport", there.dice().thrown());
        assertThat(club.ok("/game log").text()).doesNotContain("damaged");
    }

    @Test
    void theFrozenExportsOfFormatOneStillOpen() {
        String frozen = "/game import src/test/resources/exports/format-1-";
        assertThat(club.ok(frozen + "finished-fight.json", "/game verify").result())
                .containsEntry("checked", 32L);
        club.ok("in field", frozen + "running-battle.json", "/game join", "as Bob", "/game join");
        assertThat(club.game().state().turn()).isEqualTo(2);
        club.playOut();
        assertThat(club.ok("/game verify").text()).contains("The dice hold.");
    }

    @Test
    void aGameThatHasNotBegunAndOneThatIsOverMoveToo() throws IOException {
        club.ok("/game new medieval", "/game join", "/army add 3 knights");
        club.ok("in lobby", "/game import " + export(), "/game join", "/army add 2 pikes");
        assertThat(club.ok("/army show").result()).containsEntry("figures", 5);
        club.ok("in duel");
        club.start("scenario:duel");
        club.playOut();
        String proof = club.ok("/game verify").text();
        assertThat(club.ok("in shelf", "/game import " + export(), "/game verify")
                        .text())
                .isEqualTo(proof);
    }

    @ParameterizedTest
    @ValueSource(strings = {"scenario:duel turns:4 house-rules:initiative=cards", "scenario:skirmish turns:3"})
    void changingOrDroppingAnyOneDieFailsTheProof(String options) throws IOException {
        club.start(options);
        club.playOut();
        JsonNode export = JSON.readTree(export().toFile());
        assertThat(prove(export).holds()).isTrue();
        int tried = 0;
        for (JsonNode entry : export.get("log")) {
            ArrayNode dice = (ArrayNode) entry.get("dice");
            for (int i = 0; i < dice.size(); i++, tried++) {
                ArrayNode die = (ArrayNode) dice.get(i);
                int face = die.get(2).asInt();
                die.set(2, face % die.get(1).asInt() + 1);
                assertThat(prove(export).text()).contains("Die " + die.get(0) + " was altered");
                die.set(2, face);
                dice.remove(i);
                assertThat(prove(export).text())
                        .containsPattern("Die " + die.get(0) + " is missing|altered or is missing");
                dice.insert(i, die);
            }
            // The same dice again, where the story tells of them.
            for (JsonNode parent : entry.get("events").findParents("face")) {
                int face = parent.get("face").asInt();
                ((ObjectNode) parent).put("face", face % 6 + 1);
                assertThat(prove(export).holds()).isFalse();
                ((ObjectNode) parent).put("face", face);
            }
        }
        assertThat(tried).isGreaterThan(20).isEqualTo(export.at("/dice/count").asInt());
    }

    @Test
    void realDiceAreListedApart() {
        club.start("scenario:skirmish table:own");
        club.ok("/order next; longbows shoot knights at 10, 2 hits rolled 1 1 4");
        assertThat(club.refused("/game verify")).contains("once the game is over");
        club.ok("/game end", "press End and score");
        assertThat(club.ok("/game verify").text()).contains("The dice hold", "Cannot be proved: 5 thrown by players");
    }

    @Test
    void theLauncherAndTheManualsScriptAgree() throws Exception {
        club.ok("/game new scenario:duel", "/game join salt:épée", "/game join", "/game start");
        club.playOut();
        Path sound = export();
        Path altered = Files.writeString(
                home.resolve("altered.json"),
                Pattern.compile("\\[3,6,(\\d)]")
                        .matcher(Files.readString(sound))
                        .replaceFirst(die -> "[3,6," + (Integer.parseInt(die.group(1)) % 6 + 1) + "]"));
        String commitment = club.game().dice().secret().commitment();
        Programs.Ran held = Programs.run(home, "", Programs.montjoy("64m", "verify", sound.toString()));
        assertThat(held.exit()).isZero();
        assertThat(held.output()).contains("The dice hold", commitment);
        assertThat(Programs.run(home, "", Programs.montjoy("64m", "verify", altered.toString())))
                .matches(ran -> ran.exit() == 1 && ran.output().contains("Die 3 was altered"));

        String script = Files.readString(Path.of("../docs/dice.md")).replaceFirst("(?s).*```python\n(.*?)```.*", "$1");
        assertThat(script.lines()).hasSize(10);
        String check = Files.writeString(home.resolve("check.py"), script).toString();
        String python = Programs.find("python3");
        assertThat(Programs.run(home, "", List.of(python, check, sound.toString()))
                        .output())
                .startsWith(club.game().dice().thrown() + " dice hold")
                .contains(commitment);
        assertThat(Programs.run(home, "", List.of(python, check, altered.toString()))
                        .exit())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "exportVersion":1 | "exportVersion":2 | newer Montjoy
            "exportVersion" | "version" | not a file from
            {"exportVersion" | <html>{"exportVersion" | not a file from
            "revision":2 | "revision":7 | missing or out of order
            "posture":"standing" | "posture":"flying" | "posture" takes one of
            "pending":{"type":"activation","figure":"G3"} | "pending":{"type":"activation","figure":"X9"} | not there
            "who":["G3"] | "who":["X9"] | do not make a game
            "log":[ | "log":[[ | damaged
            """)
    void aDamagedExportIsRefusedAndChangesNothing(String sound, String broken, String why) throws IOException {
        club.start(TAVERN);
        String text = Files.readString(export());
        assertThat(text).contains(sound);
        club.ok("in here");
        assertThat(club.refused(
                        "/game import " + Files.writeString(home.resolve("broken.json"), text.replace(sound, broken))))
                .contains(why);
    }

    @Test
    void aLongGameIsGzippedAndABombIsRefused() throws IOException {
        club.start(TAVERN);
        Export export = new ExportFile(Montjoy.RULE_SETS).read(Files.readAllBytes(export()));
        IntFunction<Export> padded = count -> new Export(
                1,
                export.dice(),
                null,
                export.state(),
                IntStream.rangeClosed(1, count)
                        .mapToObj(i -> new LogEntry(
                                i, "x".repeat(3900), List.of(), List.of(new SessionEvent.Paused()), null, List.of()))
                        .toList());
        Attachment packed =
                new ExportFile(Montjoy.RULE_SETS).write(padded.apply(3000)).orElseThrow();
        assertThat(packed.name()).isEqualTo("game.json.gz");
        assertThat(new ExportFile(Montjoy.RULE_SETS).read(packed.bytes())).isEqualTo(padded.apply(3000));
        assertThat(new ExportFile(Montjoy.RULE_SETS).write(padded.apply(7000))).isEmpty();
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bomb)) {
            out.write(" ".repeat(30 << 20).getBytes(UTF_8));
        }
        assertThatThrownBy(() -> new ExportFile(Montjoy.RULE_SETS).read(bomb.toByteArray()))
                .hasMessageContaining("more than 24 MiB");
    }

    @Test
    void aFileOfMillionsOfTinyPartsIsRefusedBeforeItIsHeld() {
        byte[] dense = ("{\"exportVersion\":1,\"log\":[{\"seats\":[" + "\"a\",".repeat(2_000_000) + "\"a\"]}]}")
                .getBytes(UTF_8);

        assertThatThrownBy(() -> new ExportFile(Montjoy.RULE_SETS).read(dense)).hasMessageContaining("too many parts");
    }

    private static DiceAudit prove(JsonNode export) throws IOException {
        return DiceAudit.of(new ExportFile(Montjoy.RULE_SETS).read(JSON.writeValueAsBytes(export)));
    }

    private Path export() throws IOException {
        return Files.write(
                Files.createTempFile(home, "game", ".json"),
                club.ok("/game export").file("game.json").bytes());
    }
}
