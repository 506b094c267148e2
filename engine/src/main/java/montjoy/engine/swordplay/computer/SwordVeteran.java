package montjoy.engine.swordplay.computer;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.stream.Stream;
import montjoy.engine.game.ArgMax;
import montjoy.engine.game.Decision;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordSituation;
import montjoy.engine.swordplay.phases.LegalActions;
import montjoy.engine.swordplay.phases.PlannedActivation;
import montjoy.engine.swordplay.phases.Planner;
import montjoy.engine.swordplay.phases.PushBack;
import montjoy.engine.swordplay.phases.SwordVictory;
import montjoy.engine.swordplay.play.HoldAndDefend;
import montjoy.engine.swordplay.play.Tactics;

/**
 * Weighs each choice by the exact odds of the exchanges that it leads to, its own and the enemy's answers. It is given
 * no dice and no orders, only the table.
 */
public final class SwordVeteran implements PlanningPolicy {
    private static final int MOST_ATTACKS = 8;
    private static final Inches SHUFFLE = new Inches(1.5);
    /** In wounds: what a chance of a fall costs. */
    private static final double RISK_OF_A_FALL = 0.03;
    /** In wounds: the worth of doing what the objective asks. */
    private static final double DUTY = 0.6;
    /** The same, for going after an enemy who is to be defeated. The wounds that he takes count extra already. */
    private static final double HUNT = 0.27;

    /** In wounds: what a side that is not ahead will pay to bring on a fight. */
    private static final double URGE = 0.1;

    /** In wounds: how bad a place must be before he thinks of giving ground. */
    private static final double PERIL = 0.35;

    /** In wounds: the cost of each inch further from his nearest friend. */
    private static final double STRAYING = 0.01;

    /** In wounds: what it will pay to attack by a swing. */
    private static final double PANACHE = 0.45;

    private static final double MOST_OF_THE_WAY = 0.75;

    @Override
    public SwordAction answer(Planner planner, Decision decision) {
        Fight fight = planner.fight();
        if (fight.effort().enemiesWeighed() == 0) {
            return new SwordRecruit().answer(planner, decision);
        }
        if (decision instanceof SwordDecision.Activation activation) {
            return activate(planner, activation);
        }
        if (decision instanceof SwordDecision.FollowUp follow) {
            Fighter self = fight.fighter(follow.figure());
            Fighter loser = fight.fighter(follow.loser());
            boolean stays = runs(fight, self)
                    || held(fight, self.side())
                            .filter(post -> fight.situation().at(self.id(), post)
                                    && !fight.situation().at(loser.id(), post))
                            .isPresent();
            return new SwordAction.FollowUp(
                    self.id(), runs(fight, loser) || (!stays && ExchangeValues.edge(fight, self, loser) > 0));
        }
        if (decision instanceof SwordDecision.Swap swap
                && fight.fighter(swap.loser()).inAction()) {
            SwordDecision.Push push = new SwordDecision.Push(swap.figure(), swap.loser(), swap.push());
            return new SwordAction.Swap(
                    swap.figure(),
                    pushing(fight.with(fight.ground().swapped(swap.figure(), swap.loser())), push)
                            > pushing(fight, push) + URGE);
        }
        if (decision instanceof SwordDecision.Push push
                && fight.fighter(push.loser()).inAction()) {
            return ArgMax.of(ways(fight, push), way -> pushed(fight, push, way));
        }
        return new HoldAndDefend().answer(fight, decision);
    }

