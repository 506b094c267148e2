package montjoy.engine.swordplay.scenario;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.json.ValidationError;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.SwordHouseRules;
import montjoy.engine.swordplay.model.SwordTerms;
import montjoy.engine.swordplay.tables.SwordTables;
import org.jspecify.annotations.Nullable;

/** A fight ready to be set up, as a scenario file describes it. */
public record SwordScenario(
        String rules,
        String title,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String description,
        @Nullable Integer turns,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> houseRules,
        Terrain table,
        List<Force> sides)
        implements Scenario {

    /**
     * With no figures, its players bring their own.
     *
     * @param deploy where those with no place of their own gather
     */
    public record Force(
            String name,
            String letter,
            @Nullable Objective objective,
            @Nullable Point deploy,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Figure> figures)
            implements Team {
        @Override
        public long size() {
            return figures.stream().mapToLong(Figure::many).sum();
        }

        /** One entry for each swordsman. Of several alike, only the first has the point. */
        public List<Figure> each() {
            return figures.stream()
                    .flatMap(it -> IntStream.range(0, it.many())
                            .mapToObj(i ->
                                    new Figure(it.name(), it.skill(), null, i == 0 ? it.at() : null, it.arrives())))
                    .toList();
        }
    }

    /** One who {@code arrives} on a later turn comes on {@code at} that point, or else where his side gathers. A {@code count} of them gather round the point. */
    public record Figure(
            String name,
            Skill skill,
            @Nullable Integer count,
            @Nullable Point at,
            @Nullable Integer arrives) {
        public Figure {
            ValidationError.unless(
                    count == null || (count >= 1 && count <= MOST_FIGURES),
                    "/count",
                    "a count is from 1 to " + MOST_FIGURES);
        }

        public Figure(String name, int skill, @Nullable Point at, @Nullable Integer arrives) {
            this(name, new Skill(skill), null, at, arrives);
        }

        public Figure(String name, int skill, @Nullable Point at) {
            this(name, skill, at, null);
        }

        int many() {
            return requireNonNullElse(count, 1);
        }
    }

    @Override
    public SwordScenario with(@Nullable Integer limit, Map<String, String> switches) {
        return new SwordScenario(rules, title, description, limit, switches, table, sides);
    }

    /** With other figures on that side. They gather where the old ones stood, and the first inherits any part in an objective. */
    public SwordScenario with(SideId side, List<Figure> figures) {
        UnaryOperator<String> heir = name ->
                figures.isEmpty() || figures.stream().anyMatch(it -> it.name().equals(name))
                        ? name
                        : figures.get(0).name();
        List<Force> next = sides.stream()
                .map(force -> force.name().equals(side.name())
                        ? new Force(
                                force.name(),
                                force.letter(),
                                Objective.renaming(force.objective(), heir, name -> name),
                                rallyingPoint(force),
                                figures)
                        : new Force(
                                force.name(),
                                force.letter(),
                                Objective.renaming(force.objective(), name -> name, heir),
                                force.deploy(),
                                force.figures()))
                .toList();
        return new SwordScenario(rules, title, description, turns, houseRules, table, next);
    }

    /** @throws ValidationError if the scenario is unsound */
    public Fight setUp(SwordTables tables, SwordHouseRules switches, @Nullable Integer turnLimit) {
        checkOutline(turnLimit);
        return new SwordSetUp(this, new SwordTerms(title, tables, switches, turnLimit, List.of(), List.of(), List.of()))
                .fight();
    }

    Point rallyingPoint(Force side) {
        Layout layout = table.layout();
        Point usual = new Point(layout.width().value() / 2, layout.depth().value() * (1 + 2 * sides.indexOf(side)) / 4);
        return Stream.concat(
                        Stream.ofNullable(side.deploy()),
                        side.figures().stream().flatMap(it -> Stream.ofNullable(it.at())))
                .findFirst()
                .orElse(usual);
    }
}
