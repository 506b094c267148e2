package montjoy.bot.medieval.map;

import java.util.Map;
import montjoy.bot.draw.Icon;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.Soldier;

/** The picture of a troop type. */
final class Emblem {
    private static final Map<String, Icon> TROOPS = Map.of(
            "knight",
            Icon.VISORED_HELM,
            "man-at-arms",
            Icon.SWORDMAN,
            "sergeant",
            Icon.BARBUTE,
            "pikeman",
            Icon.PIKEMAN,
            "spearman",
            Icon.SPEARS,
            "longbow",
            Icon.BOWMAN,
            "archer",
            Icon.BOWMAN,
            "crossbow",
            Icon.CROSSBOW,
            "arquebus",
            Icon.MUSKET,
            "other",
            Icon.PITCHFORK);

    private Emblem() {}

    /** A rider is known by his horse, unless he shoots. A type that a scenario has added goes by whether it shoots. */
    static Icon of(BattleTerms terms, Soldier soldier) {
        boolean shoots = terms.range(soldier).value() > 0;
        return soldier.mounted() && !shoots
                ? Icon.MOUNTED_KNIGHT
                : TROOPS.getOrDefault(soldier.troop(), shoots ? Icon.BOWMAN : Icon.SWORDMAN);
    }
}
