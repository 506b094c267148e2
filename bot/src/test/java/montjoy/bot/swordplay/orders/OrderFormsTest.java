package montjoy.bot.swordplay.orders;

import static org.assertj.core.api.Assertions.assertThat;

import montjoy.bot.input.OrderOption;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Pace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every form of order in docs/playing.md. */
class OrderFormsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    athos attack G2                  | Athos goes for Jussac
    attack                           | Athos goes for Jussac
    athos attack nearest             | Athos goes for Jussac
    Athos, attack Bicarat!           | Athos goes for Bicarat
    porthos go to stairs             | making for the stairs
    porthos close on G2              | making for Jussac
    porthos go to 12,8               | Porthos moves 6 inches
    aramis move 4 ne                 | Aramis moves 4 inches north-east, to 10.3,16.8.
    aramis move north-east 4 inches  | Aramis moves 4 inches north-east, to 10.3,16.8.
    aramis move 2,5 e                | Aramis moves 2.5 inches east, to 10,14.
    aramis move 6” E                 | Aramis moves 6 inches east, to 13.5,14.
    M4 move 12,8                     | to 12,8.
    M4 move to (12, 8)               | to 12,8.
    D’ARTAGNAN hold                  | D'Artagnan holds.
    dart hold                        | D'Artagnan holds.
    “Áthos” hold                     | Athos holds.
    m3 aramis hold                   | Aramis holds.
    athos close on guard 2           | making for Guard 2
    athos close on Guard #1          | making for Guard 1
    athos attack G2 else hold        | Athos goes for Jussac
    porthos attack G2 else hold      | Porthos holds.
    stand by                         | D'Artagnan holds.
    all hold                         | D'Artagnan holds.
    auto                             | D'Artagnan goes for Jussac
    fight on                         | Athos goes for Jussac
    stop                             | No longer fighting on.
    aramis always attack G2          | Aramis: attack Jussac to the finish;
    aramis always attack nearest     | Aramis: attack the nearest;
    aramis always guard door         | Aramis: guard the door;
    aramis always go to stairs       | Aramis: go to the stairs;
    aramis always hold               | Aramis: hold;
    always ask                       | Porthos: ask me each turn;
    always push back                 | push back by a clear line
    always push corner               | push into a corner
    always push friends              | push towards my friends
    always push obstacle             | push over an obstacle
    always push ask                  | ask which way to push
    always swap escape               | swap only to escape a corner
    always swap never                | never swap
    always swap helps                | swap whenever it helps the push
    always swap ask                  | ask whether to swap
    always follow                    | always follow up
    always follow never              | never follow up
    always follow ask                | ask whether to follow up
    """)
    void anOrderDoesWhatItSays(String order, String told) {
        assertThat(new Brawl().order(order).told()).contains(told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    a hold                    | “a” could be M1 Athos or M3 Aramis.
    athos attack guard        | could be G6 Guard 2 or G5 Guard 1.
    athos attack porthos      | Porthos is on the same side as Athos.
    athos leap at G2          | Athos has no jump or swing that reaches Jussac.
    athos move 7 n            | That is 7 inches for Athos, and a move is 6 inches.
    athos move -2 n           | never negative
    athos move 4              | Say where
    athos move 30,2           | That is off the table.
    athos move 15,10          | There is no room for Athos to stand there.
    athos go to table         | could be long table, round table or card table.
    athos swap                | Athos has a different choice to make now.
    athos push ne             | Athos has nobody to push now.
    athos hold else auto      | could not fit

    always dance              | After always comes
    always attack aramis      | Aramis is not an enemy
    always go to 4 ne         | needs a landmark, a figure or a point
    """)
    void aRefusalGivesTheReasonAndWhatWouldBeLegal(String order, String reason) {
        Brawl brawl = new Brawl();
        String refusal = brawl.refusal(order);
        assertThat(refusal).contains(reason);
        assertThat(brawl.offered() || refusal.contains("Athos you could say Athos attack Jussac, Athos hold"))
                .as(refusal)
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    no swap; push back; follow up     | Athos follows up
    no swap; push ne; no follow up    | Jussac is pushed 1 inch north-east
    no swap; push 70                  | Jussac is pushed 1 inch east
    swap                              | Athos trades places with Jussac
    """)
    void theSmallChoicesAreAnsweredWhenAsked(String answers, String told) {
        assertThat(new Brawl(Pace.STRICT)
                        .order("athos attack G2")
                        .order(answers)
                        .told())
                .contains(told);
    }

    @Test
    void aPushForwardsIsRefusedWithTheWaysThatAreOpen() {
        assertThat(new Brawl(Pace.STRICT).order("athos attack G2; no swap").refusal("push w"))
                .contains("must be pushed away from Athos", "Athos push back");
    }

    @Test
    void aPlayerSaysWhoGoesNext() {
        assertThat(new Brawl().order("aramis next").order("hold").told()).contains("Aramis holds.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"leap at", "swing at"})
    void theChandelierIsOfferedBesideThePlainJump(String verb) {
        Brawl brawl = new Brawl()
                .order("athos move 11,15.6; all hold")
                .order("G", "cahusac go to chandelier; all hold")
                .order("all hold");
        assertThat(new SwordOptions(brawl.game()).attacks(new FigureId("G4")))
                .extracting(OrderOption::label)
                .contains("Attack M1 Athos", "Swing at M1 Athos");
        assertThat(brawl.rolling(6).order("G", "cahusac " + verb + " athos").told())
                .contains("manages to swing from the chandelier", "+1 impetus");
    }

    @Test
    void jumpingOffTheBalconyAndClimbingBackIsNoLeap() {
        Brawl brawl = new Brawl()
                .order("porthos go to stairs; all hold")
                .order("G", "cahusac go to chandelier; all hold")
                .order("porthos go to 10,20.6; all hold")
                .order("G", "all hold")
                .order("porthos go to 10,20.6; all hold");
        assertThat(new SwordOptions(brawl.game()).attacks(new FigureId("G4")))
                .extracting(OrderOption::label)
                .contains("Attack M2 Porthos")
                .doesNotContain("Leap at M2 Porthos", "Swing at M2 Porthos");
    }
}
