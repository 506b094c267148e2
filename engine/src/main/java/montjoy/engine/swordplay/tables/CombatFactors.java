package montjoy.engine.swordplay.tables;

import java.util.List;
import montjoy.engine.game.UmpireModifier;

/** All that bears on one figure's die in an exchange. */
public record CombatFactors(
        int skill,
        int wounds,
        boolean prone,
        int otherOpponents,
        boolean above,
        boolean impetus,
        boolean restricted,
        List<UmpireModifier> umpire) {
    public CombatFactors(
            int skill,
            int wounds,
            boolean prone,
            int otherOpponents,
            boolean above,
            boolean impetus,
            boolean restricted) {
        this(skill, wounds, prone, otherOpponents, above, impetus, restricted, List.of());
    }

    CombatFactors wounded(int more) {
        return new CombatFactors(skill, wounds + more, prone, otherOpponents, above, impetus, restricted, umpire);
    }
}
