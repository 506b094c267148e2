package montjoy.engine.medieval.owntable;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Beaten;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.DeclaredAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.Charging;
import montjoy.engine.medieval.phases.Greed;
import montjoy.engine.medieval.phases.Marching;
import montjoy.engine.medieval.phases.Melee;
import montjoy.engine.medieval.phases.ObjectiveProgress;
import montjoy.engine.medieval.phases.Plunder;
import montjoy.engine.medieval.phases.Rout;
import montjoy.engine.medieval.phases.Shooting;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.stated.StatedBattle;

/** The roster's answer to who may do what now. Refusals, buttons, suggestions and reminders all draw on it. */
public final class Eligibility {
    final WorkingBattle working;
    final StatedBattle table;
    private final OwnBattle game;
    private final Set<FigureId> dying;
    private final Map<FigureId, Integer> attackers;
    private final List<Soldier> gunners;
    private final Set<FigureId> beaten;

    public Eligibility(OwnBattle game) {
        this.game = game;
        working = new WorkingBattle(game.battle());
        table = (StatedBattle) working.situation();
        dying = working.pendingCasualties().dead();
        attackers = working.pendingCasualties().attackers();
        gunners = game.step() == Step.SHOOT
                ? Shooting.gunners(working, working.pendingCasualties().blows())
                : List.of();
        beaten = working.beaten().stream().flatMap(it -> it.unit().stream()).collect(Collectors.toSet());
    }

    /** Whatever the phase. Those killed in this one still count, as they act before they fall. */
    public boolean may(DeclarationKind call, Soldier soldier) {
        FigureId id = soldier.id();
        boolean routing = soldier.has(Soldier.Mark.ROUTING);
        return switch (call) {
            case SHOOT -> Shooting.mayShoot(working, soldier) && !table.noted(id, call);
            case CAUGHT -> soldier.target() && !dying(soldier) && burstsFaced(soldier) < gunners.size();
            case CHARGE -> Charging.mayCharge(working, soldier) && !table.noted(id, call, DeclarationKind.FALL_SHORT);
            case FALL_SHORT -> Charging.mayCharge(working, soldier) && !table.noted(id, call);
            case COUNTER -> soldier.has(Soldier.Mark.STEADY) && !table.noted(id, call);
            case FIGHT -> Melee.mayFight(soldier) && !table.noted(id, call, DeclarationKind.PARRY);
            case PARRY -> may(DeclarationKind.FIGHT, soldier) && attackers(soldier) == 0;
            case BLOCKED -> soldier.standing() && beaten.contains(id) && !table.noted(id, call);
            case ROUT -> Rout.mayTest(soldier) && !routing && !table.hasTested(id) && game.bereaved(soldier.side());
            case RALLY -> Rout.mayTest(soldier) && routing && !table.hasTested(id);
            case GREED -> Greed.idle(working, soldier) && !table.noted(id, call);
            case LOOT ->
                may(DeclarationKind.GIVE_UP, soldier)
                        || (Plunder.mayLoot(working, soldier)
                                && !prizes(soldier.side()).isEmpty());
            case GIVE_UP ->
                Marching.afterLoot(working, soldier)
                        && !soldier.has(Soldier.Mark.LOOTING)
                        && !soldier.has(Soldier.Mark.CARRYING);
            case DELIVER -> Marching.afterLoot(working, soldier) && soldier.has(Soldier.Mark.CARRYING);
            case EXIT -> ObjectiveProgress.mayExit(working, soldier);
            case OCCUPY -> soldier.able() && !table.noted(id, call) && contested(working);
            case FLEE -> routing && !soldier.dazed();
            case KILLED -> soldier.target() && !dying(soldier);
            case PART -> soldier.standing() && engaged(soldier);
            case SPLIT, JOIN -> soldier.standing();
        };
    }

    public List<Soldier> who(DeclarationKind call) {
        return working.roster().where(soldier -> may(call, soldier));
    }

    /** Whether the soldier can be the target of that call. */
    public boolean open(DeclarationKind call, Soldier soldier) {
        return switch (call) {
            case SHOOT -> soldier.target();
            case FIGHT -> soldier.target() && room(soldier) > 0;
            default -> soldier.standing();
        };
    }

    /** What has been said of the soldier in this phase. */
    public List<DeclarationKind> calls(Soldier soldier) {
        return table.notes(soldier.id()).stream().map(DeclaredAction::call).toList();
    }

    /** MA50: whether the side has a general who could steady anyone. */
    public boolean led(SideId side) {
        return !working.roster()
                .where(it -> it.general() && it.able() && it.side().equals(side))
                .isEmpty();
    }

    public boolean engaged(Soldier soldier) {
        return !table.enemiesTouching(soldier.id()).isEmpty();
    }

    public List<Soldier> touching(Soldier soldier) {
        return table.enemiesTouching(soldier.id());
    }

    /** Those who have shot or struck at any of the figures in this phase. */
    public Set<FigureId> assailants(Collection<FigureId> figures) {
        return working.pendingCasualties().blows().stream()
                .filter(it -> figures.contains(it.at().id()))
                .map(it -> it.by().id())
                .collect(Collectors.toSet());
    }

    /** MA7. */
    public boolean locked(Soldier soldier) {
        return table.locked(soldier.id());
    }

    /** Those whose guns have burst in this phase. */
    public List<Soldier> gunners() {
        return gunners;
    }

    public List<Beaten> beaten() {
        return working.beaten();
    }

    /** The numbers of the temptations that nobody has looted or is looting. */
    public List<Integer> loot() {
        Set<Integer> taken = working.roster().where(it -> it.has(Soldier.Mark.LOOTING)).stream()
                .map(it -> requireNonNull(it.state().coveting()))
                .collect(Collectors.toSet());
        return IntStream.range(0, working.temptations().size())
                .filter(item -> !working.temptations().get(item).looted() && !taken.contains(item))
                .boxed()
                .toList();
    }

    /** MA76: the numbers of the items that the side could still carry off. */
    public List<Integer> prizes(SideId side) {
        return loot().stream()
                .filter(item -> working.temptations().get(item).prizeFor(side))
                .toList();
    }

    /** MA75: whether either side has a place to hold. */
    static boolean contested(WorkingBattle working) {
        return working.armies().stream().anyMatch(army -> army.wants(BattleObjective.Hold.class));
    }

    public List<String> unitOf(Soldier soldier) {
        return table.unitOf(soldier);
    }

    /** M24: how many more may strike at him. */
    public int room(Soldier soldier) {
        return working.tables().mostAttackers() - attackers(soldier);
    }

    boolean dying(Soldier soldier) {
        return dying.contains(soldier.id());
    }

    int attackers(Soldier soldier) {
        return attackers.getOrDefault(soldier.id(), 0);
    }

    /** A gunner has saved against his own burst already. */
    private int burstsFaced(Soldier soldier) {
        return Collections.frequency(calls(soldier), DeclarationKind.CAUGHT) + (gunners.contains(soldier) ? 1 : 0);
    }
}
