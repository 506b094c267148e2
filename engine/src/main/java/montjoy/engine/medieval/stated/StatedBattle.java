package montjoy.engine.medieval.stated;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Shape;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.Battlefield;
import montjoy.engine.medieval.model.Beaten;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.DeclaredAction;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Retirement;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.model.Track;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.tables.Arc;
import org.jspecify.annotations.Nullable;

/** The situation on the players' own table: who touches whom, and the facts of the declaration in hand. */
public final class StatedBattle implements BattleSituation {
    private static final Marched UNMEASURED = new Marched(List.of(), List.of(), List.of());

    private final WorkingRoster roster;
    private final Map<FigureId, Set<FigureId>> contacts = new LinkedHashMap<>();
    private final List<StatedBattlefield.Joined> joined;
    private final Map<FigureId, List<DeclaredAction>> notes = new LinkedHashMap<>();
    private @Nullable Declaration said;
    private Set<FigureId> subjects = Set.of();

    public StatedBattle(StatedBattlefield table, WorkingRoster roster) {
        this.roster = roster;
        joined = new ArrayList<>(table.joined());
        table.contacts().forEach(pair -> touch(pair.get(0), pair.get(1)));
        table.notes().forEach(this::note);
    }

    /** Questions about those figures are now answered from the declaration. */
    public void hear(Declaration declaration, List<Soldier> about) {
        said = declaration;
        subjects = about.stream().map(Soldier::id).collect(Collectors.toSet());
    }

    public void note(DeclaredAction note) {
        notes.computeIfAbsent(note.figure(), id -> new ArrayList<>()).add(note);
    }

    public List<DeclaredAction> notes(FigureId figure) {
        return notes.getOrDefault(figure, List.of());
    }

    public boolean noted(FigureId figure, DeclarationKind... calls) {
        return notes(figure).stream().map(DeclaredAction::call).anyMatch(List.of(calls)::contains);
    }

    public void touch(FigureId one, FigureId other) {
        contacts.computeIfAbsent(one, id -> new LinkedHashSet<>()).add(other);
        contacts.computeIfAbsent(other, id -> new LinkedHashSet<>()).add(one);
    }

    public void part(FigureId figure, Predicate<Soldier> from) {
        for (Soldier enemy : enemiesTouching(figure)) {
            if (from.test(enemy)) {
                requireNonNull(contacts.get(figure)).remove(enemy.id());
                requireNonNull(contacts.get(enemy.id())).remove(figure);
            }
        }
    }

    /** The groups in that figure's unit. */
    public List<String> unitOf(Soldier soldier) {
        return joined.stream()
                .filter(unit ->
                        unit.side().equals(soldier.side()) && unit.groups().contains(soldier.group()))
                .map(StatedBattlefield.Joined::groups)
                .findFirst()
                .orElse(List.of(soldier.group()));
    }

    /** Those groups become one unit, and leave any that they were in. */
    public void unite(SideId side, List<String> groups) {
        joined.replaceAll(unit -> !unit.side().equals(side)
                ? unit
                : new StatedBattlefield.Joined(
                        side,
                        unit.groups().stream()
                                .filter(it -> !groups.contains(it))
                                .toList()));
        joined.add(new StatedBattlefield.Joined(side, groups));
        joined.removeIf(unit -> unit.groups().size() < 2);
    }

    @Override
    public Battlefield field() {
        List<List<FigureId>> pairs = new ArrayList<>();
        for (Soldier soldier : roster.where(Soldier::standing)) {
            enemiesTouching(soldier.id()).stream()
                    .filter(enemy -> roster.placeOf(enemy.id()) > roster.placeOf(soldier.id()))
                    .forEach(enemy -> pairs.add(List.of(soldier.id(), enemy.id())));
        }
        return new StatedBattlefield(
                pairs,
                List.copyOf(joined),
                notes.values().stream().flatMap(List::stream).toList());
    }

    @Override
    public Optional<FigureId> misplaced(Map<FigureId, FigureAction.Deploy> places) {
        return Optional.empty();
    }

    @Override
    public void deploy(Map<FigureId, FigureAction.Deploy> places) {}

    @Override
    public List<BattleEvent.Placed> arrive(List<BattleEvent.Placed> places) {
        return List.of();
    }

    @Override
    public boolean leaveBy(FigureId figure, Compass edge) {
        return noted(figure, DeclarationKind.EXIT);
    }

    @Override
    public boolean at(FigureId figure, String landmark) {
        return noted(figure, DeclarationKind.OCCUPY);
    }

    @Override
    public boolean home(FigureId figure) {
        return noted(figure, DeclarationKind.DELIVER);
    }

