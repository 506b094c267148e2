package montjoy.bot.board;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Point;
import org.jspecify.annotations.Nullable;

/**
 * Something drawn over the table, in inches.
 *
 * @param figure whose ghost or order it is
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Mark(
        Style style,
        List<Point> points,
        @Nullable Double radius,
        @Nullable Bearing facing,
        @Nullable String label,
        @Nullable FigureId figure) {
    public enum Style {
        /** Where a figure will stand. */
        GHOST,
        PATH,
        /** The part of a way that is left for later turns. */
        LATER,
        SHOT,
        CHARGE,
        /** How far a figure can move. */
        REACH,
        /** A range band, within the front arc. */
        ARC,
        COMMAND,
        ZONE,
        /** A roll on the way. */
        HAZARD,
        LOOT,
        GOAL
    }

    public Mark {
        points = points.stream().map(Point::rounded).toList();
    }

    public static Mark ghost(FigureId figure, Point at, @Nullable Bearing facing) {
        return new Mark(Style.GHOST, List.of(at), null, facing, null, figure);
    }

    public static Mark line(Style style, FigureId figure, List<Point> points) {
        return new Mark(style, points, null, null, null, figure);
    }

    public static Mark ring(Style style, Point centre, double radius, String label) {
        return new Mark(style, List.of(centre), radius, null, label, null);
    }

    public static Mark arc(Point from, Bearing facing, double radius, String label) {
        return new Mark(Style.ARC, List.of(from), radius, facing, label, null);
    }

    public static Mark spot(Style style, Point at, String label) {
        return new Mark(style, List.of(at), null, null, label, null);
    }

    public static Mark area(Style style, Outline outline) {
        return new Mark(style, outline.points(), outline.radius(), null, null, null);
    }
}
