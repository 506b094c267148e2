package montjoy.engine.swordplay.tables;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.dice.Dice;
import montjoy.engine.geometry.Inches;

/** S19-S30. {@code results} is indexed by the gap between the totals, and its last row serves for any greater gap. */
public record CombatTable(
        int perWound, int prone, int perExtraOpponent, int above, int impetus, int restricted, List<Effect> results) {

    /** What the loser suffers. A felled figure is wounded and knocked down with no hit dice. */
    public record Effect(Inches push, int hits, boolean felled) {}

    public CombatTable {
        if (results.size() < 2
                || results.stream().anyMatch(row -> row.hits() < 0 || row.push().value() < 0)) {
            throw new IllegalArgumentException(
                    "\"results\" needs a row for a draw and one for each gap, with nothing negative");
        }
    }

    /** The first figure's die is thrown first. */
    public Exchange exchange(CombatFactors first, CombatFactors second, Dice dice) {
        return exchange(first, dice, second, dice);
    }

    public Exchange exchange(CombatFactors first, Dice firstDie, CombatFactors second, Dice secondDie) {
        Score firstScore = new Score(firstDie.d6(), modifiers(first));
        return compare(firstScore, new Score(secondDie.d6(), modifiers(second)));
    }

    /** The throws, out of 36, on which the first figure wins. */
    public int throwsThatWin(CombatFactors first, CombatFactors second) {
        List<Modifier> mine = modifiers(first);
        List<Modifier> theirs = modifiers(second);
        return (int) IntStream.range(0, 36)
                .filter(pair -> compare(new Score(pair / 6 + 1, mine), new Score(pair % 6 + 1, theirs))
                                .margin()
                        > 0)
                .count();
    }

    /** By how much the first figure would win if both threw the same. */
    int lead(CombatFactors first, CombatFactors second) {
        return new Score(0, modifiers(first)).total() - new Score(0, modifiers(second)).total();
    }

    Effect effect(int margin) {
        return results.get(Math.min(Math.abs(margin), results.size() - 1));
    }

    private Exchange compare(Score first, Score second) {
        return new Exchange(first, second, effect(first.total() - second.total()));
    }

    private List<Modifier> modifiers(CombatFactors stance) {
        List<Modifier> printed = Modifier.thatCount(
                new Modifier(Modifier.Cause.SKILL, stance.skill()),
                new Modifier(Modifier.Cause.WOUNDS, stance.wounds() * perWound),
                new Modifier(Modifier.Cause.PRONE, stance.prone() ? prone : 0),
                new Modifier(Modifier.Cause.OUTNUMBERED, stance.otherOpponents() * perExtraOpponent),
                new Modifier(Modifier.Cause.ABOVE, stance.above() ? above : 0),
                new Modifier(Modifier.Cause.IMPETUS, stance.impetus() ? impetus : 0),
                new Modifier(Modifier.Cause.RESTRICTED, stance.restricted() ? restricted : 0));
        return stance.umpire().isEmpty()
                ? printed
                : Stream.concat(
                                printed.stream(),
                                stance.umpire().stream()
                                        .map(it -> new Modifier(Modifier.Cause.UMPIRE, it.value(), it.reason())))
                        .toList();
    }
}
