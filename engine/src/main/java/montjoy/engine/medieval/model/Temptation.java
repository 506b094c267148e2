package montjoy.engine.medieval.model;

import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Something to loot (M34): a scenario's marker, or a corpse. It tempts only figures of a lower {@code rank}.
 *
 * @param shape its footprint on the map
 * @param only the one side that it tempts, if it does not tempt both
 */
public record Temptation(
        String name,
        @Nullable FigureId corpse,
        int rank,
        @Nullable Shape shape,
        boolean looted,
        @Nullable SideId only) {
    public static final int PERSONALITY = 100;
    public static final int IRRESISTIBLE = PERSONALITY + 1;

    /** One that is not yet looted, and tempts both sides. */
    public Temptation(String name, @Nullable FigureId corpse, int rank, @Nullable Shape shape) {
        this(name, corpse, rank, shape, false, null);
    }

    public boolean tempts(SideId side) {
        return only == null || only.equals(side);
    }

    /** MA76: whether that side could carry it off. */
    public boolean prizeFor(SideId side) {
        return corpse == null && tempts(side);
    }

    public Temptation spent() {
        return new Temptation(name, corpse, rank, shape, true, only);
    }
}
