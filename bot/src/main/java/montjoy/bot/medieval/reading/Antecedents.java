package montjoy.bot.medieval.reading;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.reader.Common;

/** Whom "them" could mean: the groups that a line's earlier sentences were for, unless those named someone else too. */
record Antecedents(List<BattleName.Troops> friends, boolean othersNamed) {
    static final Antecedents NONE = new Antecedents(List.of(), false);

    Antecedents and(SheetView view, SheetSentences.Sentence sentence) {
        Stream<BattleName.Troops> subjects = sentence.subjects().stream()
                .flatMap(it -> it.best(BattleName.Troops.class, view::friendly).stream())
                .map(it -> new BattleName.Troops(it.side(), view.group(it).name(), null));
        boolean others = sentence.clauses().stream()
                .flatMap(it -> it.terms().stream())
                .anyMatch(it -> it.is(Common.ENEMY, Common.NEAREST)
                        || !it.all(BattleName.Troops.class, any -> true).isEmpty());
        return new Antecedents(
                Stream.concat(friends.stream(), subjects).distinct().toList(), othersNamed || others);
    }
}
