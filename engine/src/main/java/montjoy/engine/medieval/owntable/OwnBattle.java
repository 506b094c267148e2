package montjoy.engine.medieval.owntable;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Amendable;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.FigureStatus;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Pace;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.game.UmpireModifier;
import montjoy.engine.game.Verdict;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.PendingCasualties;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.BattleVictory;
import montjoy.engine.medieval.phases.Casualties;
import montjoy.engine.medieval.play.BattleSaveCheck;
import montjoy.engine.medieval.stated.StatedBattlefield;
import org.jspecify.annotations.Nullable;

/**
 * A battle on the players' own table. Nothing is sealed, and play waits for everyone at once.
 *
 * @param stops how many phases have begun
 * @param deadAtDawn those who were dead before this turn
 */
@JsonTypeName("medieval-own")
public record OwnBattle(Battle battle, Pace pace, int stops, List<FigureId> deadAtDawn) implements Amendable {
    public static OwnBattle of(Battle setUp, Pace pace) {
        return new OwnBattle(setUp.with(StatedBattlefield.EMPTY), pace, 0, List.of());
    }

    public Step step() {
        return battle.moment().step();
    }

    /** With this phase's casualties counted, though they have yet to fall. */
    public Battle counted() {
        return Casualties.counted(battle);
    }

    /** MA45: whether the side has had a death this turn. */
    public boolean bereaved(SideId side) {
        return battle.soldiers().stream()
                .anyMatch(it ->
                        it.life() == Soldier.Life.DEAD && it.side().equals(side) && !deadAtDawn.contains(it.id()));
    }

    @Override
    public void checkWhole() {
        Set<FigureId> ids = BattleSaveCheck.check(battle);
        PendingCasualties pending = requireNonNullElse(battle.pending(), PendingCasualties.NONE);
        boolean sound = battle.field() instanceof StatedBattlefield table
                && table.contacts().stream().allMatch(pair -> pair.size() == 2 && ids.containsAll(pair))
                && table.notes().stream()
                        .allMatch(note ->
                                ids.contains(note.figure()) && (note.target() == null || ids.contains(note.target())))
                && ids.containsAll(pending.dead())
                && pending.blows().stream()
                        .allMatch(blow -> ids.contains(blow.by().id())
                                && ids.contains(blow.at().id()));
        if (!sound) {
            throw new IllegalArgumentException("the table has a figure that is in no army");
        }
    }

    @Override
    public @Nullable Integer turnLimit() {
        return battle.terms().turnLimit();
    }

    @Override
    public List<UmpireModifier> modifiers() {
        return battle.terms().modifiers();
    }

    @Override
    public OwnBattle amended(@Nullable Integer turnLimit, List<UmpireModifier> modifiers) {
        return with(battle.with(battle.terms().amended(turnLimit, modifiers)));
    }

    @Override
    public OwnBattle remembering(GameState later) {
        return with(battle.remembering(((OwnBattle) later).battle));
    }

    @Override
    public String title() {
        return battle.terms().title();
    }

    @Override
    public int turn() {
        return battle.moment().turn();
    }

    @Override
    public int decisionNumber() {
        return stops;
    }

    @Override
    public List<SideId> sides() {
        return battle.armies().stream().map(Army::id).toList();
    }

    @Override
    public List<FigureStatus> figures() {
        return counted().soldiers().stream().map(soldier -> soldier.shown(null)).toList();
    }

    @Override
    public List<FigureId> awaited() {
        return started() && battle.verdict() == null
                ? battle.soldiers().stream().map(Soldier::id).toList()
                : List.of();
    }

    @Override
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(battle.verdict());
    }

    @Override
    public GameState withHands(List<List<FigureId>> hands) {
        return this;
    }

    @Override
    public boolean ownTable() {
        return true;
    }

    @Override
    public Set<FigureId> inAction() {
        return counted().serving();
    }

    @Override
    public boolean waitsAsOne() {
        return true;
    }

    @Override
    public OwnBattle at(Pace next) {
        return new OwnBattle(battle, next, stops, deadAtDawn);
    }

    @Override
    public OwnBattle renumbered(int decision) {
        return new OwnBattle(battle, pace, decision, deadAtDawn);
    }

    @Override
    public Transition<GameState> begin(Dice dice) {
        return OwnBattlePlay.next(this, dice).map(game -> game);
    }

    @Override
    public Transition<GameState> concede(SideId side) {
        return BattleVictory.concede(counted(), side).map(this::with);
    }

    @Override
    public Transition<GameState> stop(boolean scored) {
        return BattleVictory.stop(counted(), scored).map(this::with);
    }

    public OwnBattle with(Battle next) {
        return new OwnBattle(
                next,
                pace,
                stops,
                deadAtDawn.stream().filter(dead(next.soldiers())::contains).toList());
    }

    OwnBattle movedOn(Battle next) {
        StatedBattlefield table = (StatedBattlefield) next.field();
        return new OwnBattle(
                next.with(new StatedBattlefield(table.contacts(), table.joined(), List.of())),
                pace,
                stops + 1,
                next.moment().turn() == turn() ? deadAtDawn : List.copyOf(dead(next.soldiers())));
    }

    static Set<FigureId> dead(List<Soldier> soldiers) {
        return soldiers.stream()
                .filter(it -> it.life() == Soldier.Life.DEAD)
                .map(Soldier::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
