package montjoy.bot.medieval.reading;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Term;
import montjoy.bot.reader.Vocabulary;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.stated.FigureSelection;

/** Finds "4 knights", "the Constable" or "F3" among everyone in a battle, for an option that holds nothing else. */
public record SelectionReader(Battle battle) {
    private static final Vocabulary WORDS = new Vocabulary(Map.of(), "troops");

    public FigureSelection find(String typed) {
        BattleNames names = new BattleNames(battle, List.of(), WORDS);
        return names.line(typed)
                .read(phrase -> {
                    Term<BattleName> term = phrase.names().stream()
                            .filter(it -> !it.all(BattleName.Troops.class, any -> true)
                                    .isEmpty())
                            .findFirst()
                            .orElseThrow(() -> new BadInput("Name a group or a figure, such as "
                                    + Markup.escape(names.shown(
                                            names.groupsOnTable().iterator().next())) + "."));
                    Optional<Integer> count = phrase.takeCount(phrase.take(term))
                            .or(() -> Optional.of(1).filter(it -> phrase.follows(term, Common.ONE)));
                    if (count.equals(Optional.of(0))) {
                        throw new BadInput("A count is at least 1.");
                    }
                    phrase.take(Common.ALL);
                    List<BattleName.Troops> distinct =
                            BattleName.Troops.distinct(term.best(BattleName.Troops.class, any -> true));
                    return FigureSelection.of(
                            names.onTable(phrase.pick(term, distinct, names::shown)), count.orElse(null));
                })
                .orRefuse();
    }
}
