package montjoy.bot.medieval.touch;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.board.Mark;
import montjoy.bot.board.Sketch;
import montjoy.bot.chat.Markup;
import montjoy.bot.medieval.narrate.BattleRefusalText;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Shape;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.measured.Passability;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.ActiveGroup;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.Lining;
import montjoy.engine.medieval.play.Preview;
import montjoy.engine.text.Names;

/** The order that dragging a group or one of its handles gives, and where it leaves the group. */
record GroupDrag(HeldGroup held) {
    /** A drop this near to where a group stands, or to a hedge, means that place. */
    private static final double SNAP = 0.6;

    Sketch move(Point wanted) {
        BattleGame game = held.game();
        if (game.step().compareTo(Step.MOVE) > 0) {
            return Sketch.refusing(held.name(), "This turn's moves are made. Drag them onto an enemy to attack.");
        }
        Terrain table = game.field().table();
        boolean deploying = game.step() == Step.DEPLOY;
        Point point = within(
                deploying
                        ? game.battle().army(held.side()).zone(table.layout())
                        : new Shape.Rect(
                                0,
                                0,
                                table.layout().width().value(),
                                table.layout().depth().value()),
                wanted.toTenth());
        if (!deploying && held.legal().steady(held.group()).centre().distanceTo(point) < SNAP) {
            return sketch(List.of(GroupOrder.Move.HOLD), "Hold", after -> List.of());
        }
        Optional<GroupOrder> lining = table.features().stream()
                .filter(it -> Lining.canBeLined(it) && it.outline().nearerThan(SNAP, point))
                .<GroupOrder>map(
                        it -> GroupOrder.Move.line(it.outline().centre().rounded()))
                .filter(it -> held.given(List.of(it)).accepted().isPresent())
                .findFirst();
        if (lining.isPresent()) {
            return sketch(List.of(lining.get()), Words.capital(held.options().words(lining.get())), after -> List.of());
        }
        GroupOrder.Face face = held.group().orders().face();
        return deploying
                ? sketch(
                        face.direction() == null
                                ? List.of(GroupOrder.Move.to(point))
                                : List.of(GroupOrder.Move.to(point), face),
                        "Deploy here",
                        after -> List.of())
                : march(point);
    }

    Sketch turn(Point finger) {
        Compass way = Compass.nearest(ordered().at().bearingTo(finger));
        GroupOrder.Face face = GroupOrder.Face.to(way);
        return sketch(
                List.of(held.game().step() == Step.DEPLOY ? face : face.wheeling()),
                "Face " + Names.word(way),
                after -> List.of());
    }

    Sketch widen(Point flank) {
        Pose middle = ordered();
        double width = 2 * middle.at().along(middle.facing().turned(90), flank);
        int files = (int) Math.max(1, Math.min(held.members().size(), Math.round(width / held.base())));
        return sketch(List.of(new GroupOrder.Frontage(files)), files + " wide", after -> List.of());
    }

    private Sketch march(Point goal) {
        ActiveGroup body = held.legal().steady(held.group());
        List<Point> way = body.way(goal);
        String whole = Words.inches(new Inches(Passability.length(way)));
        FigureId first = body.sample().id();
        Sketch sketch = sketch(
                List.of(GroupOrder.Move.to(goal)),
                "Move here",
                end -> List.of(
                        Mark.line(Mark.Style.LATER, first, way),
                        Mark.line(Mark.Style.PATH, first, Passability.cut(way, covered(way, end)))));
        double now = sketch.marks().stream()
                .filter(it -> it.style() == Mark.Style.PATH)
                .mapToDouble(it -> Passability.length(it.points()))
                .sum();
        return sketch.actions().isEmpty()
                ? sketch
                : sketch.captioned(
                        Passability.length(way) - now < SNAP
                                ? whole
                                : Words.inches(new Inches(now)) + " now, of " + whole);
    }

    /** How far along the way the point nearest to {@code end} is. */
    private static double covered(List<Point> way, Point end) {
        return IntStream.rangeClosed(0, (int) Math.ceil(10 * Passability.length(way)))
                .mapToObj(tenths -> tenths / 10.0)
                .min(Comparator.comparingDouble(inches -> {
                    List<Point> part = Passability.cut(way, inches);
                    return part.get(part.size() - 1).distanceTo(end);
                }))
                .orElseThrow();
    }

    private Sketch sketch(List<GroupOrder> orders, String label, Function<Point, List<Mark>> route) {
        return held.given(orders)
                .either(
                        after -> {
                            Map<FigureId, Pose> then = after.poses(Preview.places(after.game(), after.side()));
                            List<Mark> marks = Stream.concat(
                                            route.apply(after.middle(then).at()).stream(),
                                            BattleMarks.ghosts(held.game(), then).stream())
                                    .toList();
                            return Sketch.of(held.name(), List.of(), marks)
                                    .captioned(label)
                                    .offering(List.of(held.action(label, "", orders)), List.of())
                                    .onRelease();
                        },
                        why -> Sketch.refusing(
                                held.name(),
                                Markup.plain(
                                        BattleRefusalText.reason(held.game().battle(), why))));
    }

    private Pose ordered() {
        return held.middle(held.poses(Preview.places(held.game(), held.side())));
    }

    private static Point within(Shape.Rect bounds, Point point) {
        return new Point(
                Math.max(bounds.west(), Math.min(bounds.east(), point.x())),
                Math.max(bounds.south(), Math.min(bounds.north(), point.y())));
    }
}
