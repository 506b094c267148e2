package montjoy.engine.medieval.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import montjoy.engine.dice.Dealing;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.odds.EveryThrow;
import montjoy.engine.geometry.Inches;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * A volley or a round of blows as a player states it, with no game round it. Attackers are dealt to targets in turn.
 *
 * @param dice what each attacker throws
 */
public record QuickAttack(
        Saves saves, Troop attacker, List<Integer> dice, SaveFactors target, int targets, boolean missiles) {

    /** {@code faces} are each attacker's, and empty if the hits were stated. {@code bursts} are the saves of gunners whose guns burst. */
    public record Thrown(List<List<Integer>> faces, int hits, List<Injury> injuries, List<Save> bursts) {
        public long dead() {
            return injuries.stream()
                    .filter(injury -> injury.fate() == Fate.KILLED)
                    .count();
        }
    }

    public static QuickAttack volley(
            Saves saves, Troop troop, int count, Inches range, @Nullable Cover cover, SaveFactors target, int targets) {
        int each = saves.tables().shootingDice(troop, range);
        CoveredShots<Integer> inCover = cover == null ? null : new CoveredShots<>(cover);
        List<Integer> dice = new ArrayList<>();
        for (int aim : aims(count, targets, count)) {
            dice.add(inCover == null ? each : inCover.add(aim, each));
        }
        return new QuickAttack(saves, troop, List.copyOf(dice), target, targets, true);
    }

    /** M24: attackers beyond four a target do not strike. */
    public static QuickAttack melee(
            Saves saves, Troop troop, int count, int diceEach, SaveFactors target, int targets) {
        int striking = aims(count, targets, saves.tables().mostAttackers()).length;
        return new QuickAttack(saves, troop, Collections.nCopies(striking, diceEach), target, targets, false);
    }

    public int diceInAll() {
        return dice.stream().mapToInt(count -> count).sum();
    }

    /** To hit, saves, the casualty table, and then any bursts. */
    public Thrown roll(Dice source) {
        List<List<Integer>> faces = dice.stream().map(source::d6).toList();
        int[] hits = byTarget(faces.stream().map(saves.tables()::hits).toList());
        List<Injury> injuries = suffer(hits, source);
        SaveFactors gunner = new SaveFactors(attacker, false, false, false, false);
        List<Save> bursts = faces.stream()
                .filter(own -> missiles && saves.tables().bursts(attacker, own))
                .map(own -> saves.test(SaveCause.BURST, gunner, source))
                .toList();
        return new Thrown(faces, Arrays.stream(hits).sum(), injuries, bursts);
    }

    /** The same from a count of hits, at most {@link #diceInAll}, which are dealt in turn to the targets that had dice at them. */
    public Thrown fromHits(int count, Dice source) {
        if (count > diceInAll()) {
            throw new IllegalArgumentException(count + " hits cannot come from " + diceInAll() + " dice");
        }
        return new Thrown(List.of(), count, suffer(Dealing.shares(count, byTarget(dice)), source), List.of());
    }

    /** The chance that at least one target is killed outright. The lowest table roll applies (MA52), so each die is a separate chance. */
    public BigFraction anyDead() {
        return BigFraction.ONE.subtract(sparedByOneDie(Fate.KILLED).pow(diceInAll()));
    }

    /** The chance that at least one is killed, left for dead or unconscious. */
    public BigFraction anyLost() {
        return BigFraction.ONE.subtract(sparedByOneDie(Fate.UNCONSCIOUS).pow(diceInAll()));
    }

    /** The chance of each number of dead, from none upwards. */
    public double[] dead() {
        double spared = sparedByOneDie(Fate.KILLED).doubleValue();
        double[] chances = new double[targets + 1];
        chances[0] = 1;
        for (int aimed : byTarget(dice)) {
            double lives = Math.pow(spared, aimed);
            for (int dead = targets; dead >= 0; dead--) {
                chances[dead] = chances[dead] * lives + (dead > 0 ? chances[dead - 1] * (1 - lives) : 0);
            }
        }
        return chances;
    }

    /** The chance that at least one gun bursts. */
    public BigFraction anyBurst() {
        BigFraction none = BigFraction.ONE;
        for (int count : missiles && attacker.has(Troop.Trait.BURSTS) ? new TreeSet<>(dice) : Set.<Integer>of()) {
            // Only whether each die is a 1 matters, so the count of them is followed and not every throw.
            BigFraction safe = BigFraction.ZERO;
            BigFraction ones = BigFraction.of(5, 6).pow(count);
            for (int shown = 0;
                    shown <= count && !saves.tables().bursts(attacker, Collections.nCopies(shown, 1));
                    shown++) {
                safe = safe.add(ones);
                ones = ones.multiply(BigFraction.of(count - shown, 5 * (shown + 1)));
            }
            none = none.multiply(safe.pow(Collections.frequency(dice, count)));
        }
        return BigFraction.ONE.subtract(none);
    }

    /** The chance that one die brings nothing as bad as that fate. */
    private BigFraction sparedByOneDie(Fate fate) {
        QuickAttack one = new QuickAttack(saves, attacker, List.of(1), target, 1, false);
        return EveryThrow.chance(
                EveryThrow.of(die -> one.roll(die).injuries().get(0).fate()), result -> result.compareTo(fate) > 0);
    }

    /** Adds up a number for each attacker under the target that he is dealt to. */
    private int[] byTarget(List<Integer> numbers) {
        int[] aims = aims(dice.size(), targets, dice.size());
        int[] totals = new int[targets];
        for (int i = 0; i < aims.length; i++) {
            totals[aims[i]] += numbers.get(i);
        }
        return totals;
    }

    private static int[] aims(int attackers, int targets, int roomAtEach) {
        int[] room = new int[targets];
        Arrays.fill(room, roomAtEach);
        return Dealing.targets(attackers, room);
    }

    private List<Injury> suffer(int[] hits, Dice source) {
        return saves.suffer(
                Arrays.stream(hits)
                        .mapToObj(count -> new Saves.Struck(target, count))
                        .toList(),
                source);
    }
}
