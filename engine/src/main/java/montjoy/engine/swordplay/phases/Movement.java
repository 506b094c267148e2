package montjoy.engine.swordplay.phases;

import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.tables.Attempt;
import org.jspecify.annotations.Nullable;

/** S8-S10, SA6, SA7: going along a route, with one die for each thing crossed. */
final class Movement {
    private Movement() {}

    static void walk(WorkingFight play, FigureId figure, Route route, @Nullable Destination to) {
        travel(play, figure, route, SwordEvent.Manner.WALK, to, false);
    }

    static void push(WorkingFight play, FigureId figure, Route route, Inches fullDistance) {
        travel(play, figure, route, SwordEvent.Manner.PUSHED, null, !fullDistance.within(route.length()));
    }

    /** Into contact with an enemy. Returns whether the figure got there without falling. */
    static boolean close(WorkingFight play, FigureId figure, FigureId enemy, Route route, SwordEvent.Manner manner) {
        boolean arrived = travel(play, figure, route, manner);
        if (arrived) {
            play.become(play.fight().with(play.fight().ground().engaged(figure, enemy)));
        }
        return arrived;
    }

    /** One die for one obstacle. Returns whether the figure kept its feet. */
    static boolean cross(WorkingFight play, FigureId figure, Crossing crossing) {
        Attempt attempt = play.tables()
                .obstacle(
                        play.dice(figure, Throw.Purpose.OBSTACLE, play.tables().obstacleNeeds()));
        play.tell(new SwordEvent.TriedToCross(figure, crossing.kind(), crossing.what(), attempt));
        if (!attempt.passed()) {
            play.change(figure, Fighter::fallen);
        }
        return attempt.passed();
    }

    /** Returns whether the figure got there without falling. */
    static boolean travel(WorkingFight play, FigureId figure, Route route, SwordEvent.Manner manner) {
        return travel(play, figure, route, manner, null, false);
    }

    private static boolean travel(
            WorkingFight play,
            FigureId figure,
            Route route,
            SwordEvent.Manner manner,
            @Nullable Destination to,
            boolean blocked) {
        Route travelled = route;
        boolean fell = false;
        for (Crossing crossing : route.crossings()) {
            if (!cross(play, figure, crossing)) {
                travelled = route.endingIn(crossing);
                fell = true;
                break;
            }
        }
        play.become(play.fight().with(play.fight().ground().moved(figure, travelled)));
        play.tell(new SwordEvent.Moved(figure, manner, travelled.path(), travelled.length(), to, blocked && !fell));
        return !fell;
    }
}
