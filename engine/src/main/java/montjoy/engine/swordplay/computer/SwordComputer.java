package montjoy.engine.swordplay.computer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.ComputerPlayer;
import montjoy.engine.game.Decision;
import montjoy.engine.game.Level;
import montjoy.engine.game.Opponent;
import montjoy.engine.game.Playout;
import montjoy.engine.game.Policy;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.phases.Planner;
import montjoy.engine.swordplay.phases.SwordSequence;
import montjoy.engine.swordplay.play.HoldAndDefend;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordMapRules;
import montjoy.engine.swordplay.play.SwordOrder;
import montjoy.engine.swordplay.play.Tactics;

/** The computer in a fight on a map. Its policies are given only the {@link Fight}, which holds nobody's orders. */
public final class SwordComputer implements ComputerPlayer<SwordGame, SwordOrder> {
    public static final SwordMapRules RULES = new SwordMapRules(SwordComputer::policy);

    @Override
    public SwordMapRules rules() {
        return RULES;
    }

    @Override
    public List<SwordOrder> orders(SwordGame view, SideId side, Level level, Dice whim) {
        return view.sealsOrders()
                ? SwordOrder.auto(view, view.figuresOf(side), level)
                : List.of(SwordOrder.Act.of(
                        policy(level, whim).answer(view.fight(), view.pending().orElseThrow())));
    }

    /** With no person to ask, standing orders and the log are of no use, so it plays the bare phases. */
    @Override
    public Playout<SwordGame> playOut(SwordGame setUp, Opponent players, Dice dice) {
        Map<SideId, Policy<Fight, SwordAction>> policies = new HashMap<>();
        Transition<Fight> played = SwordSequence.RULES.begin(setUp.fight(), dice);
        Fight fight = played.state();
        SwordTally tally = new SwordTally(fight);
        while (fight.verdict() == null) {
            Decision decision = SwordSequence.RULES.waiting(fight).get(0);
            SideId side = fight.fighter(decision.figures().get(0)).side();
            Policy<Fight, SwordAction> policy =
                    policies.computeIfAbsent(side, it -> policy(players.level(it), players.whim()));
            Planner planner = new Planner(fight);
            SwordAction action = policy instanceof PlanningPolicy planning
                    ? planning.answer(planner, decision)
                    : policy.answer(fight, decision);
            played = SwordSequence.RULES.answer(planner, action, dice).orElseThrow();
            tally.count(played.events());
            fight = played.state();
        }
        return new Playout<>(setUp.with(fight), tally.measures(fight));
    }

    private static Policy<Fight, SwordAction> policy(Level level, Dice whim) {
        return switch (level) {
            case RANDOM -> (fight, decision) -> whim.pick(SwordSequence.RULES.choices(fight, decision));
            case RECRUIT -> new SwordRecruit();
            case MOB ->
                (fight, decision) -> decision instanceof SwordDecision.Activation activation
                        ? new Tactics(fight, activation.figure()).attackNearest()
                        : new HoldAndDefend().answer(fight, decision);
            case HOLD -> new HoldAndDefend();
            case VETERAN -> new SwordVeteran();
        };
    }
}
