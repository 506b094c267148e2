package montjoy.bot.medieval.orders;

import java.util.List;
import java.util.Set;
import montjoy.bot.chat.Choice;
import montjoy.bot.medieval.narrate.BattleRefusalText;
import montjoy.bot.medieval.reading.DeclarationReader;
import montjoy.bot.ruleset.OrderAdapter;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.ruleset.OwnTableBatch;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.owntable.DeclarationRefusal;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.owntable.OwnBattleOrder;
import montjoy.engine.medieval.owntable.OwnBattleRules;
import montjoy.engine.outcome.Refusal;

/** Orders in a battle on the players' own table. */
public record OwnBattleOrders(OwnBattle game) implements OrderAdapter<OwnBattle, OwnBattleOrder> {
    @Override
    public OwnBattleRules rules() {
        return OwnBattleRules.RULES;
    }

    @Override
    public OwnBattleCodec codec() {
        return new OwnBattleCodec(game);
    }

    @Override
    public OrderResult typed(List<String> lines, Actor actor, Dice dice) {
        return new OwnTableBatch<>(game, OwnBattleOrders::new, now -> new OwnBattleWords(now, actor.figures()), actor)
                .obey(lines, dice);
    }

    @Override
    public boolean addressed(String line, Set<FigureId> theirs) {
        return new DeclarationReader(game, theirs).addressed(line);
    }

    @Override
    public List<Choice> suggest(String typed, Set<FigureId> theirs) {
        return new OwnBattleOptions(game).suggest(typed, theirs);
    }

    @Override
    public String reason(Refusal why) {
        return why instanceof DeclarationRefusal overruled
                ? new DeclarationRefusalText(game, overruled).reason()
                : BattleRefusalText.reason(game.battle(), why);
    }
}