    private SwordAction activate(Planner planner, SwordDecision.Activation activation) {
        Fight fight = planner.fight();
        FigureId figure = activation.figure();
        if (runs(fight, fight.fighter(figure))) {
            // No wound that he could give is worth a turn's delay.
            return new SwordRecruit().answer(planner, activation);
        }
        LegalActions choices = new LegalActions(planner);
        PositionScore prospects = new PositionScore(figure);
        Optional<SwordAction> duty = duty(planner, activation);
        SwordAction plain = duty.orElseGet(() -> new SwordRecruit().answer(planner, activation));
        double bonus = duty.isPresent()
                ? (fight.sides().stream().anyMatch(side -> side.objective() instanceof Objective.Reach)
                                || held(fight, fight.fighter(figure).side()).isPresent()
                        ? DUTY
                        : HUNT)
                : ahead(fight, figure) ? 0 : URGE;
        double staying = prospects.in(fight);
        Stream<LegalActions.Option> options = Stream.of(
                        choices.legal(plain),
                        choices.legal(new SwordAction.Hold(figure)),
                        choices.attacks(figure, fight.effort().attacksTried()).limit(MOST_ATTACKS),
                        choices.closings(figure, fight.effort().closingsTried())
                                .limit(2)
                                .filter(SwordVeteran::goesSomewhere),
                        heights(fight, choices, figure),
                        staying < -PERIL ? choices.steps(figure, null) : Stream.<LegalActions.Option>empty())
                .flatMap(it -> it);
        return ArgMax.of(
                        options,
                        option -> worth(fight, option.plan(), prospects, staying)
                                + (option.action().equals(plain)
                                                || sameBlow(option.action(), plain)
                                                || keepsPost(fight, option.plan())
                                        ? bonus
                                        : 0))
                .action();
    }

    /** What its side's objective asks of the figure, or else stopping an enemy who need only get somewhere to win. */
    private static Optional<SwordAction> duty(Planner planner, SwordDecision.Activation activation) {
        Fight fight = planner.fight();
        Fighter self = fight.fighter(activation.figure());
        Objective objective = fight.side(self.side()).objective();

        if (objective != null && !(objective instanceof Objective.Survive)) {
            return Optional.of(new SwordRecruit().answer(planner, activation));
        }
        if (fight.sides().stream().noneMatch(side -> side.objective() instanceof Objective.Reach)) {
            return Optional.empty();
        }
        return fight.situation()
                .enemiesByDistance(self.id())
                .filter(enemy -> runs(fight, enemy))
                .findFirst()
                .flatMap(runner -> new Tactics(planner, self.id()).hunt(runner.id()));
    }

    /** A leap at an enemy does whatever duty a plain attack on him would. */
    private static boolean sameBlow(SwordAction one, SwordAction other) {
        return one instanceof SwordAction.Attack first
                && other instanceof SwordAction.Attack second
                && first.target().equals(second.target());
    }

    private static boolean runs(Fight fight, Fighter fighter) {
        return fight.side(fighter.side()).objective() instanceof Objective.Reach reach && reach.concerns(fighter);
    }

    private static double worth(Fight fight, PlannedActivation plan, PositionScore prospects, double staying) {
        Route route = plan.route();
        FigureId target = plan.target();
        Fighter self = fight.fighter(plan.figure());
        Fight there = route == null ? fight : fight.with(fight.ground().moved(self.id(), route));
        double gain = (route == null ? 0 : prospects.in(there) - staying) - RISK_OF_A_FALL * plan.rolls();
        if (target == null) {
            return gain - (route == null ? 0 : STRAYING * (apart(there, self) - apart(fight, self)));
        }
        double blow = ExchangeValues.edge(
                there,
                self,
                there.stance(self.id(), target, route != null && route.leaps()),
                fight.fighter(target),
                there.stance(target, self.id(), false));
        // Most exchanges part the two, so the blow itself stands in for some of the contact's worth.
        return route == null
                ? blow
                : PositionScore.nerve(fight, self) * (gain + 0.3 * blow) + (plan.swings() ? PANACHE : 0);
    }

    /** A shuffle of an inch or so gains a little on paper, and looks like dithering. */
    private static boolean goesSomewhere(LegalActions.Option move) {
        return !requireNonNull(move.plan().route()).length().within(SHUFFLE);
    }

    /** The gap to his nearest friend, if he has one. */
    private static double apart(Fight fight, Fighter self) {
        return fight.roster().inAction().stream()
                .filter(it -> it.side().equals(self.side()) && !it.id().equals(self.id()))
                .mapToDouble(
                        friend -> fight.situation().gap(self.id(), friend.id()).value())
                .min()
                .orElse(0);
    }

