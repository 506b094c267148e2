package montjoy.engine.medieval.play;

import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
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
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.BattleVictory;
import org.jspecify.annotations.Nullable;

/** A battle played by chat: the rules' state, each side's sheet, and the wait. */
@JsonTypeName("medieval")
public record BattleGame(Battle battle, Pace pace, List<Sheet> sheets, Wait waiting) implements Amendable {

    @Override
    public void checkWhole() {
        BattleSaveCheck.check(battle, sheets, waiting);
    }

    public Sheet sheet(SideId side) {
        return sheets.stream()
                .filter(sheet -> sheet.side().equals(side))
                .findFirst()
                .orElseThrow();
    }

    public Step step() {
        return battle.moment().step();
    }

    public MeasuredBattlefield field() {
        return (MeasuredBattlefield) battle.field();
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
    public BattleGame amended(@Nullable Integer turnLimit, List<UmpireModifier> modifiers) {
        return with(battle.with(battle.terms().amended(turnLimit, modifiers)));
    }

    @Override
    public BattleGame remembering(GameState later) {
        return with(battle.remembering(((BattleGame) later).battle));
    }

    @Override
    public String title() {
        return battle.terms().title();
    }

    @Override
    public boolean started() {
        return waiting.number() > 0;
    }

    @Override
    public int turn() {
        return battle.moment().turn();
    }

    @Override
    public int decisionNumber() {
        return waiting.number();
    }

    @Override
    public List<SideId> sides() {
        return battle.armies().stream().map(Army::id).toList();
    }

    @Override
    public List<FigureStatus> figures() {
        return battle.soldiers().stream()
                .map(it -> {
                    Pose pose = field().poses().get(it.id());
                    return it.shown(pose == null ? null : pose.at());
                })
                .toList();
    }

    @Override
    public List<FigureId> awaited() {
        return battle.verdict() == null ? waiting.awaited() : List.of();
    }

    @Override
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(battle.verdict());
    }

    /** Readiness is kept figure by figure, so it does not matter here who owns which. */
    @Override
    public GameState withHands(List<List<FigureId>> hands) {
        return this;
    }

    @Override
    public BattleGame at(Pace next) {
        return new BattleGame(battle, next, sheets, waiting);
    }

    @Override
    public BattleGame renumbered(int decision) {
        return with(new Wait(decision, waiting.kind(), waiting.awaited(), waiting.ready()));
    }

    @Override
    public boolean sealsOrders() {
        return true;
    }

    @Override
    public BattleGame withoutSealedOrders(SideId side) {
        List<FigureId> own = battle.soldiers().stream()
                .filter(it -> it.side().equals(side))
                .map(Soldier::id)
                .toList();
        return with(sheet(side).drafting(sheet(side).inForce())).with(waiting.marking(own, false));
    }

    @Override
    public BattleGame withOrdersOf(GameState other) {
        return new BattleGame(battle, pace, ((BattleGame) other).sheets, waiting);
    }

    @Override
    public Set<FigureId> inAction() {
        return battle.serving();
    }

    @Override
    public BattleGame withoutAnyOrders(SideId side) {
        BattleGame undrafted = withoutSealedOrders(side);
        return step() == Step.DEPLOY
                ? undrafted
                : undrafted.with(undrafted
                        .sheet(side)
                        .enforced(group -> group.with(GroupOrders.holding(
                                GroupOrder.Move.HOLD, group.orders().form()))));
    }

    @Override
    public Transition<GameState> begin(Dice dice) {
        return BattleMapPlay.RULES.begin(this, dice).map(game -> game);
    }

    @Override
    public Transition<GameState> concede(SideId side) {
        return BattleVictory.concede(battle, side).map(this::with);
    }

    @Override
    public Transition<GameState> stop(boolean scored) {
        return BattleVictory.stop(battle, scored).map(this::with);
    }

    public BattleGame with(Battle next) {
        return new BattleGame(next, pace, sheets, waiting);
    }

    BattleGame with(Wait next) {
        return new BattleGame(battle, pace, sheets, next);
    }

    BattleGame with(Sheet changed) {
        return new BattleGame(
                battle,
                pace,
                sheets.stream()
                        .map(sheet -> sheet.side().equals(changed.side()) ? changed : sheet)
                        .toList(),
                waiting);
    }

    BattleGame enforcing(UnaryOperator<Group> change) {
        return new BattleGame(
                battle,
                pace,
                sheets.stream().map(sheet -> sheet.enforced(change)).toList(),
                waiting);
    }
}
