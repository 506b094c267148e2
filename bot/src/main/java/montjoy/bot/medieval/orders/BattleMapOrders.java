package montjoy.bot.medieval.orders;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import montjoy.bot.chat.Choice;
import montjoy.bot.medieval.narrate.BattleRefusalText;
import montjoy.bot.medieval.reading.SheetReader;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.OrderAdapter;
import montjoy.bot.ruleset.OrderCodec;
import montjoy.bot.ruleset.OrderResult;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.ComputerPlayer;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Measure;
import montjoy.engine.medieval.computer.BattleComputer;
import montjoy.engine.medieval.computer.BattleTally;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleMapRules;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.outcome.Refusal;

/** Orders in a battle on a map. */
public record BattleMapOrders(BattleGame game) implements OrderAdapter<BattleGame, BattleOrder> {
    @Override
    public BattleMapRules rules() {
        return BattleMapRules.RULES;
    }

    @Override
    public BattleMapCodec codec() {
        return new BattleMapCodec(game);
    }

    @Override
    public Optional<ComputerPlayer<BattleGame, BattleOrder>> computer() {
        return Optional.of(new BattleComputer());
    }

    @Override
    public OrderResult typed(List<String> lines, Actor actor, Dice dice) {
        return new BattleOrderBatch(game, actor, dice).obey(lines);
    }

    @Override
    public boolean addressed(String line, Set<FigureId> theirs) {
        return new SheetReader(game, theirs).addressed(line);
    }

    @Override
    public List<Choice> suggest(String typed, Set<FigureId> theirs) {
        return BattleSuggestions.suggest(game, theirs, typed);
    }

    @Override
    public String reason(Refusal why) {
        return BattleRefusalText.reason(game.battle(), why);
    }

    @Override
    public String describe(Measure total) {
        String share = Words.percent(total.part(), total.whole());
        return switch (total.key()) {
            case BattleTally.LOSSES ->
                "Points lost "
                        + switch (OrderCodec.constant(
                                BattleTally.Cause.values(), BattleTally.Cause::key, String.valueOf(total.of()))) {
                            case SHOT -> "to shooting: ";
                            case MELEE -> "in melee: ";
                            case CUT_OFF -> "by being cut off: ";
                            case FLED -> "by flight: ";
                        }
                        + share;
            case BattleTally.RALLIED -> "Routers who rallied: " + share;
            case BattleTally.FORMED -> "In units of three or more, from the first melee on: " + share;
            case BattleTally.TURN_ONE_MELEE -> "Games with a melee on turn 1: " + share;
            default ->
                String.format(Locale.ROOT, "First melee: turn %.1f on average", (double) total.part() / total.whole());
        };
    }
}
