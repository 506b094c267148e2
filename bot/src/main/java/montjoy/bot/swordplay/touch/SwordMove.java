package montjoy.bot.swordplay.touch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.board.Action;
import montjoy.bot.board.Mark;
import montjoy.bot.board.Sketch;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.OrderOption;
import montjoy.bot.swordplay.narrate.SwordWords;
import montjoy.bot.swordplay.orders.SwordMapCodec;
import montjoy.bot.swordplay.orders.SwordMapOrders;
import montjoy.bot.swordplay.orders.SwordOptions;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordSituation;
import montjoy.engine.swordplay.phases.LegalActions;
import montjoy.engine.swordplay.phases.PlannedActivation;
import montjoy.engine.swordplay.phases.PushBack;
import montjoy.engine.swordplay.play.PostalPlans;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;

/** What a tap or a drag would make one swordsman do, with the route, the rolls on it and the odds. */
record SwordMove(SwordGame game, FigureId figure) {
    /** How many inches a finger may miss a landmark by. */
    private static final double NEAR = 0.5;

    static Action action(OrderOption option) {
        return new Action(option.label(), option.detail(), option.code());
    }

    /** To the spot if it is within a move; failing that to any landmark there; and otherwise as far towards it as the figure can go. */
    Sketch to(Point spot) {
        SwordAction towards = new SwordAction.Move(figure, new Destination.Towards(spot));
        List<Piece> there = ((MeasuredArena) game.fight().ground())
                .table().landmarks().stream()
                        .filter(it -> it.outline().nearerThan(NEAR, spot))
                        .map(Terrain.Feature::piece)
                        .toList();
        Stream<SwordAction> landmarks = there.stream()
                .filter(it -> !it.standable())
                .map(it -> new SwordAction.Move(figure, new Destination.Landmark(requireNonNull(it.name()))));
        List<LegalActions.Option> swings = there.stream().anyMatch(it -> it.kind() == Piece.Kind.SWING)
                ? new LegalActions(fight())
                        .attacks(figure)
                        .filter(it -> it.plan().swings())
                        .toList()
                : List.of();
        return Stream.of(
                        Stream.<SwordAction>of(new SwordAction.Move(figure, new Destination.Spot(spot))),
                        landmarks,
                        Stream.of(towards))
                .flatMap(it -> it)
                .map(it -> legal(it).findFirst())
                .flatMap(Optional::stream)
                .findFirst()
                .map(it -> sketch(
                        name(),
                        List.of(),
                        Stream.concat(swings.stream(), Stream.of(it)).toList()))
                .orElseGet(() -> refusal(name(), towards));
    }

    Sketch attack(Fighter enemy, List<String> about) {
        String title = name() + " → " + enemy.name();
        SwordAction attack = new SwordAction.Attack(figure, enemy.id(), false);
        List<LegalActions.Option> attacks =
                new LegalActions(fight()).attacksOn(figure, enemy.id()).toList();
        List<LegalActions.Option> ways = attacks.isEmpty()
                ? legal(new SwordAction.Move(figure, new Destination.Figure(enemy.id())))
                        .toList()
                : attacks;
        if (attacks.isEmpty() && game.sealsOrders()) {
            Action plan = new Action("Attack " + enemy.name(), "closes the distance if out of reach", code(attack));
            return Sketch.of(title, about, marks(attack))
                    .captioned(plan.label())
                    .offering(List.of(plan), List.of());
        }
        return ways.isEmpty() ? refusal(title, attack) : sketch(title, about, ways);
    }

    /** The push that is nearest to the finger's direction. Here {@code figure} is the loser. */
    Sketch push(SwordDecision.Push asked, Point finger) {
        SwordSituation situation = game.fight().situation();
        Bearing wanted = place(figure).bearingTo(finger);
        Bearing way = Collections.min(
                PushBack.directions(situation, asked.figure(), figure), Comparator.comparingDouble(wanted::angleTo));
        Route route = situation.push(figure, way, asked.push());
        OrderOption option = new SwordOptions(game).of(new SwordAction.Push(asked.figure(), way));
        return Sketch.of(name(), List.of(), marks(route))
                .captioned(option.detail())
                .offering(List.of(new Action("Push this way", option.detail(), option.code())), List.of())
                .onRelease();
    }

    /** A sealed plan, as an arrow. */
    List<Mark> marks(SwordAction plan) {
        return plan instanceof SwordAction.Attack attack
                        && game.fight().fighter(attack.target()).inAction()
                ? List.of(Mark.line(Mark.Style.CHARGE, figure, List.of(place(figure), place(attack.target()))))
                : legal(plan)
                        .flatMap(it -> Stream.ofNullable(it.plan().route()))
                        .flatMap(it -> marks(it).stream())
                        .toList();
    }

    private Sketch sketch(String title, List<String> about, List<LegalActions.Option> ways) {
        SwordOptions options = new SwordOptions(game.with(fight()));
        PlannedActivation plan = ways.get(0).plan();
        Route route = plan.route();
        FigureId target = plan.target();
        List<Mark> marks = new ArrayList<>(route == null ? List.of() : marks(route));
        if (target != null) {
            marks.add(Mark.line(
                    Mark.Style.CHARGE, figure, List.of(route == null ? place(figure) : route.end(), place(target))));
        }
        List<Action> actions =
                ways.stream().map(options::byName).map(SwordMove::action).toList();
        return Sketch.of(title, about, marks).captioned(actions.get(0).detail()).offering(actions, List.of());
    }

    private List<Mark> marks(Route route) {
        List<Mark> marks = new ArrayList<>(
                List.of(Mark.line(Mark.Style.PATH, figure, route.path()), Mark.ghost(figure, route.end(), null)));
        for (Crossing crossing : route.crossings()) {
            marks.add(Mark.spot(
                    Mark.Style.HAZARD,
                    route.endingIn(crossing).end(),
                    game.fight().tables().obstacleNeeds() + "+ to "
                            + Markup.plain(SwordWords.crossing(crossing.kind(), crossing.what()))));
        }
        return marks;
    }

    private Sketch refusal(String title, SwordAction action) {
        return Sketch.refusing(
                title,
                PlannedActivation.of(fight(), action)
                        .either(plan -> "", why -> Markup.plain(new SwordMapOrders(game).reason(why))));
    }

    private Stream<LegalActions.Option> legal(SwordAction... actions) {
        return Stream.of(actions).flatMap(new LegalActions(fight())::legal);
    }

    private String code(SwordAction action) {
        return new SwordMapCodec(game).write(SwordOrder.Act.of(action));
    }

    private Fight fight() {
        return PostalPlans.hoped(game.fight(), figure);
    }

    private Point place(FigureId id) {
        return ((MeasuredArena) game.fight().ground()).at(id);
    }

    private String name() {
        return game.fight().fighter(figure).name();
    }
}
