package montjoy.engine.dice.notation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import montjoy.engine.dice.Dice;
import montjoy.engine.outcome.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lines that are refused, rather than rolled as something else. */
class RefusingTest {

    /** The last column is the line from the place pointed at; {@code NOWHERE} if there is no one place. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10d6 7+ | NO_SUCH_FACE | 7+
            1d0 | NO_SIDES | d0
            1d1! | ENDLESS | !
            1d6rr<7 | ENDLESS | rr<7
            1d6rr<6! | ENDLESS | rr<6!
            9999999d6 | TOO_MANY_DICE | 9999999d6
            1d6/0 | DIVIDES_BY_ZERO | /0
            4d6q2 | UNEXPECTED | q2
            2d6+ | UNFINISHED | ''
            4d6kh5 | KEEPS_TOO_MANY | kh5
            banana | NO_DICE | NOWHERE
            '' | NO_DICE | NOWHERE
            20 | NO_DICE | NOWHERE
            2 dice | NO_DICE | NOWHERE
            (2d6 | UNCLOSED | (2d6
            2d6) | UNEXPECTED | )
            1d6*1.5 | UNEXPECTED | .5
            1,000d6 | UNEXPECTED | ,000d6
            1 500d6 | UNEXPECTED | 500d6
            10 000d6 | UNEXPECTED | 000d6
            +d20 | UNEXPECTED | +d20
            2d6 d8 | UNEXPECTED | d8
            8d6 reroll 1+d4 | UNEXPECTED | d4
            3d6!! | SAID_TWICE | !
            3d6!p | UNEXPECTED | p
            4d6kh3kl2 | SAID_TWICE | kl2
            4d6rr1 once | SAID_TWICE | rr1 once
            10d6<7 | NO_SUCH_FACE | <7
            1d20>=10+5 | AMBIGUOUS_TARGET | >=10+5
            1d20>=20/2 | AMBIGUOUS_TARGET | >=20/2
            10d6 4+ -1 | AMBIGUOUS_TARGET | 4+ -1
            10d6 hits on 4+ +1 | AMBIGUOUS_TARGET | hits on 4+ +1
            2d20 adv | STRAY_DICE_WORD | adv
            1d20+1d4 adv | STRAY_DICE_WORD | adv
            1d20 (advantage) | STRAY_DICE_WORD | (advantage)
            1d20 w/ adv | STRAY_DICE_WORD | w/ adv
            4d6 (drop lowest) | STRAY_DICE_WORD | (drop lowest)
            10d6 reroll ones and twos | STRAY_DICE_WORD | and twos
            10d6=4 or more | STRAY_DICE_WORD | or more
            1d6/2 (round up) | STRAY_DICE_WORD | (round up)
            3d6 explode on five | UNEXPECTED | five
            3d6 exploding once | STRAY_DICE_WORD | once
            3d6 ie | STRAY_DICE_WORD | ie
            1d6 dF | STRAY_DICE_WORD | dF
            10001d6 | TOO_MANY_DICE | 10001d6
            5000d6+5001d6 | TOO_MANY_DICE | 5001d6
            21#500d6 | TOO_MANY_DICE | NOWHERE
            1d1000001 | TOO_MANY_SIDES | d1000001
            101#1d6 | BAD_REPEATS | 101#1d6
            0#1d6 | BAD_REPEATS | 0#1d6
            1d6+18446744073709551617 | TOO_BIG | 18446744073709551617
            (1d6)>999999999999999 | TOO_BIG | >999999999999999
            4d6kh4294967297 | KEEPS_TOO_MANY | kh4294967297
            """)
    void pointsAtTheFault(String line, NotationError.Fault fault, String from) {
        int at = from.equals("NOWHERE") ? -1 : line.length() - from.length();
        assertThat(Formula.read(line).refusal()).contains(new NotationError(fault, at));
    }

    @Test
    void anInvisibleCharacterDoesNotSplitANumberIntoARepeat() {
        assertThat(Formula.read("2" + (char) 0x200B + "4d6").refusal())
                .contains(new NotationError(NotationError.Fault.UNEXPECTED, 1));
    }

    @Test
    void eachLimitItselfIsAllowed() {
        String longest = "1d6 " + "a".repeat(496);
        String deepest = "(".repeat(20) + "1d6" + ")".repeat(20);
        assertThat(List.of(longest, deepest, "10000d1000000", "100#100d6"))
                .allMatch(line -> roll(line).accepted().isPresent());
        assertThat(roll(longest + "a").refusal()).contains(new NotationError(NotationError.Fault.TOO_LONG, -1));
        assertThat(roll("(" + deepest + ")").refusal()).contains(new NotationError(NotationError.Fault.TOO_DEEP, 20));
    }

    @ParameterizedTest
    @CsvSource({
        "10000d6r1, TOO_MANY_DICE",
        "100#100d6!, TOO_MANY_DICE",
        "1d1000000!>1, TOO_MANY_DICE",
        "1d6/(1d1-1), DIVIDES_BY_ZERO",
        "1d6/0d6, DIVIDES_BY_ZERO",
        "1d6*999999999999999*999999999999999, TOO_BIG",
        "-(-1d1*4294967296*2147483648), TOO_BIG",
        "-1d1*4294967296*2147483648/-1, TOO_BIG"
    })
    void someFaultsShowOnlyInTheRolling(String line, NotationError.Fault fault) {
        assertThat(Formula.read(line).accepted()).isPresent();
        assertThat(roll(line).refusal()).contains(new NotationError(fault, -1));
    }

    private static Outcome<List<Rolled>> roll(String line) {
        return Formula.read(line).then(formula -> formula.roll(Dice.from(new Random(1))));
    }
}
