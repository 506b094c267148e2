package montjoy.engine.medieval.computer;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.ComputerPlayer;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Level;
import montjoy.engine.game.Opponent;
import montjoy.engine.game.Playout;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleMapPlay;
import montjoy.engine.medieval.play.BattleMapRules;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.medieval.play.OrderTarget;

/** The computer in a battle on a map. */
public final class BattleComputer implements ComputerPlayer<BattleGame, BattleOrder> {
    @Override
    public BattleMapRules rules() {
        return BattleMapRules.RULES;
    }

    @Override
    public List<BattleOrder> orders(BattleGame view, SideId side, Level level, Dice whim) {
        return Stream.<BattleOrder>concat(
                        sheet(view, side, level, whim).stream(),
                        Stream.of(new BattleOrder.Ready(view.figuresOf(side), true)))
                .toList();
    }

    @Override
    public Playout<BattleGame> playOut(BattleGame setUp, Opponent players, Dice dice) {
        BattleTally tally = new BattleTally(setUp.battle());
        BattleGame game = BattleMapPlay.RULES.begin(setUp, dice).state();
        while (game.verdict().isEmpty()) {
            Transition<BattleGame> played = answer(game, players.awaited(game).orElseThrow(), players, dice);
            game = played.state();
            tally.count(played.events(), game.battle());
        }
        return new Playout<>(game, tally.measures());
    }

    /** What the veteran would tell the groups of a player who has asked it to write their sheet. */
    public static List<BattleOrder.Give> sheetFor(BattleGame game, Set<FigureId> figures) {
        return game.sidesOf(figures).stream()
                .flatMap(side -> BattleVeteran.orders(BattleMapRules.RULES.seenBy(game, Set.of(side)), side).stream())
                .filter(order -> BattleMapRules.commands(game, figures, order.side(), order.group()))
                .toList();
    }

    /** The same, leaving alone the groups that have just been given orders. */
    public static List<BattleOrder.Give> restOfSheetFor(BattleGame game, Set<FigureId> figures) {
        return sheetFor(game, figures).stream()
                .filter(order -> !game.sheet(order.side()).rewritten(order.group()))
                .toList();
    }

    static List<BattleOrder.Give> sheet(BattleGame view, SideId side, Level level, Dice whim) {
        return switch (level) {
            case RANDOM -> anySheet(view, side, whim);
            case RECRUIT -> BattleRecruit.orders(view, side);
            case MOB ->
                toAll(
                        view,
                        side,
                        GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, OrderTarget.NEAREST),
                        new GroupOrder.Charge(OrderTarget.NEAREST, ChargeSide.SURROUND, false));
            case HOLD -> toAll(view, side, GroupOrder.Move.HOLD, GroupOrder.Charge.STAND);
            case VETERAN -> BattleVeteran.orders(view, side);
        };
    }

    private static List<BattleOrder.Give> toAll(BattleGame view, SideId side, GroupOrder... orders) {
        return view.step() == Step.DEPLOY
                ? List.of()
                : new LegalOrders(view, side)
                        .groups().stream()
                                .flatMap(group ->
                                        Stream.of(orders).map(order -> new BattleOrder.Give(side, group.name(), order)))
                                .toList();
    }

    private static List<BattleOrder.Give> anySheet(BattleGame view, SideId side, Dice whim) {
        LegalOrders menu = new LegalOrders(view, side);
        return menu.groups().stream()
                .flatMap(group -> Stream.of(menu.moves(group), menu.fire(group), menu.charges(group))
                        .map(Stream::toList)
                        .filter(offered -> !offered.isEmpty())
                        .map(offered -> new BattleOrder.Give(side, group.name(), whim.pick(offered))))
                .toList();
    }
}
