package montjoy.engine.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import montjoy.engine.dice.notation.Formula;
import montjoy.engine.dice.odds.DiceOdds;
import montjoy.engine.dice.odds.Distribution;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each line's exact mean, the mean of its rolls, and its printed form must agree. */
class WargameDiceTest {
    private static final int ROLLS = 4000;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            20d6 3+ reroll misses                              | 160/9
            20d6 3+ reroll failed 4+ reroll ones save 5+       | 560/81
            20d6 3+ 4+ reroll failed hits                      | 80/9
            20d6 3+ 4+ save 4+ reroll saves                    | 5/3
            20d6 3+ full rerolls                               | 160/9
            20d6 3+ 4+ twin-linked                             | 10/1
            20d6 3+ sustained hits                             | 50/3
            20d6 3+ sustained hits 2 4+                        | 10/1
            20d6 3+ sixes count double                         | 50/3
            20d6 3+ 4+ lethal                                  | 25/3
            20d6 3+ 4+ lethal sustained hits                   | 10/1
            20d6 3+ 4+ save 3+ devastating wounds              | 100/27
            20d6 3+/4+                                         | 20/3
            20d6 3+, 4+, save 5+                               | 40/9
            20d6 3+ to hit 4+ to wound 5+ save                 | 40/9
            20d6 3+ 4+ sv5+                                    | 40/9
            20d6 hitting on 3s wounding on fours               | 20/3
            20d6 3+ 4+ save 3+ ward 5+                         | 40/27
            20d6 3+ 4+ 4++                                     | 10/3
            20d6 3+ 4+ save 3+ ap-1                            | 10/3
            20d6 3+ 4+ save 7+                                 | 20/3
            20d6 3+ 4+ save 5+ damage 2                        | 80/9
            20d6 3+ 4+ save 5+ damage d3+1                     | 40/3
            (d6)d6 3+                                          | 7/3
            (2d3)d6                                            | 14/1
            2d6 t7                                             | 7/12
            2d6 under 8                                        | 7/12
            2d6 7 or more                                      | 7/12
            5d6 count 5+                                       | 5/3
            2d6 9+ reroll fails                                | 155/324
            2d6 pick highest                                   | 161/36
            2d6 discard the lowest                             | 161/36
            3d6 best two                                       | 203/24
            d6/2 rounded up                                    | 2/1
            d6+6"                                              | 19/2
            d6+3 vs d6+2                                       | 1/1
            2dAv                                               | 7/1
            2d[2,3,3,4,4,5]kh1                                 | 145/36
            3d[foot,foot,horse,gun,sword,flag]                 | 1/1
            scatter                                            | 1/3
            """)
    void aLineHasItsExactMean(String line, String mean) {
        Formula formula = Formula.read(line).orElseThrow();
        Distribution odds = DiceOdds.of(formula.expression()).orElseThrow();
        assertThat(formula.label()).isEmpty();
        assertThat(odds.mean()).isEqualTo(BigFraction.parse(mean));
        assertThat(odds.leftOut().isZero()).isTrue();
        assertThat(Formula.read(formula.expression().toString()).orElseThrow().expression())
                .isEqualTo(formula.expression());
        Dice dice = Dice.from(new SplittableRandom(1));
        double exact = odds.mean().doubleValue();
        double spread = Math.sqrt(odds.approximately().entrySet().stream()
                        .mapToDouble(it -> it.getValue() * Math.pow(it.getKey() - exact, 2))
                        .sum()
                / ROLLS);
        assertThat(IntStream.range(0, ROLLS)
                        .mapToLong(i -> formula.roll(dice).orElseThrow().get(0).total())
                        .average()
                        .orElseThrow())
                .isCloseTo(exact, within(4 * spread));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4d6 i",
                "6d6 t4d6",
                "20d6 3+ lethal",
                "20d6 3+ twin-linked",
                "20d6 3+ 4+ ap-1",
                "20d6 full rerolls",
                "10d6! 4+ damage 2",
                "2d6 target 7",
                "d[]",
                "2+d[foot,horse]"
            })
    void whatCannotBeObeyedIsRefused(String line) {
        assertThat(Formula.readAll(line).refusal()).isPresent();
    }
}
