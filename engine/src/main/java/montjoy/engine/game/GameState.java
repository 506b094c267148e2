package montjoy.engine.game;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import montjoy.engine.dice.Dice;

/** The whole of one game under any rule set, as it is saved. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "rules")
public interface GameState {

    /** Throws an {@link IllegalArgumentException} if its parts disagree, as those of a damaged save may. */
    void checkWhole();

    String title();

    default boolean started() {
        return turn() > 0;
    }

    default boolean inPlay() {
        return started() && verdict().isEmpty();
    }

    /** 0 before the first turn. */
    int turn();

    /** Rises with every decision raised, so that an answer can say which one it is for. */
    int decisionNumber();

    List<SideId> sides();

    List<FigureStatus> figures();

    /** Only those, in the same order. */
    default List<FigureStatus> figures(Predicate<FigureId> wanted) {
        return figures().stream().filter(it -> wanted.test(it.id())).toList();
    }

    default Set<FigureId> figuresOf(SideId side) {
        return figures().stream()
                .filter(it -> it.side().equals(side))
                .map(FigureStatus::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The figures that can still take orders. */
    default Set<FigureId> inAction() {
        return figures().stream().map(FigureStatus::id).collect(toSet());
    }

    /** The sides that those figures are on. */
    default Set<SideId> sidesOf(Set<FigureId> figures) {
        return figures(figures::contains).stream()
                .map(FigureStatus::side)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The figures whose owners play is waiting for. */
    List<FigureId> awaited();

    Optional<Verdict> verdict();

    /** Tells the game which figures share a player: each inner list is one player's. */
    GameState withHands(List<List<FigureId>> hands);

    /** Whether the players move real figures, and say what a map would measure. */
    default boolean ownTable() {
        return false;
    }

    /** Whether one player's moving on ends the wait for everyone. */
    default boolean waitsAsOne() {
        return false;
    }

    Pace pace();

    /** The same game, with its present decision given that number, so that no older control answers it. */
    GameState renumbered(int decision);

    /** This state, which an undo has gone back to, with whatever it must know to tell of the steps that led to {@code later}. */
    default GameState remembering(GameState later) {
        return this;
    }

    /** The same game, carried on at another pace. */
    GameState at(Pace pace);

    /** Whether players write orders in secret, all at once, and then say that they are ready. */
    default boolean sealsOrders() {
        return false;
    }

    /** As if the side had written nothing during the present wait. */
    default GameState withoutSealedOrders(SideId side) {
        return this;
    }

    /** With the secret orders of another state of this game, in which the same sheet is being written. */
    default GameState withOrdersOf(GameState other) {
        return this;
    }

    /** With none of the side's secret orders, old or new. It is for when an opponent takes the side over. */
    default GameState withoutAnyOrders(SideId side) {
        return this;
    }

    Transition<GameState> begin(Dice dice);

    Transition<GameState> concede(SideId side);

    /** Ends the game now, with a winner on points if {@code scored}. */
    Transition<GameState> stop(boolean scored);
}
