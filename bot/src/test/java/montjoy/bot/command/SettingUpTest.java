package montjoy.bot.command;

import static org.assertj.core.api.Assertions.assertThat;

import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Message;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingUpTest extends ClubNight {
    @Test
    void aGameIsSetUpJoinedAndStartedByButtons() {
        Answer lobby = club.ok("/game new rules:swordplay scenario:tavern");
        assertThat(lobby.text()).contains("Ann sets up a game.", "Musketeers, played by nobody yet", "G6 Guard 2");
        assertThat(lobby.labels()).containsExactly("Join Musketeers", "Join Guards", "Start", "Add the computer");
        assertThat(lobby.file("map.png").description()).contains("Athos");

        assertThat(club.ok("press Join Musketeers").first().delivery()).isEqualTo(Message.Delivery.REPLACE);
        assertThat(club.refused("press Join Musketeers")).isEqualTo("You already play the Musketeers.");
        assertThat(club.refused("press Start")).startsWith("Nobody plays the Guards yet.");
        assertThat(club.ok("as Bob", "press Join Guards", "press Start").text())
                .startsWith("Turn 1. Initiative: Bicarat (6), Guard 1 (6), Porthos (5)");
        assertThat(club.refused("/game start")).startsWith("The game has already started.");
    }

    @Test
    void withNoOptionsItIsADuel() {
        assertThat(club.ok("/game new scenario:duel").text())
                .contains("A Meeting Behind the Convent (Sword Play, standard pace, 15 turns, follow-up: on)");
    }

    @Test
    void theOptionsOverrideTheScenario() {
        assertThat(club.ok("/game new scenario:DUEL pace:strict turns:3 house-rules:follow-up=off, Initiative = cards")
                        .text())
                .contains("(Sword Play, strict pace, 3 turns, initiative: cards)");
        assertThat(club.ok("/game log").text())
                .contains("initiative: cards, stand-up: free, follow-up: off, seven-plus: wound");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    scenario:moon                            | Try agincourt, bastion, castillon, duel
    rules:chess                              | Try swordplay or medieval
    pace:brisk                               | Try standard, strict or postal
    turns:0                                  | from 1 to 500
    house-rules:follow-up=maybe              | The switches are
    house-rules:follow-up=on, follow-up=off  | set two ways
    """)
    void aBadOptionIsRefusedWithWhatWouldDo(String option, String help) {
        assertThat(club.refused("/game new " + option)).contains(help);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/game join",
                "/game leave",
                "/game start",
                "/game status",
                "/game log",
                "/game concede",
                "/game end",
                "/order hold",
                "/map"
            })
    void withNoGameEveryGameCommandSaysHowToGetOne(String command) {
        assertThat(club.refused(command)).isEqualTo("There is no game in this channel. /game new sets one up.");
    }

    @Test
    void aChannelHoldsOneGameAndOtherChannelsTheirOwn() {
        club.ok("/game new scenario:duel");
        assertThat(club.refused("/game new scenario:quay")).startsWith("This channel already has a game.");
        assertThat(club.ok("in other", "/game new scenario:tavern").text()).contains("Pine Cone");
        assertThat(club.ok("in #console", "/game status").text()).contains("Convent");
    }

    @Test
    void onlyTheHostOrAPlayerStartsAndNobodyGivesOrdersBefore() {
        club.ok("/game new scenario:duel", "as Bob", "/game join", "/game join");
        assertThat(club.refused("/order hold")).startsWith("The game has not started.");
        assertThat(club.as("Eve").refused("/game start")).startsWith("You are not playing");
        assertThat(club.ok("as Ann", "/game start").pinged()).containsExactly("Bob");
    }

    @Test
    void optionsAreCompleted() {
        assertThat(club.complete("game new", "scenario", "pine"))
                .extracting(Choice::value)
                .containsExactly("tavern");
        assertThat(club.complete("game new", "house-rules", "follow-up=on, sev"))
                .extracting(Choice::value)
                .containsExactly("follow-up=on, seven-plus=wound", "follow-up=on, seven-plus=out");
        assertThat(club.complete("game join", "side", "")).isEmpty();
        club.ok("/game new scenario:duel");
        assertThat(club.complete("game join", "side", "GU"))
                .extracting(Choice::value)
                .containsExactly("Guards");
        assertThat(club.complete("map", "focus", "roch"))
                .extracting(Choice::value)
                .containsExactly("G1");
    }
}
