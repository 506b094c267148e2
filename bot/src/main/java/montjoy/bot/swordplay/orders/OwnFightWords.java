package montjoy.bot.swordplay.orders;

import java.util.Set;
import montjoy.bot.ruleset.OwnTableWords;
import montjoy.bot.swordplay.reading.OwnFightReader;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.owntable.OwnFightOrder;
import montjoy.engine.swordplay.play.SwordGame;

/** Typed lines in a fight on the players' own table. */
record OwnFightWords(SwordGame game, Set<FigureId> mine) implements OwnTableWords<OwnFightOrder> {
    @Override
    public Read<OwnFightOrder> read(String line) {
        return new OwnFightReader(game, mine).read(line);
    }

    @Override
    public String write(OwnFightOrder order, boolean byId) {
        return new OwnFightCodec(game).typed(order, byId);
    }
}
