package montjoy.bot.medieval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.function.Consumer;
import montjoy.bot.chat.ControlId;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

class BattleSavesTest extends ClubNight {

    @Test
    void sealedOrdersAndTheirButtonsOutliveARestart() throws IOException {
        ControlId ready = Ford.deploy(club, "").button("Ready");
        String sheet = club.ok("/order detach 2 pikes as Ambush; ambush advance 3; ready", "/order")
                .text();
        club.restart();
        assertThat(club.ok("/order").text()).isEqualTo(sheet);
        assertThat(club.as("Bob").ok("/game status").text()).doesNotContain("Ambush");
        assertThat(club.press(ready).text()).contains("move their Ambush");
    }

    /** The files are frozen. If this fails, migrate old saves; do not write the files again. */
    @Test
    void aBattleOfFormat1OpensAndPlaysOn() throws IOException {
        restore("format-1-battle");

        assertThat(club.ok("/game status").text()).contains("The Ford", "Bob: Turn 2 of 4: move and shoot");
        assertThat(club.ok("/order").text()).contains("Ambush (2): advance 3", "You are ready.");
        assertThat(club.as("Eve").refused("/order")).contains("next sheet");
        assertThat(new String(club.ok("/game log").file("log.txt").bytes(), UTF_8))
                .contains("Shooting", "Melee", "End of turn 1.")
                .doesNotContain("damaged");
        assertThat(club.as("Bob")
                        .press(ControlId.parse("order:1kj0uavaiq:4:ready").orElseThrow())
                        .text())
                .contains("Ambush");
        assertThat(club.playOut().text()).contains("Dice secret: 67ec8e65");
    }

    @Test
    void aDamagedBattleIsKeptAndReported() throws IOException {
        ControlId ready = Ford.deploy(club, "").button("Ready");
        club.ok("/order detach 2 pikes as Ambush");
        String sound = Files.readString(club.snapshot());
        Map<String, Consumer<ObjectNode>> damage = Map.of(
                "/state", state -> state.withArray("sheets").remove(1),
                "/state/battle", battle -> battle.withArray("soldiers").remove(0),
                "/state/battle/soldiers/0", soldier -> soldier.put("troop", "dragon"),
                "/state/battle/field/poses", poses -> poses.remove("F1"),
                "/state/sheets/0/draft/0", group -> group.withArray("figures").add("F1"),
                "/state/sheets/0/inForce/0", group -> group.remove("orders"),
                "/state/waiting", waiting -> waiting.withArray("awaited").add("X9"));
        for (Map.Entry<String, Consumer<ObjectNode>> edit : damage.entrySet()) {
            JsonNode save = new ObjectMapper().readTree(sound);
            edit.getValue().accept((ObjectNode) save.at(edit.getKey()));
            Files.writeString(club.snapshot(), save.toString());
            club.restart();

            assertThat(club.press(ready).text())
                    .as(edit.getKey())
                    .contains("is damaged")
                    .doesNotContain("Ambush");
            assertThat(Files.readString(club.snapshot())).isEqualTo(save.toString());
        }
        Files.writeString(club.snapshot(), sound);
        assertThat(club.ok("/order").text()).contains("Ambush");
    }
}
