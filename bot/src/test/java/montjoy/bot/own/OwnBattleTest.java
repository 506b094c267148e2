package montjoy.bot.own;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import montjoy.bot.chat.ControlId;
import montjoy.bot.club.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnBattleTest extends OwnTable {
    private static final String BLUES = "8 longbows; 6 pikes (general: Talbot); 3 arquebuses";
    private static final String REDS = "4 mounted knights; 8 spearmen; 2 sergeants (general: Clisson)";

    @Test
    void fourPlayersFightToTheEnd() {
        muster("rules:medieval", BLUES, REDS);
        club.ok("as Cat", "/game join figures:longbows", "as Dan", "/game join figures:knights");
        assertThat(club.ok("/game start").text())
                .containsSubsequence("Turn 1: move", "4″: 6 Pikemen and 2 Sergeants", "6″: 8 Longbows");
        club.as("Cat").ok("press Next phase", "pick Longbows shoot", "pick Spearmen", "press Within 15″");
        assertThat(club.as("Dan").refused("/order arquebuses shoot knights at 5"))
                .contains("You do not command the Arquebuses");
        club.ok(
                "press Next phase",
                "pick Knights charge",
                "pick Pikemen",
                "press Charge made",
                "/order next rolled 6 6 1 1 1 1");
        club.restart();
        club.ok("/order 2 pikes countercharge", "as Dan", "/order 4 knights fight 4 pikes, 4 hits rolled 1 1 1 1");
        club.ok("as Ann", "/order 4 pikes fight knights no hits", "/order next");
        assertThat(club.ok("/order 1 pike blocked; next").text())
                .contains("Cut off and lost: 1 of the Pikemen", "Due: a test for every friend");
        club.ok("as Cat", "/order 3 longbows test rout rolled 1 1 6", "/order end turn");
        assertThat(club.ok("/order 2 longbows off the table").text()).contains("2 Longbows flee the field");
        club.ok(
                "as Bob",
                "/order next; next; spearmen charge longbows; next rolled 1 1 1 1 1 1; spearmen fight 2 longbows 2 hits rolled 1 1");
        assertThat(club.ok("/order end turn; end turn; end turn").text())
                .contains("The Reds win: the enemy has lost half its points");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 4 longbows shoot 2 knights at 10 cover | shoot longbows count:4 range:10 target:knights targets:2 mods:cover | 6 6 6 1 1 1 2 1 5
            1 | 3 arquebuses shoot 3 spears at 5 | shoot arquebuses count:3 range:5 target:spears | 1 1 6 6 2 6 4 3 4 5
            3 | 3 pikes fight 2 knights flank | melee pikes count:3 target:knights targets:2 mods:flank, target mounted | 6 6 1 1 1 6 1 1 1 1 6 2 2 2 2 1 2 2 1 1 1
            3 | 2 spears fight 1 longbow rear parry | melee spears count:2 target:longbows targets:1 mods:rear, parry | 6 6 1 1 1 1 1 4 2 3
            """)
    void anAttackIsWhatQuickMakesOfTheSameDice(int phases, String order, String quick, String faces) {
        Answer said = club.ok("/quick " + quick + " rolled:" + faces);
        assertThat(said.text()).doesNotContain("Mine:", "Not needed");
        battle("", phases);
        assertThat(club.ok("/order " + order + " rolled " + faces).text())
                .contains(said.result().get("dice") + " dice", said.result().get("hits") + " hits")
                .doesNotContain("Not needed");
        assertThat(club.game().dice().thrown()).isZero();
        String target =
                order.contains("knights") ? "Knights" : order.contains("longbow rear") ? "Longbows" : "Spearmen";
        assertThat(count(target, "dead")).isPositive().isEqualTo(said.result().get("dead"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | 8 longbows shoot knights at 10 | belongs to the shoot phase
            1 | 9 longbows shoot knights at 10 | Only 8 of the Longbows can shoot
            1 | four longbows shoot five knights at 10 not in cover | Only 4 of the Knights
            1 | longbows shoot knights | Give the range
            1 | longbows shoot knights at 15.5 | no further than 15 inches
            1 | longbows shoot pikes at 5 | on the same side
            1 | pikes shoot knights at 5 | without anything to shoot with
            1 | 1 longbow shoots knights at 5, 3 hits | 2 dice cannot score
            1 | 0 longbows shoot knights at 5 | at least 1
            1 | 2 longbows caught in burst | No gun has burst
            1 | dragons shoot knights at 5 | I do not know “dragons”
            2 | 2 pikes countercharge | Only those who pass their save
            2 | knights charge | Name an enemy
            3 | 5 spears fight talbot | At most 4 can strike
            3 | knights fight pikes flank rear | not both
            3 | knights fight pikes charging | Not all of them charged
            3 | knights fight pikes reach | Only pikes
            4 | knights test greed 2 hits | goes with shooting and fighting
            0 | 2 pikes off the table | not routing
            0 | pikes join knights | only a friendly group
            0 | split 2 pikes as Longbows | already has a group
            0 | dance | Declarations read like
            """)
    void whatTheRosterRulesOutIsRefusedWithItsReason(int phases, String order, String reason) {
        battle("", phases);
        assertThat(club.refused("/order " + order)).contains(reason);
    }

    @Test
    void aFifthAttackerIsRefusedWhoeverBringsHim() {
        battle("", 3);
        club.ok("/order 3 spears fight talbot no hits");
        assertThat(club.refused("/order 2 sergeants fight talbot")).contains("room for 1");
        assertThat(club.refused("/order talbot parries")).contains("already struck at");
    }

    @Test
    void aDazeAndAFailedChargeAreCountedDown() {
        battle("house-rules:greed=off", 1);
        club.ok("/order 1 longbow shoots R1 at 5, 1 hit rolled 1 4 1; next");
        assertThat(club.refused("/order R1 charges pikes")).contains("he is dazed");
        club.ok("/order 3 spears charge pikes; 3 spears fall short");
        assertThat(club.ok("/order end turn").text())
                .contains("Dazed for 1 more turn: 1 of the Knights", "after a failed charge: 3 Spearmen");
        club.ok("/order next; next");
        assertThat(club.refused("/order 8 spears charge pikes")).contains("Only 5", "3 are blown by a failed charge");
        assertThat(club.ok("/order end turn").text()).contains("Turn 3: move").doesNotContain("Dazed", "failed charge");
    }

    @Test
    void theSlainStillShootAndFallWhenThePhaseEnds() {
        solo("rules:medieval", "2 longbows; 9 pikes", "1 crossbow; 9 spears");
        club.ok("/order next; longbows shoot crossbow at 5, 1 hit rolled 1");
        assertThat(status("R1")).containsExactly("dead");
        club.ok("/order crossbow shoots longbows at 5 no hits; next");
        assertThat(club.refused("/order crossbow charges pikes")).contains("he is dead");
    }

    @Test
    void thoseCaughtInABurstSaveOnce() {
        battle("", 1);
        assertThat(club.ok("/order 1 arquebus shoots knights at 5 rolled 1 1 6").text())
                .contains("A gun bursts", "Due: everyone within 2″");
        club.ok("/order 2 knights caught in burst rolled 1 2");
        assertThat(count("Knights", "dead")).isEqualTo(1);
        assertThat(count("Arquebuses", "disarmed")).isEqualTo(1);
        assertThat(club.refused("/order 3 knights caught")).contains("Only 2");
    }

    @Test
    void twoChargesMeetAndNeitherTests() {
        battle("", 2);
        assertThat(club.ok("/order knights charge pikes; pikes charge knights; next")
                        .text())
                .contains("Turn 1: fight");
        assertThat(club.game().dice().thrown()).isZero();
        assertThat(club.ok("/order 1 knight fights pikes no hits").text()).contains("6 dice", "charging on horseback");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pikes clear | Beaten 2 to 0 on hits: 8 Longbows.
            longbows join pikes | Beaten 3 to 2 on hits: 8 Spearmen.
            split 5 longbows as Rear | Beaten 2 to 0 on hits: 3 Longbows.
            """)
    void hitsAreTotalledByUnit(String units, String beaten) {
        battle("", 3);
        club.say("/order " + units);
        club.ok("/order 2 spears fight 2 longbows 2 hits rolled 6 6");
        club.ok("/order 2 pikes fight 2 "
                + (units.contains("join") ? "spears 3 hits rolled 6 6 6" : "knights no hits"));
        assertThat(club.ok("/order next").text()).contains(beaten);
    }

    @Test
    void routIsTestedOnceWithTheGeneralAndRalliesAreNeverForgotten() {
        battle("house-rules:greed=off", 1);
        club.ok("/order longbows shoot spears at 5, 1 hit rolled 1; end turn");
        assertThat(club.refused("/order pikes test rout")).contains("Nobody on their side has died");
        club.ok("/order 3 spears test rout general rolled 3 2 2");
        assertThat(count("Spearmen", "routing")).isEqualTo(2);
        assertThat(club.refused("/order 5 spears test rout")).contains("Only 4");
        assertThat(club.ok("/order next").text()).contains("Must run for their own edge: 2 Spearmen (6″)");
        assertThat(club.ok("/order end turn; end turn").text()).contains("Due: a rally");
        club.ok("/order 1 spear rallies rolled 4", "/order next rolled 3");
        assertThat(count("Spearmen", "routing")).isEqualTo(1);
    }

    @Test
    void theReminderGivesTheGeneralsBonusAsConfigured() throws IOException {
        club.configure(
                "medieval.json",
                Files.readString(Path.of("../config/medieval.json")).replace("\"general\": 1,", "\"general\": 3,"));
        battle("", 1);
        assertThat(club.ok("/order longbows shoot spears at 5, 1 hit rolled 1; end turn")
                        .text())
                .contains("An able general within 3″ adds 3.");
    }

    @Test
    void aBodyTemptsLesserMenAndIsLootedOnce() {
        battle("", 1);
        assertThat(club.ok("/order longbows shoot knights at 5, 1 hit rolled 1 1; end turn; next")
                        .text())
                .contains("anyone near a fallen knight");
        assertThat(club.refused("/order knights test greed for knight")).contains("higher rank");
        assertThat(club.ok("/order 3 spears test greed rolled 1 1 6; next").text())
                .contains("Must walk to the loot: 2 Spearmen");
        assertThat(club.ok("pick Spearmen reach the loot", "press Confirm").text())
                .contains("plunders a fallen knight");
        assertThat(List.of(count("Spearmen", "looting"), count("Spearmen", "tempted")))
                .containsExactly(1L, 0L);
        club.ok("/order next; next; next; next");
        assertThat(club.refused("/order spears test greed for knight")).contains("looted already");
    }

    @Test
    void aDoubledPressDeclaresOnce() {
        battle("", 1);
        ControlId next = club.ok("/order").button("Next phase");
        ControlId shoot = club.ok("pick Longbows shoot", "pick 4 Longbows").button("Within 5″");
        assertThat(club.press(shoot).ok()).isTrue();
        assertThat(club.press(shoot).text()).contains("nothing was done");
        assertThat(club.press(next).ok()).isTrue();
        assertThat(club.press(next).text()).contains("Play has moved on", "Turn 1: charge");
    }

    @Test
    void atStrictPaceEachSpeedBandIsCalled() {
        battle("pace:strict", 0);
        assertThat(club.ok("/game status").text()).contains("4″: 6 Pikemen").doesNotContain("6″:");
        assertThat(club.ok("/order next").text()).contains("Turn 1: move", "6″: 8 Longbows");
    }

    @Test
    void scoringAsItStandsCountsThisPhasesDead() {
        battle("", 1);
        club.ok("/order longbows shoot spears at 5, 1 hit rolled 1", "/game end");
        assertThat(club.ok("press End and score").text()).contains("The Blues win as the game stands");
    }

    private void battle(String options, int phases) {
        solo("rules:medieval " + options, BLUES, REDS);
        if (phases > 0) {
            club.ok("/order " + "next;".repeat(phases));
        }
    }
}
