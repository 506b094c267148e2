package montjoy.engine.swordplay.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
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
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.FigureMap;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordSituation;
import montjoy.engine.swordplay.model.SwordTurnState;
import montjoy.engine.swordplay.phases.SwordSequence;
import montjoy.engine.swordplay.phases.SwordVictory;
import montjoy.engine.swordplay.stated.StatedArena;
import org.jspecify.annotations.Nullable;

/** A fight played by chat: the rules' state, each figure's orders, and at postal pace, those whose plans are ready. */
@JsonTypeName("swordplay")
public record SwordGame(
        Fight fight,
        Pace pace,
        Map<FigureId, FigureOrders> briefs,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<FigureId> ready)
        implements Amendable {

    public SwordGame {
        briefs = FigureMap.copyOf(briefs);
    }

    @Override
    public void checkWhole() {
        SwordSaveCheck.check(fight, briefs.keySet());
    }

    public static SwordGame of(Fight fight, Pace pace) {
        return new SwordGame(fight, pace, fight.roster().eachWith(FigureOrders.blank(pace)), List.of());
    }

    public FigureOrders brief(FigureId figure) {
        return requireNonNull(briefs.get(figure), figure.text());
    }

    public Optional<SwordDecision> pending() {
        return Optional.ofNullable(fight.turn().pending());
    }

    /** Whether their {@link #run} has anyone in it, without listing it. */
    public boolean hasRun(Set<FigureId> mine) {
        return sealsOrders()
                ? !run(mine).isEmpty()
                : pending().filter(it -> mine.contains(it.figure())).isPresent();
    }

    /** The awaited figures, and those of the same player that follow them without a break. */
    public List<FigureId> run(Set<FigureId> mine) {
        if (sealsOrders()) {
            return PostalPlans.toCome(fight).stream().filter(mine::contains).toList();
        }
        if (pending().isEmpty()) {
            // A fight can end with figures still to go.
            return List.of();
        }
        Stream<FigureId> toGo = fight.turn().toGo().stream()
                .flatMap(List::stream)
                .filter(id -> fight.fighter(id).inAction());
        return Stream.concat(awaited().stream(), toGo)
                .takeWhile(mine::contains)
                .distinct()
                .toList();
    }

    @Override
    public @Nullable Integer turnLimit() {
        return fight.terms().turnLimit();
    }

    @Override
    public List<UmpireModifier> modifiers() {
        return fight.terms().modifiers();
    }

    @Override
    public SwordGame amended(@Nullable Integer turnLimit, List<UmpireModifier> modifiers) {
        return with(fight.with(fight.terms().amended(turnLimit, modifiers)));
    }

    @Override
    public SwordGame remembering(GameState later) {
        return with(fight.remembering(((SwordGame) later).fight));
    }

    @Override
    public String title() {
        return fight.terms().title();
    }

    @Override
    public int turn() {
        return fight.turn().number();
    }

    @Override
    public int decisionNumber() {
        return fight.turn().decisions();
    }

    @Override
    public List<SideId> sides() {
        return fight.sides().stream().map(Side::id).toList();
    }

    @Override
    public List<FigureStatus> figures() {
        return figures(id -> true);
    }

    @Override
    public List<FigureStatus> figures(Predicate<FigureId> wanted) {
        Map<FigureId, Point> positions = fight.ground() instanceof MeasuredArena board ? board.positions() : Map.of();
        SwordSituation situation = fight.situation();
        return fight.roster().all().stream()
                .filter(it -> wanted.test(it.id()))
                .map(it -> {
                    List<String> status = new ArrayList<>(it.status());
                    if (it.inAction() && !situation.enemiesTouching(it.id()).isEmpty()) {
                        status.add("engaged");
                    }
                    return new FigureStatus(it.id(), it.name(), it.side(), null, status, positions.get(it.id()));
                })
                .toList();
    }

    @Override
    public List<FigureId> awaited() {
        if (sealsOrders()) {
            Set<FigureId> sentIn = new HashSet<>(ready);
            return PostalPlans.toCome(fight).stream()
                    .filter(id -> !sentIn.contains(id))
                    .toList();
        }
        return pending().map(SwordDecision::figures).orElse(List.of());
    }

    @Override
    public Optional<Verdict> verdict() {
        return SwordSequence.RULES.verdict(fight);
    }

    @Override
    public SwordGame withHands(List<List<FigureId>> hands) {
        return with(fight.withHands(hands));
    }

    @Override
    public boolean ownTable() {
        return fight.ground() instanceof StatedArena;
    }

    /** Standing orders that were only the old pace's defaults become the new one's. */
    @Override
    public SwordGame at(Pace next) {
        StandingOrders usual = StandingOrders.at(pace);
        return new SwordGame(fight, next, briefs, List.of())
                .briefing(
                        briefs.keySet(),
                        brief -> brief.standing().withDuty(null).equals(usual)
                                ? brief.with(StandingOrders.at(next)
                                        .withDuty(brief.standing().duty()))
                                : brief);
    }

    @Override
    public boolean sealsOrders() {
        return pace == Pace.POSTAL && !ownTable();
    }

    /** A standing order may have been changed with the plan, so it is as secret. */
    @Override
    public SwordGame withoutSealedOrders(SideId side) {
        Set<FigureId> own = fight.roster().of(side).stream().map(Fighter::id).collect(toSet());
        return !sealsOrders()
                ? this
                : briefing(
                                own,
                                brief -> brief.lodging(List.of())
                                        .fightingOn(false)
                                        .with(StandingOrders.at(pace)))
                        .marking(ready.stream().filter(id -> !own.contains(id)).toList());
    }

    @Override
    public SwordGame withoutAnyOrders(SideId side) {
        return withoutSealedOrders(side);
    }

    @Override
    public SwordGame withOrdersOf(GameState other) {
        return new SwordGame(fight, pace, ((SwordGame) other).briefs, ready);
    }

    @Override
    public Set<FigureId> inAction() {
        return fight.roster().all().stream()
                .filter(it -> !it.lost())
                .map(Fighter::id)
                .collect(toSet());
    }

    @Override
    public SwordGame renumbered(int decision) {
        SwordTurnState turn = fight.turn();
        return with(
                fight.with(new SwordTurnState(turn.number(), turn.toGo(), decision, turn.pending(), turn.scores())));
    }

    /** Other sides' figures seem to have been told nothing. */
    public SwordGame seenBy(Set<SideId> sides) {
        return briefing(
                briefs.keySet().stream()
                        .filter(id -> !sides.contains(fight.fighter(id).side()))
                        .toList(),
                brief -> FigureOrders.blank(pace));
    }

    SwordGame marking(List<FigureId> next) {
        return new SwordGame(fight, pace, briefs, next);
    }

    @Override
    public Transition<GameState> begin(Dice dice) {
        return new SwordMapPlay(this, dice).begin().map(game -> game);
    }

    @Override
    public Transition<GameState> concede(SideId side) {
        return SwordVictory.concede(fight, side).map(this::with);
    }

    @Override
    public Transition<GameState> stop(boolean scored) {
        return SwordVictory.stop(fight, scored).map(this::with);
    }

    public SwordGame with(Fight next) {
        return new SwordGame(next, pace, briefs, next.turn().number() == turn() ? ready : List.of());
    }

    SwordGame briefing(Collection<FigureId> figures, UnaryOperator<FigureOrders> change) {
        return new SwordGame(
                fight, pace, FigureMap.copyOf(briefs).changing(figures, (id, brief) -> change.apply(brief)), ready);
    }
}
