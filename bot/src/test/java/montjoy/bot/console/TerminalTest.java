package montjoy.bot.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;

class TerminalTest extends ClubNight {
    @Test
    void eachLineGivesExactlyOneLineOfJson() throws IOException {
        List<JsonNode> lines =
                json("\uFEFFas Ann\r\n# a comment\r\n/roll\u00A03d1\r\nnonsense\r\n/help\r\n\r\nquit\r\n/roll d6\r\n");
        assertThat(lines)
                .extracting(line -> line.get("ok").asBoolean())
                .containsExactly(true, true, true, false, true, true, true);
        assertThat(lines.get(0)).hasToString("{\"ok\":true,\"messages\":[],\"result\":{}}");
        assertThat(lines.get(2).at("/result/total").intValue()).isEqualTo(3);
        assertThat(lines.get(2).at("/messages/0/private").booleanValue()).isFalse();
        assertThat(lines.get(3).at("/messages/0/private").booleanValue()).isTrue();
        assertThat(lines.get(4).at("/messages/0/options/0").asText()).isEqualTo("Finding your way");
    }

    @Test
    void aGameGivesItsButtonsFilesAndFigures() throws IOException {
        club.start(TAVERN);
        List<JsonNode> lines = json("as Bob\n/order hold; flail; hold\n/game status");

        JsonNode batch = lines.get(1);
        assertThat(batch.get("ok").booleanValue()).isFalse();
        assertThat(batch.at("/messages/0/text").asText()).contains("Bicarat holds.", "@Ann");
        assertThat(batch.at("/messages/0/buttons")).extracting(JsonNode::asText).contains("Hold");
        assertThat(Path.of(batch.at("/messages/0/files/0").asText()))
                .isNotEmptyFile()
                .hasExtension("png");
        assertThat(batch.at("/messages/1/private").booleanValue()).isTrue();

        assertThat(lines.get(2).get("result").toString()).startsWith("""
    {"turn":1,"over":false,"waitingFor":["Ann"],"figures":[\
    {"id":"M1","name":"Athos","side":"Musketeers","status":[],"x":10.5,"y":12.0},""");
    }

    @Test
    void aPersonSeesTheMapOnceAndThenOnlyWhatIsNew() throws IOException {
        String screen = run("/game new " + TAVERN + "\npress 1\npress 2", false);
        assertThat(screen)
                .containsOnlyOnce("North is up")
                .contains("File: " + home, "press [1 Join Musketeers] [2 Join Guards] [3 Start]")
                .doesNotContain("**");
        assertThat(run("press Start\npress Hold\npress Hold", false))
                .containsOnlyOnce("Bicarat holds.")
                .contains("Guard 1 holds.", "pick  Go to… (1 ");
    }

    private List<JsonNode> json(String script) throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        for (String line : run(script, true).lines().toList()) {
            lines.add(new ObjectMapper().readTree(line));
        }
        return lines;
    }

    private String run(String script, boolean json) throws IOException {
        StringWriter out = new StringWriter();
        new Terminal(club.bot(), home.resolve("files"))
                .pipe(new BufferedReader(new StringReader(script)), new PrintWriter(out), json);
        return out.toString();
    }
}
