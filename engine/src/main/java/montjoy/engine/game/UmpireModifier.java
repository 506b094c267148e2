package montjoy.engine.game;

import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * G9: what an umpire adds to some figures' fighting, for a reason of his own.
 *
 * @param once whether it ends with the next exchange, volley or melee that any of them throws for
 */
public record UmpireModifier(List<FigureId> figures, int value, String reason, boolean once) {
    public static List<UmpireModifier> on(List<UmpireModifier> all, FigureId figure) {
        return all.isEmpty()
                ? all
                : all.stream().filter(it -> it.figures.contains(figure)).toList();
    }

    /** Those that are still in force once these figures have thrown. */
    public static List<UmpireModifier> after(List<UmpireModifier> all, Collection<FigureId> throwers) {
        return all.stream()
                .filter(it -> !it.once || Collections.disjoint(it.figures, throwers))
                .toList();
    }
}
