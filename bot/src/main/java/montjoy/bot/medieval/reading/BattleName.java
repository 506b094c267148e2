package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNull;

import java.util.List;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.play.Lining;
import montjoy.engine.medieval.play.OrderTarget;
import org.jspecify.annotations.Nullable;

/** Something in a battle that a player can name. */
public sealed interface BattleName {
    /** A group, or with a {@code figure}, one man of it. */
    record Troops(SideId side, String group, @Nullable FigureId figure) implements BattleName {
        /** Without any leader who answers to the same name as his group. */
        static List<Troops> distinct(List<Troops> named) {
            return named.stream()
                    .filter(it -> it.figure == null || !named.contains(new Troops(it.side, it.group, null)))
                    .toList();
        }

        /** "The Constable's lot" is his group. */
        static List<Troops> meant(Phrase<BattleName> phrase, Term<BattleName> term, List<Troops> named) {
            return phrase.precedes(term, BattleCue.RETINUE)
                    ? named.stream()
                            .map(it -> new Troops(it.side, it.group, null))
                            .distinct()
                            .toList()
                    : named;
        }

        OrderTarget target() {
            return figure == null ? OrderTarget.group(group) : OrderTarget.figure(figure);
        }
    }

    /** A piece of terrain, an item of loot, or both. Loot on the players' own table has no outline. */
    record Place(
            String name,
            @Nullable Outline outline,
            Terrain.@Nullable Feature feature,
            @Nullable Temptation loot) implements BattleName {
        /** How orders know it. */
        Point centre() {
            return requireNonNull(outline).centre().rounded();
        }

        boolean canBeLined() {
            return feature != null && Lining.canBeLined(feature);
        }
    }
}
