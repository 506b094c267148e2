package montjoy.engine.medieval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import montjoy.engine.dice.ScriptedDice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Shape;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Arrival;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.BattleTurnState;
import montjoy.engine.medieval.model.Goal;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Soldier.Life;
import montjoy.engine.medieval.model.Soldier.Mark;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.phases.BattleSequence;
import org.jspecify.annotations.Nullable;

/** Lays out a battle for a test. The English are E1, E2 and so on, and face north; the French are F1, F2, and face south. */
public final class Tabletop {
    public static final SideId ENGLISH = new SideId("English");
    public static final SideId FRENCH = new SideId("French");

    private final List<Soldier> soldiers = new ArrayList<>();
    private final Map<FigureId, Pose> poses = new LinkedHashMap<>();
    private final List<Piece> terrain = new ArrayList<>();
    private final List<Temptation> loot = new ArrayList<>();
    private BattleHouseRules switches = Battles.DEFAULTS;
    private @Nullable Integer turnLimit;
    private boolean reserves = true;
    private @Nullable Integer breakPoint;
    private final List<Arrival> arrivals = new ArrayList<>();
    private final Map<SideId, List<Goal>> goals = new HashMap<>();
    /** Where the figures last added begin. Words such as {@code mounted} apply to those. */
    private int latest;

    private Tabletop() {}

    public static Tabletop table() {
        return new Tabletop();
    }

    /** A figure at each x, y. */
    public Tabletop english(String troop, double... places) {
        return add(ENGLISH, troop, places);
    }

    public Tabletop french(String troop, double... places) {
        return add(FRENCH, troop, places);
    }

    /** The places of a touching line of foot, from west to east. */
    public static double[] line(int count, double x, double y) {
        return IntStream.range(0, 2 * count)
                .mapToDouble(i -> i % 2 == 0 ? x + 0.3 * i : y)
                .toArray();
    }

    public Tabletop mounted() {
        return change(it -> copy(it, true, it.name(), it.general()));
    }

    public Tabletop general() {
        return change(it -> copy(it, it.mounted(), "The General", true));
    }

    public Tabletop personality() {
        return change(it -> copy(it, it.mounted(), "A Name", false));
    }

    public Tabletop group(String name) {
        return change(it -> it.in(name));
    }

    public Tabletop routing() {
        return change(it -> it.with(Mark.ROUTING));
    }

    public Tabletop blown() {
        return change(it -> it.with(Mark.BLOWN));
    }

    public Tabletop dazed() {
        return change(it -> it.dazedFor(3));
    }

    public Tabletop unconscious() {
        return change(it -> it.with(Life.UNCONSCIOUS));
    }

    public Tabletop dead() {
        return change(it -> it.with(Life.DEAD));
    }

    public Tabletop facing(double degrees) {
        soldiers.subList(latest, soldiers.size())
                .forEach(
                        it -> poses.computeIfPresent(it.id(), (id, pose) -> new Pose(pose.at(), new Bearing(degrees))));
        return this;
    }

    public Tabletop terrain(Piece.Kind kind, double west, double south, double east, double north) {
        terrain.add(new Piece(kind, null, null, new Shape.Rect(west, south, east, north), null, null));
        return this;
    }

    public Tabletop landmark(String name, double west, double south, double east, double north) {
        terrain.add(new Piece(Piece.Kind.AREA, name, null, new Shape.Rect(west, south, east, north), null, null));
        return this;
    }

    public Tabletop mud(double west, double south, double east, double north) {
        terrain.add(new Piece(
                Piece.Kind.AREA, null, "mud", new Shape.Rect(west, south, east, north), null, null, true, false));
        return this;
    }

    /** A row from west to east, 0.3 inches thick. */
    public Tabletop stakes(double west, double east, double y) {
        terrain.add(new Piece(
                Piece.Kind.OBSTACLE, "stakes", null, new Shape.Line(west, y, east, y, 0.3), null, null, false, true));
        return this;
    }

    public Tabletop aim(SideId side, BattleObjective objective) {
        goals.computeIfAbsent(side, it -> new ArrayList<>()).add(new Goal(objective, 0));
        return this;
    }

    public Tabletop breakPoint(int percent) {
        breakPoint = percent;
        return this;
    }

    public Tabletop arriving(int turn) {
        arrivals.add(new Arrival(
                turn,
                soldiers.subList(latest, soldiers.size()).stream()
                        .map(it -> new BattleEvent.Placed(it.who(), poses.remove(it.id())))
                        .toList()));
        return change(it -> it.with(Life.RESERVE));
    }

    /** The loot last added tempts only that side. */
    public Tabletop tempting(SideId side) {
        Temptation item = loot.remove(loot.size() - 1);
        loot.add(new Temptation(item.name(), null, item.rank(), item.shape(), false, side));
        return this;
    }

    public Tabletop loot(String name, double x, double y) {
        loot.add(new Temptation(name, null, Temptation.IRRESISTIBLE, new Shape.Circle(x, y, 0.4)));
        return this;
    }

    public Tabletop rule(String name, String setting) {
        switches = switches.with(Map.of(name, setting));
        return this;
    }

    public Tabletop turns(int limit) {
        turnLimit = limit;
        return this;
    }

    /** Without the knights who otherwise wait in a far corner, so that a loss or two does not end the battle. */
    public Tabletop alone() {
        reserves = false;
        return this;
    }

    public Engagement play() {
        return new Engagement(battle());
    }

    /** As the first turn's moving begins. */
    public Battle battle() {
        if (reserves) {
            reserves = false;
            english("knight", line(4, 45, 1)).group("Reserve");
            french("knight", line(4, 1, 35)).group("Reserve");
        }
        BattleTerms terms = new BattleTerms(
                "Example", Battles.TABLES, switches, turnLimit, breakPoint, arrivals, List.of(), List.of());
        Inches slowest = Collections.min(soldiers.stream().map(terms::move).toList());
        Battle setUp = new Battle(
                terms,
                List.of(
                        new Army(ENGLISH, Compass.SOUTH, new Inches(9), goals.getOrDefault(ENGLISH, List.of())),
                        new Army(FRENCH, Compass.NORTH, new Inches(9), goals.getOrDefault(FRENCH, List.of()))),
                List.copyOf(soldiers),
                List.copyOf(loot),
                new MeasuredBattlefield(
                        new Terrain(new Layout(new Inches(48), new Inches(36), List.of(), null, terrain)), poses),
                BattleTurnState.at(1, Step.MOVE, slowest),
                null,
                null);
        return BattleSequence.begin(setUp, new ScriptedDice()).state();
    }

    private Tabletop add(SideId side, String troop, double... places) {
        latest = soldiers.size();
        for (int i = 0; i < places.length; i += 2) {
            long number = soldiers.stream().filter(it -> it.side().equals(side)).count() + 1;
            FigureId id = new FigureId(side.name().substring(0, 1) + number);
            soldiers.add(new Soldier(id, side, troop, troop, false, null, false, Life.STANDING, Soldier.State.FRESH));
            poses.put(
                    id,
                    new Pose(
                            new Point(places[i], places[i + 1]).rounded(),
                            new Bearing(side.equals(ENGLISH) ? 0 : 180)));
        }
        return this;
    }

    private Tabletop change(UnaryOperator<Soldier> change) {
        soldiers.subList(latest, soldiers.size()).replaceAll(change);
        return this;
    }

    private static Soldier copy(Soldier it, boolean mounted, @Nullable String name, boolean general) {
        return new Soldier(it.id(), it.side(), it.group(), it.troop(), mounted, name, general, it.life(), it.state());
    }
}
