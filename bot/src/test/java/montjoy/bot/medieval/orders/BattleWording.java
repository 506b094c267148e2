package montjoy.bot.medieval.orders;

import java.util.List;
import java.util.Set;
import montjoy.bot.medieval.narrate.OrderWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.owntable.OwnBattleOrder;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleOrder;

/** Lets tests of other packages word an order as the bot does. */
public final class BattleWording {
    private BattleWording() {}

    public static String of(GameState state, Object order, Set<FigureId> figures, boolean byId) {
        return state instanceof BattleGame game
                ? new SheetSyntax(game, byId, OrderWords.of(game.battle()).place())
                        .lines(List.of((BattleOrder) order), game)
                        .get(0)
                : new OwnBattleWords((OwnBattle) state, figures).write((OwnBattleOrder) order, byId);
    }
}
