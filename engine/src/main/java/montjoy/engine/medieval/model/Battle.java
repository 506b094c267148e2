package montjoy.engine.medieval.model;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The state of a medieval game.
 *
 * @param pending only on the players' own table, where play stops in the middle of a phase
 */
public record Battle(
        BattleTerms terms,
        List<Army> armies,
        List<Soldier> soldiers,
        List<Temptation> temptations,
        Battlefield field,
        BattleTurnState moment,
        @Nullable PendingCasualties pending,
        @Nullable Verdict verdict) {
    /** Before the start. */
    public static Battle of(
            BattleTerms terms,
            List<Army> armies,
            List<Soldier> soldiers,
            List<Temptation> temptations,
            Battlefield field) {
        return new Battle(
                terms, armies, List.copyOf(soldiers), temptations, field, BattleTurnState.BEFORE_THE_START, null, null);
    }

    public Army army(SideId side) {
        return armies.stream()
                .filter(army -> army.id().equals(side))
                .findFirst()
                .orElseThrow();
    }

    public Battle with(BattleTurnState next) {
        return new Battle(terms, armies, soldiers, temptations, field, next, pending, verdict);
    }

    public Battle with(List<Soldier> next) {
        return new Battle(terms, armies, next, temptations, field, moment, pending, verdict);
    }

    public Battle with(BattleTerms next) {
        return new Battle(next, armies, soldiers, temptations, field, moment, pending, verdict);
    }

    public Battle with(Battlefield next) {
        return new Battle(terms, armies, soldiers, temptations, next, moment, pending, verdict);
    }

    /** The objective by which it was won, if it was. */
    public Optional<BattleObjective> decidedBy() {
        SideId winner = verdict == null || verdict.reason() != Verdict.Reason.OBJECTIVE ? null : verdict.winner();
        return winner == null
                ? Optional.empty()
                : army(winner).goals().stream()
                        .filter(Goal::met)
                        .map(Goal::objective)
                        .findFirst();
    }

    public Battle ended(Verdict how) {
        return new Battle(
                terms,
                armies,
                soldiers,
                temptations,
                field,
                BattleTurnState.at(moment.turn(), moment.step(), moment.band()),
                null,
                how);
    }

    /** Those on their feet, and those who have yet to arrive. */
    public Set<FigureId> serving() {
        return soldiers.stream().filter(Soldier::serving).map(Soldier::id).collect(toSet());
    }

    /** This earlier state, keeping a record of the reinforcements whose coming has been undone. */
    public Battle remembering(Battle later) {
        return with(terms.withdrawing(absent(later.withWithdrawn().soldiers)));
    }

    /** With everyone whom the log may name. */
    public Battle withWithdrawn() {
        return terms.withdrawn().isEmpty()
                ? this
                : with(Stream.concat(soldiers.stream(), absent(terms.withdrawn()).stream())
                        .toList());
    }

    private List<Soldier> absent(List<Soldier> some) {
        Set<FigureId> here = soldiers.stream().map(Soldier::id).collect(toSet());
        return some.stream()
                .filter(it -> !here.contains(it.id()))
                .map(it -> it.with(Soldier.Life.RESERVE))
                .toList();
    }
}
