package montjoy.engine.medieval.tables;

import montjoy.engine.dice.Dice;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;
import org.jspecify.annotations.Nullable;

/** All that bears on one figure's saves. */
public record SaveFactors(
        Troop troop,
        boolean personality,
        boolean unconscious,
        boolean parrying,
        boolean nearGeneral,
        @Nullable FigureId figure) {
    public SaveFactors(Troop troop, boolean personality, boolean unconscious, boolean parrying, boolean nearGeneral) {
        this(troop, personality, unconscious, parrying, nearGeneral, null);
    }

    /** With no game to say who he is. Only the casualty table knocks a man unconscious (M58), so such a man uses it. */
    public static SaveFactors stated(Troop troop, boolean unconscious, boolean parrying, boolean nearGeneral) {
        return new SaveFactors(troop, unconscious, unconscious, parrying, nearGeneral);
    }

    /** M11. */
    public boolean usesCasualtyTable() {
        return personality || troop.has(Troop.Trait.CASUALTY_TABLE);
    }

    Dice own(Dice dice, Throw.Purpose purpose, int needs) {
        return figure == null ? dice : dice.labelled(figure.throwing(purpose, needs));
    }
}
