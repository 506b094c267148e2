package montjoy.engine.swordplay.phases;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordSituation;
import org.jspecify.annotations.Nullable;

/** The legal answers to a decision. Buttons, autocomplete and the computer all draw on it. */
public final class LegalActions implements SwordDecision.Visitor<List<SwordAction>> {

    /** A figure that is hemmed in can close on nobody, and would otherwise try every enemy on the table. */
    private static final int MOST_CLOSINGS_TRIED = 24;

    /** A legal activation, and what it would mean. */
    public record Option(SwordAction action, PlannedActivation plan) {}

    private final Planner planner;
    private final Fight fight;

    public LegalActions(Fight fight) {
        this(new Planner(fight));
    }

    public LegalActions(Planner planner) {
        this.planner = planner;
        fight = planner.fight();
    }

    /** Nearest target first. A leap is listed apart where it adds a jump or a swing to the safest way in. */
    public Stream<Option> attacks(FigureId figure) {
        return attacks(figure, Integer.MAX_VALUE);
    }

    /** The same, trying only so many of the nearest enemies. */
    public Stream<Option> attacks(FigureId figure, int enemies) {
        return fight.situation().enemiesInReach(figure).limit(enemies).flatMap(enemy -> attacksOn(figure, enemy.id()));
    }

    /** The safest attack on one enemy, and then a leap or a swing if there is one. */
    public Stream<Option> attacksOn(FigureId figure, FigureId enemy) {
        return legal(new SwordAction.Attack(figure, enemy, false))
                .flatMap(plain -> Stream.concat(Stream.of(plain), leap(plain, enemy)));
    }

    /** Moves towards each of the nearer enemies, nearest first. */
    public Stream<Option> closings(FigureId figure) {
        return closings(figure, MOST_CLOSINGS_TRIED);
    }

    /** The same, trying only so many of the nearest enemies. */
    public Stream<Option> closings(FigureId figure, int enemies) {
        return moves(
                figure,
                fight.situation()
                        .enemiesByDistance(figure)
                        .limit(enemies)
                        .map(enemy -> new Destination.Figure(enemy.id())));
    }

    public Stream<Option> landmarks(FigureId figure) {
        return moves(figure, fight.situation().landmarks().stream().map(Destination.Landmark::new));
    }

    /** A move in each direction: of that distance, or with none, as far as it can. */
    public Stream<Option> steps(FigureId figure, @Nullable Inches distance) {
        return moves(
                figure, Arrays.stream(Compass.values()).map(direction -> new Destination.Step(direction, distance)));
    }

    public Stream<Option> legal(SwordAction action) {
        return planner.plan(action).accepted().map(plan -> new Option(action, plan)).stream();
    }

    @Override
    public List<SwordAction> whoNext(SwordDecision.WhoNext decision) {
        return decision.figures().stream()
                .<SwordAction>map(SwordAction.GoNext::new)
                .toList();
    }

    @Override
    public List<SwordAction> activation(SwordDecision.Activation decision) {
        FigureId figure = decision.figure();
        return Stream.of(
                        attacks(figure),
                        legal(new SwordAction.Hold(figure)),
                        closings(figure).limit(3),
                        landmarks(figure),
                        steps(figure, null))
                .flatMap(options -> options.map(Option::action))
                .toList();
    }

    @Override
    public List<SwordAction> swap(SwordDecision.Swap decision) {
        return List.of(new SwordAction.Swap(decision.figure(), false), new SwordAction.Swap(decision.figure(), true));
    }

    /** The clearest line back, then straight back if that is another, then each compass direction that is backwards enough. */
    @Override
    public List<SwordAction> push(SwordDecision.Push decision) {
        SwordSituation situation = fight.situation();
        Bearing away = situation.away(decision.loser(), decision.figure());
        Bearing clearest = PushBack.clearest(situation, decision);
        return Stream.concat(
                        Stream.of(clearest, away).distinct(),
                        Arrays.stream(Compass.values())
                                .map(Compass::bearing)
                                .filter(bearing -> bearing.angleTo(away) > 1
                                        && bearing.angleTo(clearest) > 1
                                        && PushBack.backwards(situation, decision.figure(), decision.loser(), bearing)))
                .<SwordAction>map(bearing -> new SwordAction.Push(decision.figure(), bearing))
                .toList();
    }

    @Override
    public List<SwordAction> followUp(SwordDecision.FollowUp decision) {
        return List.of(
                new SwordAction.FollowUp(decision.figure(), true), new SwordAction.FollowUp(decision.figure(), false));
    }

    @Override
    public List<SwordAction> flight(SwordDecision.Flight decision) {
        return List.of(new SwordAction.Hold(decision.figure()));
    }

    private Stream<Option> leap(Option plain, FigureId target) {
        Route safest = plain.plan().route();
        if (safest == null || plain.plan().swings()) {
            return Stream.empty();
        }
        return legal(new SwordAction.Attack(plain.action().figure(), target, true))
                .filter(leap -> !safest.leaps() || leap.plan().swings());
    }

    private Stream<Option> moves(FigureId figure, Stream<Destination> destinations) {
        return destinations.flatMap(destination -> legal(new SwordAction.Move(figure, destination)));
    }
}
