package montjoy.bot.medieval;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import montjoy.bot.club.Club;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A commander's orders, objectives and terrain, in today's packed scenarios. */
class CommandersOrdersTest {
    private Club club;

    @BeforeEach
    void open(@TempDir Path home) {
        club = new Club(home, 1).packed();
    }

    @AfterEach
    void close() {
        club.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
pikes follow longbows | follow Longbows
pikes go to men-at-arms | follow Men-at-arms
pikes go to french men-at-arms | close on Men-at-arms
men-at-arms go to men-at-arms | close on Men-at-arms
pikes close on men-at-arms | close on Men-at-arms
pikes guard the welsh bows | guard Welsh bows
pikes go behind my knights | go behind Knights
pikes go behind sergeants | go to the rear of Sergeants
pikes go beside knights | go beside Knights
pikes go left of knights | go left of Knights
pikes keep pace with knights | keep pace with Knights
henry stay with pikes | stay with Pikes
pikes move left 2 | move left 2
pikes move 2 right | move right 2
pikes turn left | face west
pikes turn about | face south
pikes wheel right | wheel to face north-east
pikes face sergeants | face Sergeants
pikes frontage 3 | form 3 wide
pikes reform | form 2 ranks
longbows line the stakes | line the west stakes
welsh bows line stakes | line the east stakes
pikes go to mud via 30,42 | go to mud via 30,42
pikes attack crossbows via baggage | close on Crossbows via baggage
pikes charge knights if within 3 | charge Knights if within 3″
pikes charge if within 3 | charge nearest if within 3″
pikes charge knights, only if all reach | charge Knights only if all reach
longbows shoot knights else spears | shoot Knights, else Spears
longbows hold fire until 10, shoot knights | shoot Knights, but hold fire until 10″
longbows shoot knights within 10 | shoot Knights, but hold fire until 10″
""")
    void anOrderIsReadAsItWasMeant(String typed, String sheet) {
        begin("agincourt");
        assertThat(club.ok("/order " + typed).text()).contains(sheet);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
pikes line the mud | can be lined
pikes guard crossbows | could not fit “guard”
pikes advance via mud | needs somewhere to go
pikes hold, if within 3 | could not fit “if”
pikes frontage 0 | at least one
            pikes wheel left 30 | steps of 45 degrees
            pikes loot the baggage | only where that is their side
""")
    void oneThatCannotBeFollowedSaysWhy(String typed, String why) {
        begin("agincourt");
        assertThat(club.refused("/order " + typed)).contains(why);
    }

    @Test
    void aWheelIsReported() {
        begin("agincourt");
        assertThat(club.ok("/order longbows wheel right; ready", "as Bob", "/order ready")
                        .text())
                .contains("The Longbows wheel or re-form.");
    }

    @Test
    void reinforcementsAreListedAndTakeNoOrdersUntilTheyCome() {
        begin("castillon");
        assertThat(club.ok("/game status").text()).contains("arriving on turn 4");
        assertThat(club.as("Bob").refused("/order bretons advance")).contains("yet to arrive");
    }

    @Test
    void theRulesSayWhatEachPieceOfThisTableDoes() {
        begin("agincourt");
        assertThat(club.ok("/rules topic:terrain", "press This game's terrain").text())
                .contains("Mud", "each inch in it costs two", "West stakes and east stakes", "riders halt at it");
    }

    @Test
    void lootIsTakenAndCarriedHomeOnThePlayersOwnTable() {
        club.start("scenario:raid table:own");
        assertThat(club.ok("/order pillagers loot the mill").text()).contains("plunders the mill");
        assertThat(club.refused("/order archers loot the mill")).contains("No loot of that name");
        club.ok("/order end turn");
        assertThat(club.ok("/order pillagers are home with the loot").text()).contains("the mill", "1 of 4");
    }

    @Test
    void aPlaceIsHeldOnThePlayersOwnTable() {
        club.start("scenario:castillon table:own");
        for (int turn = 0; turn < 2; turn++) {
            club.ok("/order end turn", "/order 3 gascons are at the objective; 2 pikes are at the objective");
            club.skip(Duration.ofMinutes(1));
            club.ok("/order next");
        }
        assertThat(club.game().state().verdict())
                .contains(new Verdict(new SideId("English"), Verdict.Reason.OBJECTIVE));
    }

    private void begin(String scenario) {
        club.start("scenario:" + scenario + " pace:postal");
        club.ok("/order ready", "as Bob", "/order ready", "as Ann");
    }
}
