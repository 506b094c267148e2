package montjoy.engine.swordplay.play;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordSituation;
import montjoy.engine.swordplay.phases.LegalActions;
import montjoy.engine.swordplay.phases.Planner;
import org.jspecify.annotations.Nullable;

/** Plain ways to spend one figure's activation. Whatever it gives is legal. */
public final class Tactics {
    /** A guard attacks enemies who come this close. */
    private static final Inches WATCH = new Inches(3);

    private final Planner planner;
    private final Fight fight;
    private final FigureId figure;

    public Tactics(Fight fight, FigureId figure) {
        this(new Planner(fight), figure);
    }

    public Tactics(Planner planner, FigureId figure) {
        this.planner = planner;
        this.figure = figure;
        fight = planner.fight();
    }

    /** G4: stays where it is, and fights only if it must. */
    public SwordAction holdAndDefend() {
        return legal(new SwordAction.Hold(figure))
                .or(() -> attackFirst(enemy -> true))
                .orElseThrow();
    }

    /** Attacks the nearest enemy that it can reach, or else closes on the nearest. */
    public SwordAction attackNearest() {
        return attackFirst(enemy -> true)
                .or(() -> fight.situation()
                        .enemiesByDistance(figure)
                        .limit(fight.effort().closingsTried())
                        .flatMap(enemy -> goTo(new Destination.Figure(enemy.id())).stream())
                        .findFirst())
                .orElseGet(this::holdAndDefend);
    }

    /** Attacks the nearest enemy in reach that passes the test. */
    public Optional<SwordAction> attackFirst(Predicate<Fighter> wanted) {
        SwordSituation situation = fight.situation();
        // One who is pinned can attack only those that he touches, however many are nearer on another level.
        boolean pinned = fight.pinned(figure);
        return situation
                .enemiesInReach(figure)
                .filter(enemy -> wanted.test(enemy) && (!pinned || situation.touching(figure, enemy.id())))
                .limit(fight.effort().attacksTried())
                .flatMap(enemy -> legal(new SwordAction.Attack(figure, enemy.id(), false)).stream())
                .findFirst();
    }

    /** Attacks or closes on the target, cutting through whoever bars the way. It is empty once he is out. */
    public Optional<SwordAction> hunt(FigureId target) {
        if (!fight.fighter(target).inAction()) {
            return Optional.empty();
        }
        return legal(new SwordAction.Attack(figure, target, false))
                .or(() -> goTo(new Destination.Figure(target)))
                .or(() -> Optional.of(attackFirst(enemy -> true).orElseGet(this::holdAndDefend)));
    }

    public SwordAction guard(@Nullable Destination spot) {
        Optional<LegalActions.Option> back = spot == null
                ? Optional.empty()
                : new LegalActions(planner).legal(headingFor(spot)).findFirst();
        boolean atPost = back.map(
                        option -> requireNonNull(option.plan().route()).length().within(WATCH))
                .orElse(true);
        return attackFirst(enemy ->
                        atPost && fight.situation().gap(figure, enemy.id()).within(WATCH))
                .or(() -> back.map(LegalActions.Option::action))
                .orElseGet(this::holdAndDefend);
    }

    /** A move that ends on that piece and touching the target, which is an attack on him from there (SA5). */
    public Optional<SwordAction> attackFrom(Terrain.Feature place, FigureId target) {
        MeasuredArena map = (MeasuredArena) fight.ground();
        Point enemy = map.positions().get(target);
        return Stream.ofNullable(enemy)
                .flatMap(at -> at
                        .ring(
                                at.bearingTo(map.at(figure)),
                                15,
                                fight.tables().base().value() + Inches.TOUCHING.value() / 2)
                        .stream())
                .filter(place.outline()::contains)
                .<SwordAction>map(spot -> new SwordAction.Move(figure, new Destination.Spot(spot)))
                .filter(move -> planner.plan(move)
                        .accepted()
                        .filter(plan -> target.equals(plan.target()))
                        .isPresent())
                .findFirst();
    }

    public Optional<SwordAction> goTo(Destination destination) {
        return legal(headingFor(destination));
    }

    public Optional<SwordAction> legal(SwordAction action) {
        return planner.plan(action).accepted().map(plan -> action);
    }

    /** A move to an exact spot is refused if it is too far or taken, but a duty should get as near as it can. */
    private SwordAction headingFor(Destination destination) {
        return new SwordAction.Move(
                figure,
                destination instanceof Destination.Spot spot ? new Destination.Towards(spot.point()) : destination);
    }
}