    @Override
    public List<Soldier> enemiesTouching(FigureId figure) {
        return contacts.getOrDefault(figure, Set.of()).stream()
                .sorted(Comparator.comparingInt(roster::placeOf))
                .map(roster::get)
                .filter(Soldier::standing)
                .toList();
    }

    /** Who saw a death or stood by a burst is not known until the players say, so they are not listed here. */
    @Override
    public List<Soldier> near(FigureId figure, Inches distance) {
        return stated(Declaration.Fact.GENERAL) && roster.get(figure).general()
                ? roster.where(it -> subjects.contains(it.id()))
                : enemiesTouching(figure);
    }

    @Override
    public Inches gap(FigureId one, FigureId other) {
        return said == null ? Inches.ZERO : requireNonNullElse(said.range(), Inches.ZERO);
    }

    @Override
    public Arc arc(FigureId figure, FigureId other) {
        if (subjects.contains(other) && stated(Declaration.Fact.REAR)) {
            return Arc.REAR;
        }
        return subjects.contains(other) && stated(Declaration.Fact.FLANK) ? Arc.FLANK : Arc.FRONT;
    }

    /** Routers have left their group, and one whose charge fell short is said to have lost touch with his (MA25). */
    @Override
    public List<List<FigureId>> units() {
        Map<Object, List<FigureId>> units = new LinkedHashMap<>();
        for (Soldier soldier : roster.where(Soldier::standing)) {
            Object unit = noted(soldier.id(), DeclarationKind.FALL_SHORT)
                    ? soldier.id()
                    : List.of(soldier.side(), unitOf(soldier), soldier.has(Soldier.Mark.ROUTING));
            units.computeIfAbsent(unit, key -> new ArrayList<>()).add(soldier.id());
        }
        return List.copyOf(units.values());
    }

    @Override
    public boolean onlyTurns(FigureId figure, FigureAction.March march) {
        return false;
    }

    @Override
    public void face(FigureId figure, Bearing facing) {}

    @Override
    public void face(FigureId figure, FigureId other) {}

    @Override
    public Marched march(
            Map<FigureId, FigureAction.March> orders, List<FigureId> routers, Map<FigureId, Temptation> looters) {
        routers.forEach(id -> part(id, enemy -> true));
        return UNMEASURED;
    }

    @Override
    public Marched charge(
            Map<FigureId, FigureAction.Charge> orders, Set<FigureId> allCharging, List<FigureId> routers) {
        routers.forEach(id -> part(id, enemy -> true));
        orders.forEach((id, charge) -> {
            if (!noted(id, DeclarationKind.FALL_SHORT)) {
                touch(id, charge.target());
            }
        });
        return UNMEASURED;
    }

    @Override
    public List<Track> lapRound(Map<FigureId, ChargeSide> lappers, Set<FigureId> chargers, Dice dice) {
        return lappers.keySet().stream().map(this::unmeasured).toList();
    }

    @Override
    public Optional<Sight> sight(FigureId shooter, FigureId target) {
        return Optional.of(new Sight(stated(Declaration.Fact.COVER), List.of()));
    }

    @Override
    public boolean anyAhead(FigureId figure, Inches distance, Predicate<Soldier> test) {
        return enemiesTouching(figure).stream().anyMatch(test);
    }

    @Override
    public Track stagger(FigureId figure, List<FigureId> attackers) {
        part(figure, enemy -> true);
        return unmeasured(figure);
    }

    @Override
    public Retirement retirement(List<Beaten> beaten) {
        return new Retirement() {
            @Override
            public List<FigureId> cutOff(Beaten unit) {
                return unit.unit().stream()
                        .filter(id -> roster.get(id).standing() && noted(id, DeclarationKind.BLOCKED))
                        .toList();
            }

            @Override
            public List<Track> carryOut() {
                beaten.forEach(it -> it.unit().forEach(id -> part(id, enemy -> true)));
                return List.of();
            }
        };
    }

    @Override
    public @Nullable Shape footprint(FigureId figure) {
        return null;
    }

    @Override
    public Map<FigureId, Integer> nearestLoot(
            List<Soldier> figures, List<Temptation> temptations, BiPredicate<Soldier, Temptation> wants) {
        return Map.of();
    }

    @Override
    public boolean within(FigureId figure, Inches distance, Temptation temptation) {
        return noted(figure, DeclarationKind.LOOT);
    }

    @Override
    public @Nullable Integer statedSaves() {
        return said == null ? null : said.saved();
    }

    @Override
    public boolean hasTested(FigureId figure) {
        return noted(figure, DeclarationKind.ROUT, DeclarationKind.RALLY);
    }

    public Track unmeasured(FigureId figure) {
        return new Track(roster.get(figure).who(), List.of(), Inches.ZERO, false);
    }

    private boolean stated(Declaration.Fact fact) {
        return said != null && said.has(fact);
    }
}
