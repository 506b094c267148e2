package montjoy.engine.medieval.phases;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.game.UmpireModifier;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.BattleTurnState;
import montjoy.engine.medieval.model.Beaten;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.model.PendingCasualties;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.model.Track;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.tables.BattleTables;

/** A battle in the middle of being moved on: working copies of its soldiers and its table, and what has happened. */
public final class WorkingBattle {

    private final WorkingRoster roster;
    private final BattleSituation situation;
    private final List<Temptation> temptations;
    private final List<Army> armies;
    private final List<Event> events = new ArrayList<>();
    private BattleTerms terms;
    private BattleTurnState moment;
    private PendingCasualties pendingCasualties;

    public WorkingBattle(Battle battle) {
        terms = battle.terms();
        roster = new WorkingRoster(battle.soldiers());
        situation = battle.field().situation(battle, roster);
        temptations = new ArrayList<>(battle.temptations());
        armies = new ArrayList<>(battle.armies());
        moment = battle.moment();
        pendingCasualties = Objects.requireNonNullElse(battle.pending(), PendingCasualties.NONE);
    }

    public BattleTerms terms() {
        return terms;
    }

    public BattleTables tables() {
        return terms.tables();
    }

    public WorkingRoster roster() {
        return roster;
    }

    public BattleSituation situation() {
        return situation;
    }

    public Soldier soldier(FigureId id) {
        return roster.get(id);
    }

    public List<Army> armies() {
        return List.copyOf(armies);
    }

    public Army army(SideId side) {
        return armies.get(armies.get(0).id().equals(side) ? 0 : 1);
    }

    void become(Army next) {
        armies.set(armies.indexOf(army(next.id())), next);
    }

    public BattleTurnState moment() {
        return moment;
    }

    void moveTo(BattleTurnState next) {
        moment = next;
    }

    public List<Temptation> temptations() {
        return temptations;
    }

    public PendingCasualties pendingCasualties() {
        return pendingCasualties;
    }

    void become(PendingCasualties next) {
        pendingCasualties = next;
    }

    /** The beaten units that have anyone left to back off. */
    public List<Beaten> beaten() {
        return pendingCasualties.beaten().stream()
                .filter(it -> it.unit().stream().anyMatch(id -> soldier(id).standing()))
                .toList();
    }

    public void tell(BattleEvent event) {
        events.add(event);
    }

    /** G9: tells of the umpire's modifiers on those who are about to throw to hit, and ends any that was for once. */
    void useModifiers(Set<FigureId> throwers) {
        for (UmpireModifier modifier : terms.modifiers()) {
            List<FigureId> helped =
                    modifier.figures().stream().filter(throwers::contains).toList();
            if (!helped.isEmpty()) {
                tell(new BattleEvent.Modified(who(helped), modifier.value(), modifier.reason()));
            }
        }
        terms = terms.amended(terms.turnLimit(), UmpireModifier.after(terms.modifiers(), throwers));
    }

    /** Tells of the tracks that went anywhere or were stopped. */
    void tell(BattleEvent.Manner manner, List<Track> tracks) {
        List<Track> news = tracks.stream()
                .filter(track -> track.halted() || !track.distance().within(Inches.TOUCHING))
                .toList();
        if (!news.isEmpty()) {
            tell(new BattleEvent.Moved(manner, news));
        }
    }

    void tell(BattleEvent.Trial trial, List<BattleEvent.Tested> tests) {
        if (!tests.isEmpty()) {
            tell(new BattleEvent.Tried(trial, tests));
        }
    }

    public List<FigureRef> who(Collection<FigureId> figures) {
        return figures.stream().map(id -> soldier(id).who()).toList();
    }

    public Transition<Battle> progress() {
        return new Transition<>(
                new Battle(
                        terms(),
                        armies(),
                        List.copyOf(roster.all()),
                        List.copyOf(temptations),
                        situation.field(),
                        moment,
                        pendingCasualties.equals(PendingCasualties.NONE) ? null : pendingCasualties,
                        null),
                events);
    }
}
