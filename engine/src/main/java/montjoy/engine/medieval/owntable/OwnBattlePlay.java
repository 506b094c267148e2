package montjoy.engine.medieval.owntable;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Transition;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.BattleAction;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.DeclaredAction;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.BattleSequence;
import montjoy.engine.medieval.phases.Rout;
import montjoy.engine.medieval.phases.Shooting;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.outcome.Outcome;

/** Runs a battle on the players' own table. The phases are those of the map game; here they only stop more often. */
public final class OwnBattlePlay {
    private OwnBattlePlay() {}

    /** Any dice are thrown at once, though casualties fall only when the phase ends. A refusal throws none. */
    public static Outcome<Transition<OwnBattle>> hear(OwnBattle game, Declaration said, Dice dice) {
        if (game.step() == Step.REACT && said.call().steps().contains(Step.FIGHT)) {
            // The first blow shows that the countercharges are over.
            Transition<OwnBattle> on = next(game, dice);
            return hear(on.state(), said, dice).map(on::and);
        }
        Eligibility eligibility = new Eligibility(game);
        try {
            DeclarationRefusal.unless(said.call().fits(game.step()), DeclarationRefusal.Fault.WRONG_PHASE, said);
            DeclaredAttacks attacks = new DeclaredAttacks(eligibility, said, dice);
            DeclaredTests trials = new DeclaredTests(eligibility, said, dice);
            DeclaredFacts reports = new DeclaredFacts(eligibility, said);
            Runnable work = switch (said.call()) {
                case SHOOT -> attacks::shoot;
                case CHARGE -> attacks::charge;
                case FALL_SHORT -> attacks::fallShort;
                case FIGHT -> attacks::fight;
                case CAUGHT -> trials::burst;
                case ROUT, RALLY ->
                    () -> trials.nerve(game.bereaved(eligibility
                            .working
                            .soldier(said.who().among().get(0))
                            .side()));
                case GREED -> trials::greed;
                case COUNTER, PARRY, BLOCKED -> reports::note;
                case OCCUPY -> () -> reports.note(new FigurePicker(eligibility, said).subjects());
                case EXIT -> reports::exited;
                case DELIVER -> reports::delivered;
                case LOOT, GIVE_UP -> () -> reports.walked(dice);
                case FLEE -> reports::fled;
                case PART -> reports::parted;
                case KILLED -> reports::killed;
                case SPLIT -> reports::split;
                case JOIN -> reports::join;
            };
            work.run();
            return Outcome.of(eligibility.working.progress().map(game::with));
        } catch (DeclarationRefusal.Stop stop) {
            return Outcome.refused(stop.why());
        }
    }

    /** Ends the phase, and plays on to the next in which the players could have something to say. */
    public static Transition<OwnBattle> next(OwnBattle game, Dice dice) {
        Eligibility eligibility = new Eligibility(game);
        return BattleSequence.playOn(eligibility.working, lodged(eligibility), dice, working -> stops(game, working))
                .map(game::movedOn);
    }

    /** Plays on to the next turn, unless something falls due first. */
    public static Transition<OwnBattle> endTurn(OwnBattle game, Dice dice) {
        Transition<OwnBattle> progress = next(game, dice);
        while (progress.state().verdict().isEmpty()
                && progress.state().turn() == game.turn()
                && !due(progress.state())) {
            progress = progress.and(next(progress.state(), dice));
        }
        return progress;
    }

    private static boolean due(OwnBattle game) {
        Eligibility eligibility = new Eligibility(game);
        return switch (game.step()) {
            case DEPLOY, MOVE, SHOOT, RALLY -> false;
            case CHARGE -> !eligibility.who(DeclarationKind.FLEE).isEmpty();
            case FIGHT -> eligibility.who(DeclarationKind.FIGHT).stream().anyMatch(eligibility::engaged);
            case REACT, BACK_OFF, ROUT -> true;
            case GREED ->
                Eligibility.contested(eligibility.working)
                        || eligibility.loot().stream()
                                .anyMatch(item ->
                                        game.battle().temptations().get(item).corpse() != null);
        };
    }

    private static boolean stops(OwnBattle from, WorkingBattle working) {
        Predicate<Predicate<Soldier>> any =
                test -> working.roster().all().stream().anyMatch(test);
        return switch (working.moment().step()) {
            case DEPLOY, RALLY -> false;
            case MOVE -> from.pace() == Pace.STRICT || working.moment().turn() != from.turn();
            case SHOOT -> any.test(it -> Shooting.mayShoot(working, it));
            case CHARGE, FIGHT -> true;
            case REACT -> any.test(it -> it.has(Soldier.Mark.STEADY));
            case BACK_OFF -> !working.beaten().isEmpty();
            case ROUT ->
                OwnBattle.dead(working.roster().all()).size()
                                > from.deadAtDawn().size()
                        || any.test(it -> Rout.mayTest(it) && it.has(Soldier.Mark.ROUTING));
            case GREED ->
                working.terms().houseRules().greed() == BattleHouseRules.Allowed.ON || Eligibility.contested(working);
        };
    }

    /** The charges and countercharges noted in this phase, as the deeds that they are on a map. */
    private static List<BattleAction> lodged(Eligibility eligibility) {
        List<BattleAction> actions = new ArrayList<>();
        for (Army army : eligibility.working.armies()) {
            Map<FigureId, FigureAction> deeds = new LinkedHashMap<>();
            for (Soldier soldier : eligibility
                    .working
                    .roster()
                    .where(it -> it.mobile() && it.side().equals(army.id()))) {
                for (DeclaredAction note : eligibility.table.notes(soldier.id())) {
                    if (note.call() == DeclarationKind.COUNTER) {
                        deeds.put(soldier.id(), new FigureAction.Counter(true, ChargeSide.SURROUND));
                    } else if (note.call() == DeclarationKind.CHARGE || note.call() == DeclarationKind.FALL_SHORT) {
                        deeds.putIfAbsent(
                                soldier.id(), new FigureAction.Charge(requireNonNull(note.target()), ChargeSide.FRONT));
                    }
                }
            }
            actions.add(new BattleAction(army.id(), deeds));
        }
        return actions;
    }
}
