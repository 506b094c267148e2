package montjoy.engine.medieval.scenario;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Shape;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.json.ValidationError;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Arrival;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.Goal;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.Preview;
import montjoy.engine.medieval.play.Sheet;
import montjoy.engine.medieval.play.Wait;
import montjoy.engine.medieval.tables.BattleTables;
import montjoy.engine.medieval.tables.TroopChange;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** A battle ready to be set up, as a scenario file describes it. */
public record BattleScenario(
        String rules,
        String title,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String description,
        @Nullable Integer turns,
        @Nullable Integer breakPoint,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> houseRules,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<TroopChange> troops,
        Terrain table,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Loot> loot,
        List<Host> sides)
        implements Scenario {
    private static final Inches USUAL_ZONE = new Inches(9);
    private static final double MARKER = 0.4;
    private static final int MOST_LOOT = 500;

    /** MA60: a marker at a point, or with none, the landmark of that name. It may be that it {@code tempts} only one side. */
    public record Loot(
            String name, @Nullable Point at, @Nullable String tempts) {}

    /** With no groups, its players bring their own. */
    public record Host(
            String name,
            String letter,
            Compass edge,
            @Nullable Inches deployWithin,

            @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
            List<BattleObjective> objectives,

            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Body> groups)
            implements Team {
        public Host {
            ValidationError.unless(!edge.diagonal(), "/edge", "an army's edge is north, east, south or west");
            ValidationError.unless(
                    deployWithin == null || deployWithin.value() >= 1,
                    "/deployWithin",
                    "a deployment zone is at least 1 inch deep");
        }

        @Override
        public long size() {
            return groups.stream().mapToLong(body -> Math.max(0, body.count())).sum();
        }

        Army army() {
            return new Army(
                    new SideId(name),
                    edge,
                    requireNonNullElse(deployWithin, USUAL_ZONE),
                    objectives.stream().map(it -> new Goal(withinReach(it), 0)).toList());
        }

        /** An army that its player has made smaller can still get off the table. */
        private BattleObjective withinReach(BattleObjective objective) {
            return objective instanceof BattleObjective.Exit exit && size() > 0 && exit.figures() > size()
                    ? new BattleObjective.Exit(exit.edge(), (int) size())
                    : objective;
        }
    }

    /** A group, and where it deploys unless its player says otherwise. The general and the personalities are among its count.
     * One that {@code arrives} on a later turn comes on {@code at} that point, or else in the middle of its own edge. */
    public record Body(
            String name,
            String troop,
            int count,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean mounted,
            @Nullable Integer ranks,
            @Nullable Point at,
            @Nullable String general,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> personalities,
            @Nullable Integer arrives) {
        Stream<String> leaders() {
            return Stream.concat(Stream.ofNullable(general), personalities.stream());
        }
    }

    @Override
    public BattleScenario with(@Nullable Integer limit, Map<String, String> switches) {
        return new BattleScenario(rules, title, description, limit, breakPoint, switches, troops, table, loot, sides);
    }

    public BattleScenario with(SideId side, List<Body> groups) {
        List<Host> next = sides.stream()
                .map(it -> it.name().equals(side.name())
                        ? new Host(it.name(), it.letter(), it.edge(), it.deployWithin(), it.objectives(), groups)
                        : it)
                .toList();
        return new BattleScenario(rules, title, description, turns, breakPoint, houseRules, troops, table, loot, next);
    }

    /** @throws ValidationError if the scenario is unsound */
    public BattleGame setUp(BattleTables usual, BattleHouseRules switches, @Nullable Integer turnLimit, Pace pace) {
        checkOutline(turnLimit);
        ValidationError.unless(
                sides.get(0).edge().bearing().angleTo(sides.get(1).edge().bearing()) == 180,
                "/sides/1/edge",
                "the sides need opposite edges");
        ValidationError.unless(
                loot.size() <= MOST_LOOT, "/loot", "a table holds at most " + MOST_LOOT + " items of loot");
        ValidationError.unless(
                breakPoint == null || (breakPoint >= 10 && breakPoint <= 100),
                "/breakPoint",
                "the break point is a percentage of an army's points, from 10 to 100");
        List<Army> armies = sides.stream().map(Host::army).toList();
        double between = (sides.get(0).edge().bearing().degrees() % 180 == 0
                        ? table.layout().depth()
                        : table.layout().width())
                .value();
        ValidationError.unless(
                armies.stream().mapToDouble(army -> army.deployWithin().value()).sum() < between,
                "/sides/1/deployWithin",
                "the deployment zones must not meet");
        BattleTables tables = TroopChange.apply(troops, usual);
        List<Soldier> soldiers = new ArrayList<>();
        List<Arrival> arrivals = new ArrayList<>();
        List<Sheet> sheets = IntStream.range(0, 2)
                .mapToObj(side -> new BattleSetUp(this, side, tables).raise(soldiers, arrivals))
                .toList();
        Battle battle = Battle.of(
                new BattleTerms(
                        title, tables, switches, turnLimit, breakPoint, List.copyOf(arrivals), List.of(), List.of()),
                armies,
                soldiers,
                IntStream.range(0, loot.size()).mapToObj(this::temptation).toList(),
                new MeasuredBattlefield(table, Map.of()));
        BattleGame game = new BattleGame(battle, pace, sheets, new Wait(0, Wait.Kind.DEPLOY, List.of(), List.of()));
        for (int side = 0; side < 2; side++) {
            new ObjectiveCheck(battle, armies.get(side), table).check("/sides/" + side + "/objectives");
            try {
                Preview.of(game, armies.get(side).id());
            } catch (IllegalArgumentException crowded) {
                throw new ValidationError("/sides/" + side + "/groups", String.valueOf(crowded.getMessage()));
            }
        }
        return game;
    }

    private Temptation temptation(int index) {
        Loot item = loot.get(index);
        Point at = item.at();
        ValidationError.unless(
                !Names.fold(item.name()).isEmpty()
                        && (at == null ? table.landmark(item.name()).isPresent() : table.holds(at, 0)),
                "/loot/" + index,
                "the loot \"" + item.name() + "\" needs a name, and a point on the table or a landmark of that name");
        Shape shape = at == null
                ? table.landmark(item.name()).orElseThrow().piece().shape()
                : new Shape.Circle(at.x(), at.y(), MARKER);
        String tempts = item.tempts();
        Optional<SideId> only = sides.stream()
                .filter(it -> tempts != null && Names.fold(it.name()).equals(Names.fold(tempts)))
                .map(it -> new SideId(it.name()))
                .findFirst();
        ValidationError.unless(
                tempts == null || only.isPresent(),
                "/loot/" + index + "/tempts",
                "loot can tempt " + sides.get(0).name() + " or " + sides.get(1).name()
                        + "; leave the key out for both");
        return new Temptation(item.name(), null, Temptation.IRRESISTIBLE, shape, false, only.orElse(null));
    }

    @Override
    public List<String> changedTypes() {
        return troops.stream().map(TroopChange::name).distinct().toList();
    }
}
