package montjoy.engine.medieval.owntable;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.TrialDice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.NotYours;
import montjoy.engine.game.RuleSet;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.stated.FigureSelection;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.outcome.Refusal;

/** A battle on the players' own table. */
public final class OwnBattleRules implements RuleSet<OwnBattle, OwnBattleOrder> {
    public static final OwnBattleRules RULES = new OwnBattleRules();

    public enum Fault implements Refusal {
        /** Fewer can act than when the declaration was offered. */
        ALREADY_DECLARED
    }

    private OwnBattleRules() {}

    @Override
    public Outcome<Transition<OwnBattle>> carryOut(OwnBattle game, Actor actor, OwnBattleOrder order, Dice dice) {
        return order.accept(new OwnBattleOrder.Visitor<>() {
            @Override
            public Outcome<Transition<OwnBattle>> declare(OwnBattleOrder.Declare said) {
                return checked(game, actor, said).then(declaration -> OwnBattlePlay.hear(game, declaration, dice));
            }

            @Override
            public Outcome<Transition<OwnBattle>> moveOn(OwnBattleOrder.MoveOn said) {
                return Outcome.of(
                        said == OwnBattleOrder.MoveOn.NEXT_PHASE
                                ? OwnBattlePlay.next(game, dice)
                                : OwnBattlePlay.endTurn(game, dice));
            }
        });
    }

    /** The next phase, the end of the turn, and then each plain declaration by a whole group of theirs, but for its death. */
    @Override
    public List<OwnBattleOrder> legal(OwnBattle game, Set<FigureId> figures) {
        if (!game.inPlay()) {
            return List.of();
        }
        List<OwnBattleOrder> orders = new ArrayList<>(List.of(OwnBattleOrder.MoveOn.values()));
        Eligibility eligibility = new Eligibility(game);
        Collection<List<Soldier>> groups = game.battle().soldiers().stream()
                .collect(Collectors.groupingBy(
                        it -> List.of(it.side(), it.group()), LinkedHashMap::new, Collectors.toList()))
                .values();
        for (List<Soldier> group : groups) {
            for (DeclarationKind call : DeclarationKind.values()) {
                if (call != DeclarationKind.KILLED
                        && call.fits(game.step())
                        && group.stream().anyMatch(it -> figures.contains(it.id()) && eligibility.may(call, it))) {
                    candidates(game, call, group, groups)
                            .map(said -> new OwnBattleOrder.Declare(said, null))
                            .filter(order -> carryOut(game, Actor.of(figures), order, new TrialDice())
                                    .accepted()
                                    .isPresent())
                            .forEach(orders::add);
                }
            }
        }
        return orders;
    }

    @Override
    public List<OwnBattleOrder> standBy(OwnBattle game, Set<FigureId> figures) {
        return List.of(OwnBattleOrder.MoveOn.NEXT_PHASE);
    }

    /** Nothing is sealed on a real table. */
    @Override
    public OwnBattle seenBy(OwnBattle game, Set<SideId> sides) {
        return game;
    }

    private static Stream<Declaration> candidates(
            OwnBattle game, DeclarationKind call, List<Soldier> group, Collection<List<Soldier>> groups) {
        FigureSelection who = FigureSelection.of(group, null);
        if (!call.hostile() && call != DeclarationKind.JOIN) {
            return Stream.of(new Declaration(call, who, null, Set.of(), null, null, null));
        }
        return groups.stream()
                .filter(other -> other.get(0).side().equals(group.get(0).side()) == (call == DeclarationKind.JOIN))
                .map(other -> FigureSelection.of(other, null))
                .map(other -> new Declaration(call, who, other, Set.of(), null, null, null))
                .flatMap(said -> call == DeclarationKind.SHOOT
                        ? game.battle().terms().tables().rangeBands().stream().map(said::at)
                        : Stream.of(said));
    }

    /** A choice is made only for the actor's own figures among those named. */
    private static Outcome<Declaration> checked(OwnBattle game, Actor actor, OwnBattleOrder.Declare order) {
        Declaration said = order.declaration();
        List<FigureId> named = said.who().among();
        List<FigureId> among = named.stream()
                .filter(id -> !said.call().chosen() || actor.figures().contains(id))
                .toList();
        if (among.isEmpty()) {
            return Outcome.refused(new NotYours(named.get(0)));
        }
        Integer able = order.able();
        Eligibility eligibility = new Eligibility(game);
        if (able != null
                && able
                        != named.stream()
                                .filter(id -> eligibility.may(said.call(), eligibility.working.soldier(id)))
                                .count()) {
            return Outcome.refused(Fault.ALREADY_DECLARED);
        }
        return Outcome.of(said.by(new FigureSelection(among, said.who().count())));
    }
}
