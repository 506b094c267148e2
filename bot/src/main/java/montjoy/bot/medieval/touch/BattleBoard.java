package montjoy.bot.medieval.touch;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.board.Action;
import montjoy.bot.board.Board;
import montjoy.bot.board.FigureType;
import montjoy.bot.board.Gesture;
import montjoy.bot.board.Mark;
import montjoy.bot.board.Position;
import montjoy.bot.board.Sketch;
import montjoy.bot.board.Unit;
import montjoy.bot.chat.Markup;
import montjoy.bot.medieval.orders.BattleMapCodec;
import montjoy.bot.medieval.orders.PlayerGroups;
import montjoy.bot.medieval.panels.BattleSheetPanel;
import montjoy.bot.ruleset.Panel;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.medieval.play.Preview;

/** A battle as the player of {@code theirs} can see and touch it. */
public record BattleBoard(BattleGame game, Set<FigureId> theirs) implements Board {
    @Override
    public Position position() {
        List<PlayerGroups.Own> own = new PlayerGroups(game, theirs).all();
        List<Mark> marks = new ArrayList<>(BattleMarks.prizes(game.battle()));
        List<Unit> units = new ArrayList<>();
        for (SideId side : game.sides()) {
            Preview preview = own.stream().anyMatch(it -> it.side().equals(side)) ? Preview.of(game, side) : null;
            if (preview != null) {
                marks.addAll(BattleMarks.orders(game, preview));
            }
            for (Group group : new LegalOrders(game, side).groups()) {
                HeldGroup held = new HeldGroup(game, side, group);
                units.add(
                        preview != null && own.contains(held.own()) ? held.ordered(preview.places()) : held.watched());
            }
        }
        boolean awaited = game.awaited().stream().anyMatch(theirs::contains);
        boolean ready = !awaited && game.waiting().ready().stream().anyMatch(theirs::contains);
        return new Position(
                Markup.plain(BattleSheetPanel.question(game)),
                awaited ? hint() : ready ? "You can change your orders until everyone is ready." : "",
                units,
                null,
                marks,
                awaited || ready ? Panel.readyAction(awaited) : null,
                awaited
                        ? List.of(
                                new Action("Suggest orders", "to check first", BattleMapCodec.LIKELY),
                                Panel.autoAction())
                        : List.of());
    }

    @Override
    public Sketch inspect(FigureId figure) {
        HeldGroup held = HeldGroup.of(game, figure);
        return new GroupCard(held).sketch(figure, commands(held));
    }

    @Override
    public Sketch preview(Gesture gesture) {
        HeldGroup held = HeldGroup.of(game, gesture.figure());
        if (!commands(held)) {
            return inspect(gesture.figure());
        }
        Optional<HeldGroup> enemy = Optional.ofNullable(gesture.target())
                .map(id -> HeldGroup.of(game, id))
                .filter(it -> !it.side().equals(held.side()) && !it.members().isEmpty() && game.step() != Step.DEPLOY);
        GroupDrag drag = new GroupDrag(held);
        return switch (gesture.kind()) {
            case MOVE -> enemy.map(it -> new GroupAttack(held, it).sketch()).orElseGet(() -> drag.move(gesture.at()));
            case TURN -> drag.turn(gesture.at());
            case WIDEN -> drag.widen(gesture.at());
        };
    }

    @Override
    public Map<FigureId, Bearing> facings() {
        return game.field().poses().entrySet().stream()
                .collect(toMap(Map.Entry::getKey, it -> it.getValue().facing()));
    }

    @Override
    public List<Mark> opening() {
        return Stream.concat(
                        BattleMarks.prizes(game.battle()).stream(),
                        game.sides().stream()
                                .flatMap(side -> BattleMarks.orders(game, Preview.of(game, side)).stream()))
                .toList();
    }

    @Override
    public List<FigureType> figureTypes() {
        return game.battle().terms().tables().troops().stream()
                .map(it -> new FigureType(it.name(), null))
                .toList();
    }

    private boolean commands(HeldGroup held) {
        return new PlayerGroups(game, theirs).all().contains(held.own());
    }

    private String hint() {
        return switch (game.step()) {
            case DEPLOY -> "Drag your groups into place, then tap Ready.";
            case MOVE -> "Drag a group to move it, or onto an enemy to attack. Then tap Ready.";
            case SHOOT, CHARGE -> "Drag a group onto an enemy, or tap one and then the other. Then tap Ready.";
            case REACT, FIGHT, BACK_OFF, ROUT, RALLY, GREED -> "Tap a group for its choices, then tap Ready.";
        };
    }
}
