package montjoy.bot.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import montjoy.bot.club.Answer;
import montjoy.bot.club.ClubNight;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of notation, as a player meets it. */
class NotationTest extends ClubNight {
    /** A row with no words is a plain sum, which needs no reading. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    1D6                  | 7/2        |
    d20                  | 21/2       |
    2 d 6 + 3            | 10         |
    1d6 + -1             | 5/2        |
    1d6–1                | 5/2        |
    2d6×10               | 70         | 2d6 times 10
    (2d6+3)*2            | 20         | times 2
    1d6/2                | 3/2        | rounding down
    d%                   | 101/2      |
    4dF                  | 0          | -1, 0 or +1
    d66                  | 77/2       | tens and units
    2d66                 | 77         | tens and units
    6 d6                 | 21         |
    (1d6-4)/2            | -1/2       | rounding down
    0d6                  | 0          |
    4d6kh3               | 15869/1296 | keep the highest 3
    4d6k3                | 15869/1296 | keep the highest 3
    4d6d1                | 15869/1296 | drop the lowest
    2d20kl1+5            | 487/40     | keep the lowest
    10d6 4+              | 5          | count each die showing 4 or more
    10d6>=4              | 5          | count each die showing 4 or more
    10d6 t4              | 5          | count each die showing 4 or more
    10wh4+               | 5          | count each die showing 4 or more
    10d6>>4              | 5          | count each die showing 4 or more
    10d6 hits on 4+      | 5          | count each die showing 4 or more
    10d6>4               | 10/3       | 5 or more. The number itself does not count
    12d6=6               | 2          | each die showing 6
    6d6 2-               | 2          | 2 or less
    10d6 4+ r1           | 35/6       | reroll each 1 once
    4d6rr1               | 16         | until there are none
    4d6ro<3              | 50/3       | 2 or less once
    18d6 3+ 4+           | 6          | roll those again for 4 or more
    24d6 6+ save 3+      | 4/3        | roll a save for each
    3d6!                 | 63/5       | add a die for each 6
    2d6!>=5              | 21/2       | add a die for each 5 or more
    2d6! >=5             | 4/5        | count each die showing 5 or more
    2d6 7+               | 7/12       | total of 2d6 is 7 or more
    2d6 6+               | 1/3        | To test the sum
    3d6<=6               | 3          | A test of the total is
    3d6<=12              | 20/27      | is 12 or less
    1d20+5>=15           | 11/20      | is 15 or more
    (2d6)>=5             | 5/6        | total of 2d6 is 5 or more
    1d20+5 stealth check | 31/2       | for stealth check
    10d6 reroll ones     | 235/6      | reroll each 1 once
    1d20 adv             | 553/40     | 2d20, keep the highest
    2d6 [volley 2]       | 7          | for volley 2
    1d6 @everyone        | 7/2        | for @everyone
    1d20 left\\           | 21/2       | for left\\
    """)
    void aRollSaysHowItWasReadAndItsOddsHaveTheExactMean(String dice, String mean, String words) {
        Answer roll = club.ok("/roll " + dice);
        assertThat(roll.result()).containsOnlyKeys("total");
        assertThat(roll.labels()).endsWith("Again", "Odds");
        if (words == null) {
            assertThat(roll.text()).doesNotContain("Read as");
        } else {
            assertThat(roll.text()).contains(words);
        }
        assertThat((double) club.ok("press Odds").result().get("mean"))
                .isCloseTo(BigFraction.parse(mean).doubleValue(), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"6#4d6kh3, 6, 0", "6x4d6kh3, 6, 0", "6 4d6kh3, 6, 0", "2x1d6, 2, 0", "20#500d100, 20, 1"})
    void repeatsGiveATotalEachAndAttachTheFacesThatDoNotFit(String dice, int repeats, int files) {
        Answer roll = club.ok("/roll " + dice);
        assertThat((List<?>) roll.result().get("totals"))
                .hasSize(repeats)
                .allSatisfy(total -> assertThat(roll.text()).contains(total.toString()));
        assertThat(roll.text()).contains(repeats + " separate rolls");
        assertThat(roll.first().files()).hasSize(files);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    10d6 7+   | 5 | put the dice in brackets
    1d0       | 1 | at least one side
    1d1!      | 3 | never stop
    1d6rr<7   | 3 | never stop
    9999999d6 | 0 | 10,000 dice
    1d6/0     | 3 | divides by zero
    4d6q2     | 3 | cannot read “q2”
    2*4d6q2   | 5 | cannot read “q2”
    2d6+      | 4 | missing at the end
    4d6kh5    | 3 | more dice than it rolls
    """)
    void aRefusalPointsAtThePlace(String dice, int at, String reason) {
        for (String command : List.of("/roll ", "/odds dice ")) {
            assertThat(club.refused(command + dice))
                    .contains(reason)
                    .endsWith("\n" + dice + "\n" + " ".repeat(at) + "^");
        }
    }
}
