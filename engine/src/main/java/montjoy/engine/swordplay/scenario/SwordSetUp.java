package montjoy.engine.swordplay.scenario;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.MovementSpace;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.json.ValidationError;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.Roster;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.model.SwordTerms;
import montjoy.engine.swordplay.model.SwordTurnState;
import montjoy.engine.text.Names;

/** Puts a scenario's figures on its table, and checks them and their objectives. */
final class SwordSetUp {
    private final SwordScenario scenario;
    private final SwordTerms terms;
    private final List<Fighter> fighters = new ArrayList<>();
    private final Map<FigureId, Point> positions = new LinkedHashMap<>();
    private final List<SwordTerms.Entrance> entrances = new ArrayList<>();
    private final Iterator<String> names;
    private final List<Point> taken;

    SwordSetUp(SwordScenario scenario, SwordTerms terms) {
        this.scenario = scenario;
        this.terms = terms;
        List<SwordScenario.Figure> all =
                scenario.sides().stream().flatMap(side -> side.each().stream()).toList();
        names = Names.numbered(all.stream().map(SwordScenario.Figure::name).toList())
                .iterator();
        taken = all.stream()
                .filter(it -> it.arrives() == null)
                .flatMap(it -> Stream.ofNullable(it.at()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    Fight fight() {
        IntStream.range(0, 2).forEach(this::cast);
        Roster roster = new Roster(fighters);
        List<Side> sides =
                IntStream.range(0, 2).mapToObj(side -> side(side, roster)).toList();
        List<List<FigureId>> hands = sides.stream()
                .map(side -> roster.of(side.id()).stream().map(Fighter::id).toList())
                .toList();
        return new Fight(
                terms.with(entrances),
                sides,
                hands,
                roster,
                new MeasuredArena(scenario.table(), positions),
                SwordTurnState.BEFORE_THE_START,
                null);
    }

    private void cast(int index) {
        SwordScenario.Force side = scenario.sides().get(index);
        ValidationError.unless(
                side.figures().isEmpty() || side.figures().stream().anyMatch(it -> it.arrives() == null),
                "/sides/" + index + "/figures",
                side.name() + " needs a figure on the table at the start");
        Iterator<Point> free = Collections.emptyIterator();
        if (side.figures().stream().anyMatch(it -> it.at() == null)) {
            Point rally = scenario.rallyingPoint(side);
            ValidationError.unless(
                    scenario.table().holds(rally, 0),
                    "/sides/" + index + "/deploy",
                    side.name() + " cannot gather at " + rally + ", which is off the table");
            free = AutoPlacement.round(rally, scenario.table(), terms.tables().base(), taken);
        }
        int number = 0;
        for (int i = 0; i < side.figures().size(); i++) {
            SwordScenario.Figure figure = side.figures().get(i);
            Point point = figure.at();
            for (int man = 0; man < figure.many(); man++) {
                Iterator<Point> spots = point == null
                        ? free
                        : man == 0
                                ? List.of(point.rounded()).iterator()
                                : AutoPlacement.round(
                                        point, scenario.table(), terms.tables().base(), taken);
                place(side, figure, new FigureId(side.letter() + ++number), "/sides/" + index + "/figures/" + i, spots);
            }
        }
    }

    /** He stands on the next of the {@code free} spots. {@code place} is where the file has him. */
    private void place(
            SwordScenario.Force side, SwordScenario.Figure figure, FigureId id, String place, Iterator<Point> free) {
        String name = names.next();
        ValidationError.unless(!Names.fold(figure.name()).isEmpty(), place, "every figure needs a name");
        int skill = figure.skill()
                .in(terms.tables())
                .orElseThrow(() -> new ValidationError(
                        place + "/skill",
                        name + " has skill " + figure.skill().given() + ", which is not in the table of skills: "
                                + terms.tables().skills().stream()
                                        .map(it -> it.name() + " " + it.value())
                                        .collect(Collectors.joining(", "))));
        ValidationError.unless(free.hasNext(), place, "the table has no room for all of " + side.name());
        Point at = free.next();
        Integer turn = figure.arrives();
        ValidationError.unless(
                turn == null || turn >= 2,
                place + "/arrives",
                name + " can arrive on turn 2 or later; leave the key out for one who is there from the start");
        obstruction(at).or(() -> turn == null ? overlap(at) : Optional.empty()).ifPresent(what -> {
            throw new ValidationError(place + "/at", name + " cannot stand at " + at + ": " + what);
        });
        Fighter fighter = new Fighter(
                id,
                name,
                new SideId(side.name()),
                skill,
                0,
                turn == null ? Fighter.Posture.STANDING : Fighter.Posture.RESERVE,
                null);
        fighters.add(fighter);
        if (turn == null) {
            positions.put(fighter.id(), at);
            taken.add(at);
        } else {
            entrances.add(new SwordTerms.Entrance(fighter.id(), turn, at));
        }
    }

    private Optional<String> obstruction(Point at) {
        Terrain table = scenario.table();
        double radius = terms.tables().base().value() / 2;
        if (!new MovementSpace(table, radius, List.of(), List.of()).canStand(at)) {
            return Optional.of(
                    !table.holds(at, radius)
                            ? "his base is off the table"
                            : table.features().stream()
                                    .filter(it -> !it.piece().standable()
                                            && it.outline().nearerThan(radius, at))
                                    .map(it -> "his base is inside the "
                                            + it.piece().described())
                                    .findFirst()
                                    .orElse("his base is astride the edge of a level"));
        }
        return Optional.empty();
    }

    private Optional<String> overlap(Point at) {
        Terrain table = scenario.table();
        double radius = terms.tables().base().value() / 2;
        return fighters.stream()
                .filter(Fighter::onTable)
                .filter(other -> {
                    Point there = requireNonNull(positions.get(other.id()));
                    return there.distanceTo(at) < 2 * radius
                            && !new MovementSpace(table, radius, List.of(Outline.disc(there, radius)), List.of())
                                    .canStand(at);
                })
                .map(other -> "his base overlaps that of " + other.name())
                .findFirst();
    }

    private Side side(int index, Roster roster) {
        SwordScenario.Force force = scenario.sides().get(index);
        SideId id = new SideId(force.name());
        Set<String> cast = roster.all().stream().map(Fighter::name).collect(toSet());
        // An objective that names one of several namesakes means the first.
        UnaryOperator<String> first = name -> !cast.contains(name) && cast.contains(name + " 1") ? name + " 1" : name;
        Objective objective = Objective.renaming(force.objective(), first, first);
        String lacking = objective == null ? "" : objective.accept(new Lacking(id, roster));
        ValidationError.unless(
                lacking.isEmpty(), "/sides/" + index + "/objective", "the objective of " + id + " needs " + lacking);
        return new Side(id, objective, 0);
    }

    /** What the scenario lacks for an objective, or nothing. Figures are not asked for while a side has none. */
    private final class Lacking implements Objective.Visitor<String> {
        private final SideId side;
        private final Roster roster;

        Lacking(SideId side, Roster roster) {
            this.side = side;
            this.roster = roster;
        }

        @Override
        public String reach(Objective.Reach reach) {
            List<Fighter> own = roster.of(side);
            return own.isEmpty() || own.stream().anyMatch(reach::concerns)
                    ? landmark(reach.landmark())
                    : "a figure of its own called " + reach.figure();
        }

        @Override
        public String hold(Objective.Hold hold) {
            return hold.turns() > 0 ? landmark(hold.landmark()) : "at least 1 turn";
        }

        @Override
        public String defeat(Objective.Defeat defeat) {
            List<String> enemies = roster.all().stream()
                    .filter(it -> !it.side().equals(side))
                    .map(Fighter::name)
                    .toList();
            return enemies.isEmpty() || enemies.contains(defeat.figure()) ? "" : "an enemy called " + defeat.figure();
        }

        @Override
        public String survive(Objective.Survive survive) {
            return terms.turnLimit() == null ? "a turn limit" : "";
        }

        private String landmark(String name) {
            return scenario.table().landmark(name).isPresent() ? "" : "a landmark called " + name;
        }
    }
}
