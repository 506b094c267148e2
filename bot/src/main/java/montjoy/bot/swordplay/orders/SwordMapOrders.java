package montjoy.bot.swordplay.orders;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import montjoy.bot.chat.Choice;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.OrderAdapter;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.swordplay.reading.FightReader;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.ComputerPlayer;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Measure;
import montjoy.engine.outcome.Refusal;
import montjoy.engine.swordplay.computer.SwordComputer;
import montjoy.engine.swordplay.computer.SwordTally;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordMapRules;
import montjoy.engine.swordplay.play.SwordOrder;

/** Orders in a fight on a map. */
public record SwordMapOrders(SwordGame game) implements OrderAdapter<SwordGame, SwordOrder> {
    @Override
    public SwordMapRules rules() {
        return SwordComputer.RULES;
    }

    @Override
    public SwordMapCodec codec() {
        return new SwordMapCodec(game);
    }

    @Override
    public Optional<ComputerPlayer<SwordGame, SwordOrder>> computer() {
        return Optional.of(new SwordComputer());
    }

    @Override
    public OrderResult typed(List<String> lines, Actor actor, Dice dice) {
        SwordOrderBatch batch = new SwordOrderBatch(rules().open(game, actor, dice), actor);
        return game.sealsOrders() ? batch.plan(lines) : batch.obey(lines);
    }

    @Override
    public boolean addressed(String line, Set<FigureId> theirs) {
        FightReader reader = new FightReader(game, theirs);
        return !reader.outlook(reader.line(line)).named().isEmpty();
    }

    @Override
    public List<Choice> suggest(String typed, Set<FigureId> theirs) {
        return SwordSuggestions.suggest(game, theirs, typed);
    }

    @Override
    public String reason(Refusal why) {
        return new SwordAdvice(game, Set.of()).reason(why);
    }

    @Override
    public List<String> notes(SwordGame after, List<SwordOrder> accepted, Actor actor) {
        return new SwordAdvice(after, actor.figures()).notes(accepted);
    }

    @Override
    public List<String> advice(List<SwordOrder> refused, Actor actor) {
        return new SwordAdvice(game, actor.figures())
                .whatIsLegal(refused.stream()
                        .filter(SwordOrder.Act.class::isInstance)
                        .flatMap(it -> it.figures().stream())
                        .collect(toSet()));
    }

    @Override
    public String describe(Measure total) {
        return switch (total.key()) {
                    case SwordTally.EARLY -> "Ended before the last turn: ";
                    case SwordTally.STUCK -> "Pushes that went nowhere: ";
                    default -> "Games in which " + Words.the(String.valueOf(total.of())) + " was used: ";
                }
                + Words.percent(total.part(), total.whole());
    }
}
