package montjoy.bot.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.ControlId;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest extends ClubNight {
    @Test
    void theSameButtonsWorkAfterARestartAndThrowTheSameDice() {
        ControlId attack = club.start(TAVERN).button("Attack");
        club.restart();
        assertThat(club.as("Bob").press(attack).text()).contains("Athos (5+3=8) beats off Bicarat (4+3=7)");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailedSaveIsReportedAndChangesNothing(boolean logFails) throws IOException {
        club.start(TAVERN);
        Path log = club.log();
        String history = Files.readString(log);
        // A folder in a file's place fails even for root, whom permissions do not stop.
        Path blocked = logFails ? log : club.snapshot().resolveSibling("game.json.tmp");
        Files.deleteIfExists(blocked);
        Files.createDirectory(blocked);

        assertThat(club.as("Bob").refused("press Attack")).startsWith("I could not save that, so it has not happened");
        assertThat(logged()).contains("Could not save " + club.snapshot());

        Files.delete(blocked);
        if (logFails) {
            Files.writeString(log, history);
        }
        assertThat(club.ok("press Attack").text()).contains("Athos (5+3=8) beats off Bicarat (4+3=7)");
        assertThat(Files.readString(log)).startsWith(history).hasLineCount(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"revision\":5,\"at\":\"now\",\"seats\":[],\"events\":[],\"dice\":[]}\n",
                "{\"revision\":5,\"at"
            })
    void whatACrashLeftBeyondTheCommittedLogIsCutOff(String uncommitted) throws IOException {
        club.start("scenario:duel");
        String committed = Files.readString(club.log());
        Files.writeString(club.log(), committed + uncommitted);
        Files.writeString(club.snapshot().resolveSibling("game.json.tmp"), "{\"formatV");
        club.restart();

        club.ok("/game status");
        assertThat(club.log()).hasContent(committed);
        club.asAwaited().ok("/order hold");
        assertThat(Files.readAllLines(club.log())).hasSize(5);
    }

    @Test
    void aLogThatLostItsEndSaysSoAndPlayGoesOn() throws IOException {
        club.start("scenario:duel");
        String committed = Files.readString(club.log());
        Files.writeString(club.log(), committed.substring(0, committed.length() - 20));

        club.asAwaited().ok("/order hold");
        assertThat(club.ok("/game log").text())
                .contains(" holds.", "The log file is damaged: 1 step could not be read.");
    }

    @Test
    void aFinishedGameIsArchivedAndItsDetailsStillOpen() throws IOException {
        ControlId details = club.start("scenario:duel").button("Details");
        club.ok("/game concede", "press Concede");
        byte[] finished = Files.readAllBytes(club.snapshot());
        Path log = club.log();
        Path archive = club.snapshot().resolveSibling("archived-" + club.game().id() + ".json");

        club.ok("/game new " + TAVERN);

        assertThat(archive).hasBinaryContent(finished);
        assertThat(log).isNotEmptyFile().isNotEqualTo(club.log());
        assertThat(club.press(details).text())
                .contains("Turn 1. Initiative", "Rochefort")
                .doesNotContain("Athos");
    }

    @Test
    void oddChannelNamesGetFoldersOfTheirOwnInsideTheDataFolder() throws IOException {
        List<String> channels = List.of(
                "../../up", home + "/rooted", "..", ".", "a\\b", "Tavern", "tavern", "épée 🗡", "x".repeat(100));
        channels.forEach(channel -> club.ok("in " + channel, "/game new scenario:duel"));
        try (Stream<Path> files = Files.walk(home)) {
            assertThat(files.filter(Files::isRegularFile)
                            .filter(file -> !file.startsWith(home.resolve("config"))
                                    && !file.endsWith("index/whole")
                                    && !file.endsWith("lock")))
                    .hasSize(3 * channels.size())
                    .allSatisfy(file -> assertThat(file.getParent().getParent())
                            .isIn(club.data().resolve("channels"), club.data().resolve("index/players")));
        }
    }

    /** The files are frozen. If this fails, migrate old saves; do not write the files again. */
    @Test
    void aSaveOfFormat1OpensAndPlaysOn() throws IOException {
        restore("format-1");

        assertThat(club.ok("/game status").text())
                .contains("Musketeers, played by Ann", "strict pace", "D'Artagnan has beaten Guard 1. Swap places");
        assertThat(new String(club.ok("/game log").file("log.txt").bytes(), UTF_8))
                .contains("Turn 1.", "with the salt “épée”")
                .doesNotContain("damaged");
        assertThat(club.as("Ann")
                        .press(ControlId.parse("order:1kj0uavaiq:39:M4 no swap").orElseThrow())
                        .ok())
                .isTrue();
        assertThat(club.playOut().text()).contains("Dice secret: 67ec8e65");
    }
}
