package montjoy.bot.swordplay.orders;

import java.util.List;
import java.util.Set;
import montjoy.bot.chat.Choice;
import montjoy.bot.ruleset.OrderAdapter;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.ruleset.OwnTableBatch;
import montjoy.bot.swordplay.narrate.SwordRefusalText;
import montjoy.bot.swordplay.reading.OwnFightReader;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.outcome.Refusal;
import montjoy.engine.swordplay.owntable.OwnFightOrder;
import montjoy.engine.swordplay.owntable.OwnFightRules;
import montjoy.engine.swordplay.play.SwordGame;

/** Orders in a fight on the players' own table. */
public record OwnFightOrders(SwordGame game) implements OrderAdapter<SwordGame, OwnFightOrder> {
    @Override
    public OwnFightRules rules() {
        return OwnFightRules.RULES;
    }

    @Override
    public OrderCodec<OwnFightOrder> codec() {
        return new OwnFightCodec(game);
    }

    @Override
    public OrderResult typed(List<String> lines, Actor actor, Dice dice) {
        return new OwnTableBatch<>(game, OwnFightOrders::new, now -> new OwnFightWords(now, actor.figures()), actor)
                .obey(lines, dice);
    }

    @Override
    public boolean addressed(String line, Set<FigureId> theirs) {
        return new OwnFightReader(game, theirs).addressed(line);
    }

    @Override
    public List<Choice> suggest(String typed, Set<FigureId> theirs) {
        return new OwnFightOptions(game).suggest(typed);
    }

    @Override
    public String reason(Refusal why) {
        return new SwordRefusalText(game.fight()).reason(why);
    }
}
