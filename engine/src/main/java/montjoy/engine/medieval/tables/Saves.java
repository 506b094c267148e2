package montjoy.engine.medieval.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.dice.Dealing;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.Throw;
import org.jspecify.annotations.Nullable;

/** M9-M11: saves, and the casualty table. */
public record Saves(BattleTables tables, boolean oneAlwaysFails) {

    /** A figure and the hits on it. */
    public record Struck(SaveFactors saver, int hits) {}

    /** One save, with those of the figure's modifiers that count against that cause. */
    public Save test(SaveCause cause, SaveFactors saver, Dice dice) {
        return test(
                cause,
                saver,
                saver.nearGeneral() && cause.generalHelps(),
                saver.parrying() && cause.mayParry(saver),
                dice);
    }

    /** M23, MA20, MA21, MA53. */
    private Save test(SaveCause cause, SaveFactors saver, boolean steadied, boolean parries, Dice dice) {
        int bonus = (steadied ? tables.bonuses().general() : 0)
                + (saver.unconscious() ? tables.bonuses().unconscious() : 0);
        int needs = saver.troop().save();
        int least = least(bonus, needs);
        int first = saver.own(dice, cause.purpose, least).d6();
        if (first >= least || !parries) {
            return new Save(Throw.isFace(first) ? List.of(first) : List.of(), bonus, needs, first >= least);
        }
        int second = saver.own(dice, Throw.Purpose.PARRY, least).d6();
        return new Save(Stream.of(first, second).filter(Throw::isFace).toList(), bonus, needs, second >= least);
    }

    /** MA52: all of a phase's saves are thrown, and then all of its table rolls. The results are in the same order. */
    public List<Injury> suffer(List<Struck> struck, Dice dice) {
        return suffer(struck, null, dice);
    }

    /** The same, if the players say how many were {@code saved}. The rest are dealt to the figures in turn. */
    public List<Injury> suffer(List<Struck> struck, @Nullable Integer saved, Dice dice) {
        int[] hits = struck.stream().mapToInt(Struck::hits).toArray();
        int[] failed = saved == null ? null : Dealing.shares(Arrays.stream(hits).sum() - saved, hits);
        List<List<Save>> saves = new ArrayList<>();
        for (Struck one : struck) {
            int figure = saves.size();
            saves.add(IntStream.range(0, one.hits())
                    .mapToObj(hit -> failed == null
                            ? test(SaveCause.HIT, one.saver(), dice)
                            : new Save(List.of(), 0, one.saver().troop().save(), hit >= failed[figure]))
                    .toList());
        }
        List<Injury> injuries = new ArrayList<>();
        for (int i = 0; i < struck.size(); i++) {
            injuries.add(injury(struck.get(i).saver(), saves.get(i), dice));
        }
        return injuries;
    }

    /** M56-M61: one table roll for each of that many figures, and then the length of any daze. */
    public List<Injury> casualties(int count, Dice dice) {
        return dice.d6(count).stream()
                .map(face -> table(false, List.of(), List.of(face), dice))
                .toList();
    }

    /** The chance that one hit kills. */
    public double deadliness(SaveFactors saver) {
        double deadly = saver.usesCasualtyTable()
                ? tables.casualties().stream().filter(Fate::deadly).count() / 6.0
                : 1;
        return failure(saver) * deadly;
    }

    /** The chance that one save fails. */
    public double failure(SaveFactors saver) {
        double fails = IntStream.rangeClosed(1, 6)
                        .filter(face -> !test(SaveCause.HIT, saver, saver.nearGeneral(), false, sides -> face)
                                .passed())
                        .count()
                / 6.0;
        return saver.parrying() ? fails * fails : fails;
    }

    private Injury injury(SaveFactors saver, List<Save> saves, Dice dice) {
        int failed = (int) saves.stream().filter(save -> !save.passed()).count();
        if (failed == 0 || !saver.usesCasualtyTable()) {
            return new Injury(saves, List.of(), failed == 0 ? Fate.UNHURT : Fate.KILLED, 0);
        }
        return table(
                saver.unconscious(),
                saves,
                saver.own(dice, Throw.Purpose.CASUALTY, 0).d6(failed),
                saver.own(dice, Throw.Purpose.DAZE, 0));
    }

    private Injury table(boolean unconscious, List<Save> saves, List<Integer> rolls, Dice dice) {
        Fate fate = tables.casualties().get(Collections.min(rolls) - 1);
        // MA54.
        if (unconscious && !fate.deadly()) {
            fate = Fate.UNHURT;
        }
        return new Injury(saves, rolls, fate, fate == Fate.DAZED ? dice.d6() : 0);
    }

    public boolean passes(int face, int bonus, int needs) {
        return face >= least(bonus, needs);
    }

    private int least(int bonus, int needs) {
        return Math.max(needs - bonus, oneAlwaysFails ? 2 : 1);
    }
}
