package montjoy.bot.report;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.bot.draw.Artwork;
import montjoy.bot.draw.Icon;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import org.jspecify.annotations.Nullable;

/**
 * A table and its figures, as the page and the report draw them.
 *
 * @param table the terrain as a scenario writes it, or null on the players' own table
 * @param effects what each piece of that terrain does
 */
public record Scene(@Nullable Layout table, List<String> effects, List<Figure> figures) {
    public record Figure(
            FigureId id,
            String name,
            @Nullable String group,
            int side,
            double base,
            @Nullable Icon icon,
            @Nullable Point at,
            @Nullable Bearing facing,
            List<String> status) {}

    public static Scene of(GameAdapter game) {
        GameAdapter.OnMap map = game instanceof GameAdapter.OnMap onMap ? onMap : null;
        Map<FigureId, Icon> icons = map == null ? Map.of() : map.icons();
        Map<FigureId, Bearing> facings =
                map == null ? Map.of() : map.board(Set.of()).facings();
        List<SideId> sides = game.game().sides();
        return new Scene(
                map == null ? null : map.table().layout(),
                map == null
                        ? List.of()
                        : map.table().layout().terrain().stream()
                                .map(it -> Markup.plain(map.effect(it)))
                                .toList(),
                game.game().figures().stream()
                        .map(it -> new Figure(
                                it.id(),
                                it.name(),
                                it.group(),
                                sides.indexOf(it.side()),
                                game.base(it.id()).value(),
                                icons.get(it.id()),
                                it.at(),
                                facings.get(it.id()),
                                it.status()))
                        .toList());
    }

    Artwork artwork() {
        return Artwork.packed(
                table == null ? List.of() : table.terrain(),
                table == null ? null : table.look(),
                figures.stream().flatMap(it -> Stream.ofNullable(it.icon())).toList());
    }
}
