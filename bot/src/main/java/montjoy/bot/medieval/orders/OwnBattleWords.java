package montjoy.bot.medieval.orders;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.medieval.narrate.BattleWords;
import montjoy.bot.medieval.reading.BattleNames;
import montjoy.bot.medieval.reading.DeclarationReader;
import montjoy.bot.ruleset.Declared;
import montjoy.bot.ruleset.OwnTableWords;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.owntable.DeclarationRefusal;
import montjoy.engine.medieval.owntable.OwnBattle;
import montjoy.engine.medieval.owntable.OwnBattleOrder;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.stated.FigureSelection;
import montjoy.engine.outcome.Refusal;

/** Typed lines in a battle on the players' own table. */
record OwnBattleWords(OwnBattle game, Set<FigureId> mine) implements OwnTableWords<OwnBattleOrder> {
    private static final int MOST_PHASES_SKIPPED = 3;

    @Override
    public Read<OwnBattleOrder> read(String line) {
        return new DeclarationReader(game, mine).read(line);
    }

    @Override
    public String write(OwnBattleOrder order, boolean byId) {
        if (!(order instanceof OwnBattleOrder.Declare declare)) {
            return new OwnBattleCodec(game).write(order);
        }
        Declaration said = declare.declaration();
        String all = said.call() == DeclarationKind.KILLED && said.who().among().size() > 1 ? "all " : "";
        return (said.who().count() == null ? all : said.who().count() + " ") + name(said.who(), byId) + " "
                + new OwnBattleCodec(game).typed(said, said.other() == null ? "" : name(said.other(), byId));
    }

    /** What belongs to a later phase can be said once play is there. */
    @Override
    public Stream<List<Declared<OwnBattleOrder>>> instead(Declared<OwnBattleOrder> order, Refusal why) {
        boolean early = why instanceof DeclarationRefusal refusal
                && refusal.fault() == DeclarationRefusal.Fault.WRONG_PHASE
                && refusal.call().steps().get(0).compareTo(game.step()) > 0;
        return IntStream.rangeClosed(1, early ? MOST_PHASES_SKIPPED : 0)
                .mapToObj(phases -> Stream.concat(
                                Stream.generate(() -> Declared.<OwnBattleOrder>of(OwnBattleOrder.MoveOn.NEXT_PHASE))
                                        .limit(phases),
                                Stream.of(order))
                        .toList());
    }

    private String name(FigureSelection party, boolean byId) {
        BattleWords words = new BattleWords(game.battle());
        Soldier first = words.soldier(party.among().get(0));
        boolean alone = party.among().size() == 1
                && game.battle().soldiers().stream()
                                .filter(it -> it.side().equals(first.side())
                                        && it.group().equals(first.group()))
                                .count()
                        > 1;
        if (alone) {
            return byId
                    ? first.id().text()
                    : requireNonNullElse(first.name(), first.id().text());
        }
        return byId ? BattleNames.groupOf(first.id()) : words.plainGroup(first.side(), first.group());
    }
}
