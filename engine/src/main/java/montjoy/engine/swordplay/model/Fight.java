package montjoy.engine.swordplay.model;

import java.util.List;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.game.UmpireModifier;
import montjoy.engine.game.Verdict;
import montjoy.engine.swordplay.tables.CombatFactors;
import montjoy.engine.swordplay.tables.SwordTables;
import org.jspecify.annotations.Nullable;

/**
 * The state of a Sword Play game.
 *
 * @param hands which figures share a player (G5)
 */
public record Fight(
        SwordTerms terms,
        List<Side> sides,
        List<List<FigureId>> hands,
        Roster roster,
        Arena ground,
        SwordTurnState turn,
        @Nullable Verdict verdict) {

    public SwordSituation situation() {
        return ground.situation(roster, terms.tables());
    }

    public SwordTables tables() {
        return terms.tables();
    }

    public Effort effort() {
        return Effort.of(roster);
    }

    public Fighter fighter(FigureId id) {
        return roster.get(id);
    }

    public Side side(SideId id) {
        return sides.stream().filter(side -> side.id().equals(id)).findFirst().orElseThrow();
    }

    /** SA24: whether a standing enemy has the figure at sword's point. */
    public boolean pinned(FigureId id) {
        return situation().enemiesTouching(id).stream().anyMatch(Fighter::standing);
    }

    /** What the figure would bring to an exchange with that opponent, as things stand. */
    public CombatFactors stance(FigureId id, FigureId opponent, boolean impetus) {
        SwordSituation situation = situation();
        Fighter fighter = fighter(id);
        long others = situation.enemiesTouching(id).stream()
                .filter(enemy -> enemy.standing() && !enemy.id().equals(opponent))
                .count();
        return new CombatFactors(
                fighter.skill(),
                fighter.wounds(),
                fighter.prone(),
                (int) others,
                fighter.standing() && situation.above(id, opponent),
                impetus || situation.impetus(id),
                situation.restricted(id, opponent),
                UmpireModifier.on(terms.modifiers(), id));
    }

    public Fight with(Fighter changed) {
        return new Fight(terms, sides, hands, roster.with(changed), ground, turn, verdict);
    }

    public Fight with(Roster next) {
        return new Fight(terms, sides, hands, next, ground, turn, verdict);
    }

    public Fight with(SwordTerms next) {
        return new Fight(next, sides, hands, roster, ground, turn, verdict);
    }

    public Fight with(Arena next) {
        return new Fight(terms, sides, hands, roster, next, turn, verdict);
    }

    public Fight with(SwordTurnState next) {
        return new Fight(terms, sides, hands, roster, ground, next, verdict);
    }

    public Fight with(Side changed) {
        List<Side> next = sides.stream()
                .map(side -> side.id().equals(changed.id()) ? changed : side)
                .toList();
        return new Fight(terms, next, hands, roster, ground, turn, verdict);
    }

    public Fight withHands(List<List<FigureId>> next) {
        return new Fight(terms, sides, next, roster, ground, turn, verdict);
    }

    public Fight ended(Verdict how) {
        return new Fight(terms, sides, hands, roster, ground, turn.answered(), how);
    }

    /** This earlier state, keeping a record of the reinforcements whose coming has been undone. */
    public Fight remembering(Fight later) {
        return with(terms.withdrawing(later.withWithdrawn().roster.all().stream()
                .filter(it -> roster.find(it.id()).isEmpty())
                .toList()));
    }

    /** With everyone whom the log may name. */
    public Fight withWithdrawn() {
        return terms.withdrawn().isEmpty()
                ? this
                : with(new Roster(Stream.concat(
                                roster.all().stream(),
                                terms.withdrawn().stream()
                                        .filter(it -> roster.find(it.id()).isEmpty())
                                        .map(it -> it.with(Fighter.Posture.RESERVE)))
                        .toList()));
    }
}
