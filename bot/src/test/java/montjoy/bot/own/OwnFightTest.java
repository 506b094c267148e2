package montjoy.bot.own;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import montjoy.bot.club.Answer;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.play.SwordGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnFightTest extends OwnTable {
    private static final String SWORDS = "rules:swordplay house-rules:initiative=player-cards";

    @Test
    void fourPlayersFightToTheEndByButtons() {
        muster("rules:swordplay", "Athos, superb; Porthos 3", "Jussac, very good; 2 guards, good");
        club.ok("as Cat", "/game join figures:porthos", "as Dan", "/game join figures:jussac", "/game start");
        Set<String> tapped = new HashSet<>();
        int taps = 0;
        for (; !club.game().over(); taps++) {
            assertThat(taps).isLessThan(400);
            List<String> labels = club.asAwaited().ok("/order").labels();
            tapped.add(club.caller().player().name());
            club.ok("press " + (labels.get(0).startsWith("Attack") ? "1" : "Done"));
            if (taps == 5) {
                club.restart();
            }
        }
        assertThat(tapped).containsExactlyInAnyOrder("Ann", "Bob", "Cat", "Dan");
        assertThat(club.ok("/game status").text()).contains("The Blues win: nobody is left");
        assertThat(log()).contains("Push ", "is out of the fight").doesNotContain("Real dice");
    }

    @Test
    void ticksCountForEitherFighterAndForOneExchangeOnly() {
        solo(SWORDS, "Athos 0; Aramis 0", "Jussac 0; Biscarat 0");
        up("Athos");
        club.ok("/order", "press Above", "press Impetus", "press Impetus", "press Foe restricted");
        assertThat(club.ok("/order", "press Above", "press Foe restricted")
                        .button("Attack R1")
                        .argument())
                .isEqualTo("B1 attack R1 above foe restricted");
        assertThat(club.ok("/order athos attack jussac from above, with impetus, jussac restricted rolled 4 1 4")
                        .text())
                .contains("Athos 1 +1 above +1 impetus = 3 against Jussac 4 -1 restricted = 3: blades lock");
        assertThat(club.ok("/order aramis attack jussac rolled 4 2 3").text())
                .contains("Aramis 2 against Jussac 3 -1 outnumbered = 2");
    }

    @ParameterizedTest
    @CsvSource({"6 1, 6 5 1 2", "1 6, 6", "3 3, ''", "6 2, 5 1 4", "2 5, ''"})
    void anExchangeIsWhatQuickMakesOfTheSameDice(String throwing, String hits) {
        Map<String, Object> quick = club.ok(
                        "/quick exchange skill:2 versus:1 mods:above versus-mods:restricted, impetus rolled:" + throwing
                                + " " + hits)
                .result();
        solo(SWORDS, "Athos 2; Aramis 0", "Jussac 1; Biscarat 0");
        up("Athos");
        String told = club.ok("/order attack jussac above foe restricted impetus rolled 6 " + throwing + " " + hits)
                .text();
        Fighter loser = ((SwordGame) club.game().state())
                .fight()
                .fighter(new FigureId((int) quick.get("margin") > 0 ? "R1" : "B1"));
        assertThat(loser.wounds()).isEqualTo(quick.get("wounds"));
        assertThat(loser.prone()).isEqualTo(quick.get("prone"));
        int push = ((Number) quick.get("push")).intValue();
        assertThat(told)
                .containsPattern(push > 0 ? "Push " + loser.name() + " " + push + " inch" : "struck down|blades lock");
    }

    @Test
    void aPushPartsThemUnlessThePlayersSayOtherwise() {
        solo(SWORDS, "Athos 1; Aramis 0", "Jussac 0; Biscarat 0");
        up("Athos");
        assertThat(club.ok("/order attack jussac rolled 6 3 2").text()).contains("Push Jussac 2 inches");
        assertThat(status("R1")).isEmpty();
        club.ok("press Still touching");
        assertThat(status("B1")).containsExactly("engaged");
        assertThat(club.ok("/order over an obstacle rolled 1").text()).contains("Jussac falls");
        assertThat(status("R1")).containsExactly("prone");
        club.ok("press Touching someone else", "pick Now touching B2");
        assertThat(status("B2")).containsExactly("engaged");
        assertThat(club.refused("/order jussac left the table")).contains("nobody is pushed off");
        assertThat(club.refused("/order biscarat over an obstacle")).contains("Play is waiting for Aramis");
    }

    @Test
    void aFlightStopsToAskAndCanEndTheFight() {
        solo(SWORDS, "Athos 0", "Jussac 0");
        club.ok("/umpire set athos state:1 wound");
        up("Athos");
        assertThat(club.ok("/order attack rolled 1").text()).contains("Athos flees 6 inches");
        assertThat(club.ok("press Left the table").text()).contains("Athos has fled the field.", "The Reds win");
    }

    @Test
    void anObstacleComesAfterMoraleAndAFallEndsTheGo() {
        solo(SWORDS, "Athos 0; Aramis 0", "Jussac 0");
        up("Athos");
        assertThat(club.ok("/order obstacle rolled 2").text())
                .contains("manages to cross", "Athos (B1, skill 0) is up");
        assertThat(club.ok("/order attack jussac over an obstacle rolled 5 1 6").text())
                .contains("morale 5", "Athos falls", "Not needed: 6", "Aramis (B2")
                .doesNotContain("against");
        assertThat(log()).contains("Real dice, thrown by a player: 5 for morale (Athos), 1 for the obstacle (Athos).");
    }

    @Test
    void reachingTheObjectiveWins() {
        club.ok(
                "/game new scenario:quay table:own house-rules:initiative=player-cards",
                "/game join",
                "/game join",
                "/game start");
        up("D'Artagnan");
        assertThat(club.ok("/order", "press Reaches the boat").text())
                .contains("The Musketeers win by their objective");
    }

    @Test
    void whereAFigureIsCanBeToldOutOfTurnWhereverItWas() {
        club.ok(
                "/game new scenario:bastion table:own house-rules:initiative=player-cards",
                "/game join",
                "/game join",
                "/game start");

        assertThat(club.ok("/order M1 left").text()).contains("leaves the objective");
        assertThat(club.ok("/order M1 gets to the bastion").text())
                .contains("is at")
                .doesNotContain("leaves");
        assertThat(club.ok("/order M1 left").text()).contains("leaves");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            attack aramis | on the same side
            attack jussac above foe above | Only one of the two
            attack jussac above cover | I do not know “cover”
            attack jussac rolled 7 | each 1 to 6
            attack jussac 3 hits | Give the faces
            jussac done | Play is waiting for Athos
            push ne | for the map
            dance | I do not know “dance”
            """)
    void aBadOrderIsRefusedWithItsReason(String order, String reason) {
        solo(SWORDS, "Athos 0; Aramis 0", "Jussac 0");
        up("Athos");
        assertThat(club.refused("/order " + order)).contains(reason);
    }

    @Test
    void anOpponentMayReportButNotActAndAWatcherMayDoNeither() {
        muster(SWORDS, "Athos 0", "Jussac 0");
        Answer start = club.ok("/game start");
        String up = club.game().state().awaited().get(0).text();
        club.as(up.equals("B1") ? "Bob" : "Ann");
        assertThat(club.press(start.button("Done")).text()).contains("not your figure");
        club.ok("/order athos touching jussac");
        assertThat(club.as("Eve").refused("/order athos clear")).contains("You are not playing");
        assertThat(club.ok("/map").file("roster.png").description()).contains("fighting Jussac");
    }

    /** Lets the others pass until that figure's activation, with his whole side still to go. */
    private void up(String name) {
        FigureId id = club.game().state().figures().stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow()
                .id();
        while (!club.game().state().awaited().contains(id)) {
            club.ok("/order done");
        }
        if (club.game().state().awaited().size() > 1) {
            club.ok("/order " + id + " next");
        }
    }
}
