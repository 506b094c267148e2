package montjoy.bot.swordplay.orders;

import java.util.List;
import java.util.Set;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.owntable.OwnFightOrder;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;

/** Lets tests of other packages word an order as the bot does. */
public final class SwordWording {
    private SwordWording() {}

    public static String of(SwordGame game, Object order, Set<FigureId> figures, boolean byId) {
        return order instanceof OwnFightOrder own
                ? new OwnFightWords(game, figures).write(own, byId)
                : new SwordOrderSyntax(game, figures, byId)
                        .lines(List.of((SwordOrder) order))
                        .get(0);
    }
}
