package montjoy.engine.medieval.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Shape;
import montjoy.engine.medieval.tables.Arc;
import org.jspecify.annotations.Nullable;

/**
 * All that the sequence of play may know about the table, and every way in which it may move figures on it. It is a
 * working copy, like the {@link WorkingRoster} that it reads.
 */
public interface BattleSituation {

    /** The table as it now stands. */
    Battlefield field();

    /** The first figure, if any, that is outside its zone or on top of something (MA69). */
    Optional<FigureId> misplaced(Map<FigureId, FigureAction.Deploy> places);

    void deploy(Map<FigureId, FigureAction.Deploy> places);

    /** MA79: puts newcomers as near to those places as there is room, and says where that is. */
    List<BattleEvent.Placed> arrive(List<BattleEvent.Placed> places);

    /** MA77: takes the figure off the table if it is at that edge, and says whether it was. */
    boolean leaveBy(FigureId figure, Compass edge);

    /** MA75: whether the figure is in or touching the landmark. */
    boolean at(FigureId figure, String landmark);

    /** MA76: whether the figure is in its own deployment zone. */
    boolean home(FigureId figure);

    /** MA73: what a rider has halted at, if anything. */
    default Optional<String> barrierAt(FigureId figure) {
        return Optional.empty();
    }

    /** The enemies on their feet that touch the figure. */
    List<Soldier> enemiesTouching(FigureId figure);

    /** MA7. */
    default boolean locked(FigureId figure) {
        return enemiesTouching(figure).stream().anyMatch(Soldier::able);
    }

    /** Those of either side, standing or unconscious, within that distance. It leaves out the figure itself. */
    List<Soldier> near(FigureId figure, Inches distance);

    /** G1: from base edge to base edge. */
    Inches gap(FigureId one, FigureId other);

    /** MA10: the arc of {@code figure} in which {@code other} is. */
    Arc arc(FigureId figure, FigureId other);

    /** M25, MA38: every chain of touching friends. */
    List<List<FigureId>> units();

    /** Whether the march would leave the figure where it is. */
    boolean onlyTurns(FigureId figure, FigureAction.March march);

    void face(FigureId figure, Bearing facing);

    void face(FigureId figure, FigureId other);

    /** The way that each figure now faces, if it has turned since this was last asked. */
    default Map<FigureId, Bearing> newFacings() {
        return Map.of();
    }

    /** MA3-MA6, MA47, MA63, MA76: one speed band moves, all at once. Those {@code looters} who are carrying walk home. */
    Marched march(Map<FigureId, FigureAction.March> orders, List<FigureId> routers, Map<FigureId, Temptation> looters);

    /** M13, M16, MA22, MA27: one speed band charges, and its routers run again. */
    Marched charge(Map<FigureId, FigureAction.Charge> orders, Set<FigureId> allCharging, List<FigureId> routers);

    /** {@code offTable} are routers who left it; {@code slowed} are chargers who passed through friends. */
    record Marched(List<Track> tracks, List<FigureId> offTable, List<FigureId> slowed) {}

    /** MA30: those who can reach one of the chargers go round him. The dice settle who gets a spot that both sides want. */
    List<Track> lapRound(Map<FigureId, ChargeSide> lappers, Set<FigureId> chargers, Dice dice);

    /** MA11, MA16: the line of fire, unless terrain blocks it. */
    Optional<Sight> sight(FigureId shooter, FigureId target);

    record Sight(boolean cover, List<Point> line) {}

    /** Whether any enemy target within that distance, and in the front arc, passes the test. */
    boolean anyAhead(FigureId figure, Inches distance, Predicate<Soldier> test);

    /** MA58: away from the attackers, stopping at anything. */
    Track stagger(FigureId figure, List<FigureId> attackers);

    Retirement retirement(List<Beaten> beaten);

    /** A corpse's footprint, to loot. */
    @Nullable
    Shape footprint(FigureId figure);

    /** For each figure, the number of the nearest temptation that is in range, that it wants, and that it can get to (MA61). */
    Map<FigureId, Integer> nearestLoot(
            List<Soldier> figures, List<Temptation> temptations, BiPredicate<Soldier, Temptation> wants);

    boolean within(FigureId figure, Inches distance, Temptation temptation);

    /** Whether the players have already taken the figure's test in this phase, as they may on their own table. */
    default boolean hasTested(FigureId figure) {
        return false;
    }

    /** How many of the hits in hand the players say that they saved, if they threw for that themselves. */
    default @Nullable Integer statedSaves() {
        return null;
    }
}
