package montjoy.engine.medieval.phases;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Transition;
import montjoy.engine.game.Verdict;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.ActionRefusal;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleAction;
import montjoy.engine.medieval.model.BattleDecision;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleTurnState;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.outcome.Outcome;

/** Simple Medieval Rules, by Mark Wheadon and Toby Shaw. M2: move, shoot, charge, fight, back off, rout, greed. */
public final class BattleSequence {
    private BattleSequence() {}

    /** Plays from the set-up to the first decisions. */
    public static Transition<Battle> begin(Battle setUp, Dice dice) {
        WorkingBattle working = new WorkingBattle(setUp);
        return ask(working) ? working.progress() : playOn(working, List.of(), dice, BattleSequence::ask);
    }

    /** M3: actions stay sealed until every side has answered. A refusal throws no dice, and none of the actions stands. */
    public static Outcome<Transition<Battle>> answer(Battle battle, List<BattleAction> actions, Dice dice) {
        return answer(new WorkingBattle(battle), actions, dice);
    }

    /** The same, on a working copy that has been read but not changed. It is used up. */
    public static Outcome<Transition<Battle>> answer(WorkingBattle working, List<BattleAction> actions, Dice dice) {
        BattleTurnState now = working.moment();
        List<BattleDecision> waiting = new ArrayList<>(now.waiting());
        for (BattleAction action : actions) {
            Optional<BattleDecision> decision = waiting.stream()
                    .filter(it -> it.side().equals(action.side()))
                    .findFirst();
            Optional<ActionRefusal> wrong = decision.isEmpty()
                    ? Optional.of(new ActionRefusal(ActionRefusal.Fault.NOT_WAITING, null))
                    : check(phase(now.step()), working, decision.get(), action);
            if (wrong.isPresent()) {
                return Outcome.refused(wrong.get());
            }
            waiting.remove(decision.orElseThrow());
        }
        List<BattleAction> sealed =
                Stream.concat(now.sealed().stream(), actions.stream()).toList();
        if (waiting.isEmpty()) {
            return Outcome.of(playOn(working, sealed, dice, BattleSequence::ask));
        }
        working.moveTo(new BattleTurnState(now.turn(), now.step(), now.band(), List.copyOf(waiting), sealed));
        return Outcome.of(working.progress());
    }

    /** Carries out the present step, and those after it with no deeds, until one at which play {@code stops}. */
    public static Transition<Battle> playOn(
            WorkingBattle working, List<BattleAction> answers, Dice dice, Predicate<WorkingBattle> stops) {
        List<BattleAction> actions = answers;
        do {
            BattleTurnState now = working.moment();
            carryOut(phase(now.step()), working, actions, dice);
            actions = List.of();
            if (now.step() == Step.GREED) {
                Optional<Verdict> verdict = BattleVictory.endTurn(working);
                if (verdict.isPresent()) {
                    Transition<Battle> last = working.progress();
                    return last.and(BattleVictory.end(last.state(), verdict.get()));
                }
            }
            working.moveTo(next(working, now));
        } while (!stops.test(working));
        return working.progress();
    }

    /** Raises the present step's decisions afresh, after an umpire has changed the table. */
    public static Battle askAgain(Battle battle) {
        WorkingBattle working = new WorkingBattle(battle);
        ask(working);
        return working.progress().state();
    }

    private static BattleTurnState next(WorkingBattle working, BattleTurnState now) {
        Function<Step, BattleTurnState> then = step -> BattleTurnState.at(now.turn(), step, Inches.ZERO);
        return switch (now.step()) {
            case DEPLOY, GREED -> {
                working.roster().changeAll(Soldier::rested);
                working.tell(new BattleEvent.TurnBegan(now.turn() + 1));
                Reinforcements.arrive(working, now.turn() + 1);
                yield BattleTurnState.at(
                        now.turn() + 1, Step.MOVE, Marching.bands(working).first());
            }
            case MOVE ->
                Optional.ofNullable(Marching.bands(working).higher(now.band()))
                        .map(band -> BattleTurnState.at(now.turn(), Step.MOVE, band))
                        .orElseGet(() -> then.apply(Step.SHOOT));
            case SHOOT -> then.apply(Step.CHARGE);
            case CHARGE -> then.apply(Step.REACT);
            case REACT -> then.apply(Step.FIGHT);
            case FIGHT -> then.apply(Step.BACK_OFF);
            case BACK_OFF -> then.apply(Step.ROUT);
            case ROUT -> then.apply(Step.RALLY);
            case RALLY -> then.apply(Step.GREED);
        };
    }

    private static Phase<?> phase(Step step) {
        return switch (step) {
            case DEPLOY -> new Deployment();
            case MOVE -> new Marching();
            case SHOOT -> new Shooting();
            case CHARGE -> new Charging();
            case REACT -> new Countercharge();
            case FIGHT -> new Melee();
            case BACK_OFF -> new AutomaticPhase(BackOff::carryOut);
            case ROUT -> new AutomaticPhase(Rout::test);
            case RALLY -> new Rout();
            case GREED -> new AutomaticPhase(Greed::tempt);
        };
    }

    /** Raises the present step's decisions, and says whether there are any. */
    private static boolean ask(WorkingBattle working) {
        BattleTurnState now = working.moment();
        List<Soldier> choosers = phase(now.step()).choosers(working);
        List<BattleDecision> waiting = working.armies().stream()
                .map(army -> new BattleDecision(
                        army.id(),
                        choosers.stream()
                                .filter(it -> it.side().equals(army.id()))
                                .map(Soldier::id)
                                .toList()))
                .filter(decision -> !decision.figures().isEmpty())
                .toList();
        working.moveTo(new BattleTurnState(now.turn(), now.step(), now.band(), waiting, List.of()));
        return !waiting.isEmpty();
    }

    private static <D extends FigureAction> Optional<ActionRefusal> check(
            Phase<D> phase, WorkingBattle working, BattleDecision decision, BattleAction action) {
        Set<FigureId> choosers = new HashSet<>(decision.figures());
        return Phase.firstThat(action.deeds(), ActionRefusal.Fault.NO_CHOICE, (id, deed) -> !choosers.contains(id))
                .or(() -> Phase.firstThat(
                        action.deeds(),
                        ActionRefusal.Fault.WRONG_STEP,
                        (id, deed) -> !phase.deed().isInstance(deed)))
                .or(() -> phase.check(working, decision, deeds(phase, working, List.of(action))));
    }

    private static <D extends FigureAction> void carryOut(
            Phase<D> phase, WorkingBattle working, List<BattleAction> actions, Dice dice) {
        phase.carryOut(working, deeds(phase, working, actions), dice);
        Map<FigureId, Bearing> facings = working.situation().newFacings();
        if (!facings.isEmpty()) {
            working.tell(new BattleEvent.Faced(facings));
        }
    }

    /** In the scenario's order, whoever answered first. */
    private static <D extends FigureAction> Map<FigureId, D> deeds(
            Phase<D> phase, WorkingBattle working, List<BattleAction> actions) {
        Map<FigureId, D> deeds = new LinkedHashMap<>();
        for (Soldier soldier : working.roster().all()) {
            for (BattleAction action : actions) {
                FigureAction deed = action.deeds().get(soldier.id());
                if (deed != null) {
                    deeds.put(soldier.id(), phase.deed().cast(deed));
                }
            }
        }
        return deeds;
    }
}
