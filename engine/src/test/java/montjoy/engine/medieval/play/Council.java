package montjoy.engine.medieval.play;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.dice.ScriptedDice;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Pace;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.medieval.Battles;
import montjoy.engine.medieval.Onlooker;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.play.GroupOrder.Form;
import montjoy.engine.medieval.play.GroupOrder.Move;
import montjoy.engine.medieval.play.OrderRefusal.Fault;

/** Plays a battle by sheets. Groups are named for their troops unless the test says otherwise, and unscripted dice are 5s. */
public final class Council extends Onlooker {
    private final Deque<Integer> faces = new ArrayDeque<>();
    private final List<Event> events = new ArrayList<>();
    private BattleGame game;

    private Council(BattleGame game) {
        this.game = game;
    }

    public static Council of(Tabletop table) {
        return of(table, Pace.STANDARD);
    }

    static Council of(Tabletop table, Pace pace) {
        Battle battle = table.battle();
        List<Sheet> sheets = battle.armies().stream()
                .map(army -> new Sheet(army.id(), groups(battle, army.id()), null))
                .toList();
        List<FigureId> everyone = battle.soldiers().stream()
                .filter(Soldier::standing)
                .map(Soldier::id)
                .toList();
        return new Council(
                new BattleGame(battle, pace, sheets, new Wait(1, Wait.Kind.MOVE_AND_SHOOT, everyone, List.of())));
    }

    /** One of the first release's scenarios, waiting to deploy. */
    static Council deploying(String scenario) {
        return new Council(BattleMapPlay.RULES
                .begin(Battles.released(scenario), new ScriptedDice())
                .state());
    }

    public BattleGame game() {
        return game;
    }

    @Override
    public Battle battle() {
        return game.battle();
    }

    @Override
    public List<Event> events() {
        return events;
    }

    Council english(String group, GroupOrder... orders) {
        return give(Tabletop.ENGLISH, group, orders);
    }

    Council french(String group, GroupOrder... orders) {
        return give(Tabletop.FRENCH, group, orders);
    }

    Council rolling(int... more) {
        Arrays.stream(more).forEach(faces::add);
        return this;
    }

    Council tell(BattleOrder instruction) {
        Transition<BattleGame> next = BattleMapPlay.RULES
                .answer(game, instruction, sides -> Math.min(sides, faces.isEmpty() ? 5 : faces.remove()))
                .orElseThrow();
        game = next.state();
        events.addAll(next.events());
        return this;
    }

    Council ready(SideId side) {
        return tell(new BattleOrder.Ready(
                battle().soldiers().stream()
                        .filter(it -> it.side().equals(side))
                        .map(Soldier::id)
                        .collect(toSet()),
                true));
    }

    /** Ends this wait. */
    Council ready() {
        return tell(new BattleOrder.Ready(Set.copyOf(game.awaited()), true));
    }

    /** Plays out this turn, and keeps only its events. */
    Council turn() {
        waits();
        return this;
    }

    /** Plays out this turn, and gives the waits in it. */
    List<String> waits() {
        events.clear();
        List<String> waits = new ArrayList<>();
        int turn = game.turn();
        while (game.turn() == turn && game.verdict().isEmpty()) {
            waits.add(
                    game.waiting().kind() == Wait.Kind.ONE_STEP
                            ? game.step().name()
                            : game.waiting().kind().name());
            ready();
        }
        return waits;
    }

    Fault refusal(BattleOrder instruction) {
        return ((OrderRefusal) BattleMapPlay.RULES
                        .answer(game, instruction, new ScriptedDice())
                        .refusal()
                        .orElseThrow())
                .fault();
    }

    Fault refusal(String group, GroupOrder order) {
        return refusal(new BattleOrder.Give(Tabletop.ENGLISH, group, order));
    }

    /** Whom the English shot at or struck. */
    List<String> targets() {
        return Stream.concat(shots().stream(), blows().stream())
                .filter(it -> it.by().id().text().startsWith("E"))
                .map(it -> it.at().id().text())
                .toList();
    }

    private Council give(SideId side, String group, GroupOrder... orders) {
        Arrays.stream(orders).forEach(order -> tell(new BattleOrder.Give(side, group, order)));
        return this;
    }

    private static List<Group> groups(Battle battle, SideId side) {
        Map<String, List<FigureId>> figures = new LinkedHashMap<>();
        battle.soldiers().stream()
                .filter(it -> it.side().equals(side))
                .forEach(it -> figures.computeIfAbsent(it.group(), name -> new ArrayList<>())
                        .add(it.id()));
        return figures.entrySet().stream()
                .map(it -> new Group(it.getKey(), it.getValue(), GroupOrders.holding(Move.HOLD, Form.LINE), List.of()))
                .toList();
    }
}