    /** Moves on to raised ground that is within one move. */
    private static Stream<LegalActions.Option> heights(Fight fight, LegalActions choices, FigureId figure) {
        if (!(fight.ground() instanceof MeasuredArena board)) {
            return Stream.empty();
        }
        Point at = requireNonNull(board.positions().get(figure));
        return board.table().landmarks().stream()
                .filter(it -> board.table().heightAt(it.outline().centre())
                                > board.table().heightAt(at)
                        && at.distanceTo(it.outline().centre())
                                <= 1.5 * fight.tables().move().value())
                .limit(2)
                .flatMap(it -> choices.legal(new SwordAction.Move(
                        figure,
                        new Destination.Landmark(requireNonNull(it.piece().name())))));
    }

    /** The place that the side is to hold. */
    private static Optional<String> held(Fight fight, SideId side) {
        return fight.side(side).objective() instanceof Objective.Hold hold
                ? Optional.of(hold.landmark())
                : Optional.empty();
    }

    private static boolean keepsPost(Fight fight, PlannedActivation plan) {
        Route route = plan.route();
        return holds(route == null ? fight : fight.with(fight.ground().moved(plan.figure(), route)), plan.figure());
    }

    private static boolean holds(Fight fight, FigureId figure) {
        return held(fight, fight.fighter(figure).side())
                .filter(post -> fight.situation().at(figure, post))
                .isPresent();
    }

    /** What the best push is worth, with the place that it leaves the winner in. */
    private static double pushing(Fight fight, SwordDecision.Push push) {
        return ways(fight, push)
                        .mapToDouble(way -> pushed(fight, push, way))
                        .max()
                        .orElseThrow()
                + (holds(fight, push.figure()) ? DUTY : 0)
                + progress(fight, push.figure());
    }

    /** SA52: the pushes that go most of the way that any can, and those that put a free man's back to a wall. */
    private static Stream<SwordAction> ways(Fight fight, SwordDecision.Push push) {
        SwordSituation situation = fight.situation();
        double clear = situation
                .push(push.loser(), PushBack.clearest(situation, push), push.push())
                .length()
                .value();
        return new LegalActions(fight).push(push).stream().filter(way -> {
            Route route = situation.push(push.loser(), ((SwordAction.Push) way).bearing(), push.push());
            return route.length().value() >= MOST_OF_THE_WAY * clear
                    || (!route.goesNowhere()
                            && fight.with(fight.ground().moved(push.loser(), route))
                                    .situation()
                                    .restricted(push.loser(), push.figure()));
        });
    }

    /** Best is where the loser is cornered, in reach of those who would beat him, and away from his objective. */
    private static double pushed(Fight fight, SwordDecision.Push push, SwordAction way) {
        Route route = fight.situation().push(push.loser(), ((SwordAction.Push) way).bearing(), push.push());
        Fight after = fight.with(fight.ground().moved(push.loser(), route));
        return RISK_OF_A_FALL * route.crossings().size()
                - new PositionScore(push.loser()).in(after)
                - (holds(after, push.loser()) ? DUTY : 0)
                - progress(after, push.loser());
    }

    /** For a runner, more the nearer he is to his goal. */
    private static double progress(Fight fight, FigureId figure) {
        Fighter fighter = fight.fighter(figure);
        if (runs(fight, fighter)
                && fight.side(fighter.side()).objective() instanceof Objective.Reach reach
                && fight.ground() instanceof MeasuredArena board) {
            return -DUTY
                    / fight.tables().move().value()
                    * requireNonNull(board.positions().get(figure))
                            .distanceTo(board.table()
                                    .landmark(reach.landmark())
                                    .orElseThrow()
                                    .outline()
                                    .centre());
        }
        return 0;
    }

    private static boolean ahead(Fight fight, FigureId figure) {
        Verdict verdict = SwordVictory.stop(fight, true).state().verdict();
        return verdict != null && fight.fighter(figure).side().equals(verdict.winner());
    }
}
