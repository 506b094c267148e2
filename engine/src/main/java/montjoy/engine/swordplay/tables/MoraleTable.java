package montjoy.engine.swordplay.tables;

import java.util.List;
import java.util.stream.IntStream;
import montjoy.engine.dice.Dice;

/** S12-S18. Totals below the first band flee (SA11), and the last band has no top (SA12). */
public record MoraleTable(
        int perWound, int boldFromSkill, int boldBonus, int giveWayFrom, int holdFrom, int engageFrom) {

    public record Tested(Score score, Morale result) {}

    public MoraleTable {
        if (giveWayFrom > holdFrom || holdFrom > engageFrom) {
            throw new IllegalArgumentException("the morale bands must rise: giveWayFrom, holdFrom, engageFrom");
        }
    }

    public Tested test(int skill, int wounds, Dice dice) {
        Score score = new Score(dice.d6(), modifiers(skill, wounds));
        return new Tested(score, result(score.total()));
    }

    /** The faces, out of six, on which it attacks. */
    public int facesThatEngage(int skill, int wounds) {
        return (int) IntStream.rangeClosed(1, 6)
                .filter(face -> test(skill, wounds, sides -> face).result() == Morale.ENGAGE)
                .count();
    }

    /** The least face on which it attacks. */
    public int leastToEngage(int skill, int wounds) {
        return Math.max(1, engageFrom - new Score(0, modifiers(skill, wounds)).total());
    }

    private List<Modifier> modifiers(int skill, int wounds) {
        return Modifier.thatCount(
                new Modifier(Modifier.Cause.SKILL, skill >= boldFromSkill ? boldBonus : 0),
                new Modifier(Modifier.Cause.WOUNDS, wounds * perWound));
    }

    private Morale result(int total) {
        if (total >= engageFrom) {
            return Morale.ENGAGE;
        }
        if (total >= holdFrom) {
            return Morale.HOLD;
        }
        return total >= giveWayFrom ? Morale.GIVE_WAY : Morale.FLEE;
    }
}
