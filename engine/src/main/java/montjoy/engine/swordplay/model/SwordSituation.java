package montjoy.engine.swordplay.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.outcome.Outcome;

/** All that the sequence of play may know about the table. */
public interface SwordSituation {

    /** False on the players' own table, where they must be asked before every exchange, and push the figures themselves. */
    default boolean measured() {
        return true;
    }

    /** S25, where the players say so. On a map it comes from the attacker's route. */
    default boolean impetus(FigureId figure) {
        return false;
    }

    /** SA20, SA36, SA40: the enemies in action that the figure is engaged with. */
    List<Fighter> enemiesTouching(FigureId figure);

    default boolean touching(FigureId figure, FigureId enemy) {
        return enemiesTouching(figure).stream().anyMatch(fighter -> fighter.id().equals(enemy));
    }

    /** Nearest first. On a map the further ones are not looked for until they are needed. */
    Stream<Fighter> enemiesByDistance(FigureId figure);

    /** Nearest first, those that the figure could attack this turn if nothing were in the way. */
    default Stream<Fighter> enemiesInReach(FigureId figure) {
        return enemiesByDistance(figure);
    }

    /** G1: from base edge to base edge. */
    Inches gap(FigureId one, FigureId other);

    /** SA36. */
    boolean above(FigureId figure, FigureId opponent);

    /** SA38. */
    boolean restricted(FigureId figure, FigureId opponent);

    /** Whether the figure is in or on a landmark, or touches one that cannot be stood on. */
    boolean at(FigureId figure, String landmark);

    /** The figures in action that are {@link #at} the landmark. */
    List<Fighter> figuresAt(String landmark);

    /** The named places that a figure can be sent to. */
    List<String> landmarks();

    /** A way into contact within one move; with {@code leap}, by a jump or a swing. */
    Optional<Route> approach(FigureId attacker, FigureId target, boolean leap);

    Outcome<Route> route(FigureId figure, Destination destination);

    /** SA51: the nearest place to that one at which a newcomer has room, and is not in contact. */
    default Optional<Point> roomNear(FigureId newcomer, Point wanted) {
        return Optional.of(wanted);
    }

    /** SA18. */
    Flight flight(FigureId figure);

    /** SA19: a flight may carry the figure off the table. */
    record Flight(Route route, boolean leavesTable) {}

    /** SA17: the step back, if it would break contact. */
    Optional<Route> giveWay(FigureId figure, FigureId attacker);

    /** SA35: whether the two are on one level with nothing between them. */
    boolean level(FigureId one, FigureId other);

    /** S32: the winner's step into the loser's place. */
    Route swap(FigureId winner, FigureId loser);

    /** SA30: the direction straight back from the winner. */
    Bearing away(FigureId loser, FigureId winner);

    /** SA31-SA33: how a push in that direction would go. */
    Route push(FigureId loser, Bearing bearing, Inches distance);
}
