package montjoy.bot.medieval.touch;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import montjoy.bot.board.Action;
import montjoy.bot.board.Gesture;
import montjoy.bot.board.Unit;
import montjoy.bot.chat.Markup;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.orders.BattleMapCodec;
import montjoy.bot.medieval.orders.BattleOptions;
import montjoy.bot.medieval.orders.PlayerGroups;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.GroupOrders;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.medieval.play.OrderTarget;
import montjoy.engine.medieval.play.Preview;
import montjoy.engine.medieval.play.SheetEditor;
import montjoy.engine.outcome.Outcome;

/** A group under the finger: where it stands, where its orders would put it, and the codes that order it. */
record HeldGroup(BattleGame game, SideId side, Group group) {
    static HeldGroup of(BattleGame game, FigureId figure) {
        return game.sheets().stream()
                .flatMap(sheet -> sheet.groups().stream()
                        .filter(it -> it.figures().contains(figure))
                        .map(it -> new HeldGroup(game, sheet.side(), it)))
                .findFirst()
                .orElseThrow(OrderCodec::unknown);
    }

    PlayerGroups.Own own() {
        return new PlayerGroups.Own(side, group);
    }

    String name() {
        return group.name();
    }

    List<Soldier> members() {
        return group.standing(new WorkingRoster(game.battle().soldiers()));
    }

    LegalOrders legal() {
        return new LegalOrders(game, side);
    }

    BattleOptions options() {
        return new BattleOptions(game, legal(), own(), name());
    }

    /** The same group with these orders added to its sheet. */
    Outcome<HeldGroup> given(List<GroupOrder> orders) {
        Outcome<BattleGame> edited = Outcome.of(game);
        for (GroupOrder order : orders) {
            edited = edited.then(it -> new SheetEditor(it).give(new BattleOrder.Give(side, name(), order)));
        }
        return edited.map(it -> of(it, group.figures().get(0)));
    }

    /** The same group once its side has made the moves on its sheet, and the enemy has stood still. */
    HeldGroup moved() {
        return new HeldGroup(Preview.moved(game, side), side, group);
    }

    /** Takes back whichever of its move, target and charge can still be changed. */
    Action cancel() {
        List<GroupOrder> rest = new ArrayList<>(List.of(GroupOrder.Charge.STAND));
        if (game.step().compareTo(Step.MOVE) <= 0) {
            rest.add(GroupOrder.Move.HOLD);
        }
        if (game.step().compareTo(Step.SHOOT) <= 0 && aims()) {
            rest.add(GroupOrder.Fire.NEAREST);
        }
        return action("Cancel their orders", "", rest);
    }

    /** Whether it has any that {@link #cancel} would take back. */
    boolean hasOrders() {
        GroupOrders orders = group.orders();
        Step step = game.step();
        return step != Step.DEPLOY
                && step.compareTo(Step.CHARGE) <= 0
                && (orders.charge().foe() != null
                        || (step == Step.MOVE && (!orders.move().equals(GroupOrder.Move.HOLD) || aims())));
    }

    Action action(String label, String detail, List<GroupOrder> orders) {
        BattleMapCodec codec = new BattleMapCodec(game);
        return new Action(
                label,
                detail,
                orders.stream()
                        .map(it -> codec.write(new BattleOrder.Give(side, name(), it)))
                        .collect(joining("\n")));
    }

    /** Where each member is in {@code places}, or failing that on the table. Those who are in neither are left out. */
    Map<FigureId, Pose> poses(Map<FigureId, Pose> places) {
        Map<FigureId, Pose> poses = new LinkedHashMap<>();
        members()
                .forEach(it -> poses.computeIfAbsent(
                        it.id(),
                        id -> places.getOrDefault(id, game.field().poses().get(id))));
        return poses;
    }

    /** The middle of these figures, and the way that most of them face. */
    Pose middle(Map<FigureId, Pose> poses) {
        List<Pose> all = List.copyOf(poses.values());
        return new Pose(
                Point.mean(all.stream().map(Pose::at).toList()),
                Pose.facingOf(all).orElse(game.battle().army(side).forward()));
    }

    double base() {
        return game.battle().terms().base(members().get(0)).value();
    }

    Unit watched() {
        return new Unit(
                name(),
                ids(),
                Markup.plain(String.join(", ", BattleWords.conditionCounts(members()))),
                false,
                List.of());
    }

    Unit ordered(Map<FigureId, Pose> places) {
        Map<FigureId, Pose> poses = poses(places);
        List<Unit.Handle> handles = new ArrayList<>();
        if (game.step().compareTo(Step.MOVE) <= 0 && !poses.isEmpty()) {
            handles.add(handle(Gesture.Kind.TURN, poses, 0));
            if (poses.size() > 1) {
                handles.add(handle(Gesture.Kind.WIDEN, poses, 90));
            }
        }
        return new Unit(name(), ids(), Markup.plain(options().briefOrders()), true, handles);
    }

    private Unit.Handle handle(Gesture.Kind kind, Map<FigureId, Pose> poses, int degrees) {
        Pose middle = middle(poses);
        Bearing outwards = middle.facing().turned(degrees);
        double extent = poses.values().stream()
                .mapToDouble(it -> middle.at().along(outwards, it.at()))
                .max()
                .orElseThrow();
        return new Unit.Handle(
                kind, middle.at().step(outwards, extent + base() / 2).rounded(), outwards);
    }

    private List<FigureId> ids() {
        return members().stream().map(Soldier::id).toList();
    }

    private boolean aims() {
        return !group.orders().fire().foe().equals(OrderTarget.NEAREST);
    }
}
