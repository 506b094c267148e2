package montjoy.bot.console;

import static org.assertj.core.api.Assertions.assertThat;

import montjoy.bot.chat.Request;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest extends ClubNight {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    /roll 2d6 + 1                            | roll     | {dice=2d6 + 1}
    roll dice:d6 label:the big one secret:Yes | roll    | {dice=d6, label=the big one, secret=true}
    /roll d6 label:"note: a \\"b\\"" secret:no | roll   | {dice=d6, label=note: a "b", secret=false}
    /roll d6 label:at 12:30                  | roll     | {dice=d6, label=at 12:30}
    /quick morale skill:-1 wounds:1          | quick morale | {skill=-1, wounds=1}
    /GAME   New Scenario: tavern  turns:3    | game new | {scenario=tavern, turns=3}
    /game new house-rules:a=b, c=d pace:str  | game new | {house-rules=a=b, c=d, pace=strict}
    /order M1 move 6" n; M2 move 2" s        | order    | {orders=M1 move 6" n; M2 move 2" s}
    """)
    void aLineReadsAsDiscordShowsACommand(String line, String command, String options) {
        Request request = CommandLine.read(line, club.caller(), club.bot().commands());
        assertThat(request.command()).isEqualTo(command);
        assertThat(request.options()).hasToString(options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    /juggle                   | There is no command “juggle”.
    /game                     | That needs to be /game new, /game join
    /roll                     | /roll needs dice
    /roll d6 lable:x          | /roll has no option “lable”, only dice, label, secret and save.
    /roll d6 dice:d8          | dice is given twice.
    /roll d6 secret:maybe     | secret takes true or false.
    /game new turns:two       | turns takes a whole number
    /game status now          | /game status takes no options.
    as                        | as needs something after it.
    press 1                   | There is no button here.
    submit hold               | No form is open.
    """)
    void aBadLineIsRefusedWithTheReason(String line, String reason) {
        assertThat(club.refused(line)).startsWith(reason);
    }

    @Test
    void controlsAreNamedByNumberOrLabelAndPrivateOnesAreTheirOwnersAlone() {
        club.start(TAVERN);
        assertThat(club.refused("press 99")).isEqualTo("The buttons are numbered 1 to 8.");
        assertThat(club.refused("press a")).contains("could be Attack M1 Athos or Auto");
        club.ok("/game concede");
        assertThat(club.as("Bob").refused("press Concede")).startsWith("No button is called");
        assertThat(club.ok("as BOB", "press 3").text()).contains("Bicarat holds.");
        assertThat(club.ok("press Type orders", "submit hold").text()).contains("Guard 1 holds.");
    }

    @Test
    void aNewConsoleFindsThePanelOfASavedGame() {
        club.start(TAVERN);
        club.restart();
        assertThat(club.ok("as Bob", "press Hold").text()).contains("Bicarat holds.");
    }
}
