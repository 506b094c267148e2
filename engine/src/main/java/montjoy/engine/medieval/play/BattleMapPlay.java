package montjoy.engine.medieval.play;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Decision;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleAction;
import montjoy.engine.medieval.model.BattleDecision;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.phases.BattleSequence;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.outcome.Outcome;

/** Runs a battle by sheets: it collects instructions until every side is ready, then plays on to the next wait. */
public final class BattleMapPlay {
    public static final BattleMapPlay RULES = new BattleMapPlay();

    private BattleMapPlay() {}

    public Transition<BattleGame> begin(BattleGame setUp, Dice dice) {
        return BattleSequence.begin(setUp.battle(), dice)
                .map(battle -> setUp.with(battle)
                        .with(new Wait(
                                1,
                                Wait.Kind.DEPLOY,
                                battle.soldiers().stream()
                                        .filter(Soldier::standing)
                                        .map(Soldier::id)
                                        .toList(),
                                List.of())));
    }

    public List<Decision> waiting(BattleGame game) {
        WorkingRoster roster = new WorkingRoster(game.battle().soldiers());
        return game.sides().stream()
                .<Decision>map(side -> new BattleDecision(
                        side,
                        game.awaited().stream()
                                .filter(id -> roster.get(id).side().equals(side))
                                .toList()))
                .filter(decision -> !decision.figures().isEmpty())
                .toList();
    }

    public Outcome<Transition<BattleGame>> answer(BattleGame game, BattleOrder instruction, Dice dice) {
        if (game.awaited().isEmpty()) {
            return OrderRefusal.to("", OrderRefusal.Fault.NOT_IN_PLAY);
        }
        return instruction
                .accept(new SheetEditor(game))
                .map(next -> next.awaited().isEmpty() ? playOn(reveal(next), dice) : Transition.at(next));
    }

    /** Every side is ready: the drafts take effect, and new groups get their names on the table. */
    private static BattleGame reveal(BattleGame game) {
        WorkingRoster roster = new WorkingRoster(game.battle().soldiers());
        for (Sheet sheet : game.sheets()) {
            sheet.groups()
                    .forEach(group ->
                            group.figures().forEach(id -> roster.change(id, soldier -> soldier.in(group.name()))));
        }
        return game.with(game.battle().with(List.copyOf(roster.all()))).enforcing(group -> group);
    }

    private static Transition<BattleGame> playOn(BattleGame ready, Dice dice) {
        List<Event> events = new ArrayList<>();
        BattleGame game = ready;
        StopPoints stopPoints = new StopPoints(ready);
        WorkingBattle working = new WorkingBattle(game.battle());
        while (true) {
            Step step = game.step();
            int turn = game.turn();
            List<BattleAction> actions = new ArrayList<>();
            for (BattleDecision decision : game.battle().moment().waiting()) {
                actions.add(new OrderInterpreter(working, game.sheet(decision.side())).answer(decision));
            }
            Transition<Battle> played =
                    BattleSequence.answer(working, actions, dice).orElseThrow();
            events.addAll(played.events());
            game = tidy(
                    game.with(played.state()),
                    step,
                    actions,
                    played.state().moment().turn() > turn);
            if (game.verdict().isPresent()) {
                return new Transition<>(game, events);
            }
            working = new WorkingBattle(game.battle());
            Optional<Wait> wait = stopPoints.before(game, working);
            if (wait.isPresent()) {
                return new Transition<>(game.with(wait.get()), events);
            }
        }
    }

    /** Clears from the sheets what has been carried out, and notes who has rallied and now holds. */
    private static BattleGame tidy(BattleGame game, Step done, List<BattleAction> actions, boolean newTurn) {
        Set<FigureId> acted = actions.stream()
                .flatMap(action -> action.deeds().keySet().stream())
                .collect(toSet());
        Set<FigureId> rallied = done == Step.RALLY ? acted : Set.of();
        return game.enforcing(group -> {
            GroupOrders orders = newTurn ? group.orders().nextTurn() : group.orders();
            if (done.compareTo(Step.MOVE) <= 0
                    && orders.reform()
                    && group.figures().stream().anyMatch(acted::contains)) {
                orders = orders.dressed();
            }
            Point via = orders.move().via();
            if (done == Step.MOVE && via != null && atWaypoint(game, group, via)) {
                orders = orders.marching(orders.move().by(null), orders.face(), orders.reform());
            }
            Group next = group.with(
                    done == Step.DEPLOY && orders.move().kind() != GroupOrder.Move.Kind.LINE
                            ? GroupOrder.Move.HOLD.applyTo(orders)
                            : orders);
            return orders.now(GroupOrder.Habit.Topic.AFTER_RALLY) == GroupOrder.Habit.HOLD_AFTER_RALLY
                            && !rallied.isEmpty()
                    ? next.resting(
                            group.figures().stream().filter(rallied::contains).toList())
                    : next;
        });
    }

    private static boolean atWaypoint(BattleGame game, Group group, Point via) {
        WorkingBattle working = new WorkingBattle(game.battle());
        List<Soldier> steady = group.standing(working.roster()).stream()
                .filter(Soldier::obedient)
                .toList();
        return !steady.isEmpty() && MovePlanner.atWaypoint(new ActiveGroup(working, group, steady), via);
    }
}
