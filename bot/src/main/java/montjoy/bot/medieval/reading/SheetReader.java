package montjoy.bot.medieval.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Readings;
import montjoy.bot.reader.Term;
import montjoy.bot.reader.TypedLine;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleOrder;

/** Reads one player's typed lines in a battle on a map. It knows the enemy only as the table shows him. */
public final class SheetReader {
    private final SheetView view;

    public SheetReader(BattleGame game, Set<FigureId> mine) {
        view = new SheetView(game, mine);
    }

    public TypedLine<BattleName> line(String text) {
        return view.names.line(text);
    }

    public Readings<SheetLine> read(TypedLine<BattleName> line) {
        return line.read(this::meaning);
    }

    /** Whether the line names a group or a figure that it is for. */
    public boolean addressed(String text) {
        return line(text)
                .read(phrase -> SheetSentences.of(view, phrase).stream()
                        .allMatch(it -> !it.subjects().isEmpty()
                                && it.subjects().stream().allMatch(Term::isName)))
                .all()
                .contains(true);
    }

    private SheetLine meaning(Phrase<BattleName> line) {
        if (line.take(Common.MEASURE)) {
            return new SheetLine(List.of(), false, new Measuring(view, line).answer(), List.of());
        }
        line.takeIgnored(it -> true);
        boolean auto = line.take(Common.AUTO);
        boolean notReady = line.take(Common.NOT_READY);
        boolean bare = line.names().isEmpty();
        boolean ready = !notReady
                && ((bare ? line.take(Common.READY, Common.DONE, Common.STAND_BY) : line.take(Common.READY)) || auto);
        if (ready && line.where(it -> !it.isName()).spent()) {
            // "The French are ready".
            line.where(it -> it.isName()
                            && it.best(BattleName.class, any -> it.fit(any) != NameIndex.Fit.SIDE)
                                    .isEmpty())
                    .takeAll();
        }
        if (bare && !ready && line.take(Common.NEXT)) {
            line.doubt("Play moves on when everyone is ready.");
            ready = true;
        }
        List<BattleOrder> orders = new ArrayList<>();
        List<BattleOrder> alsoMeant = new ArrayList<>();
        if (!(ready || notReady) || !line.spent()) {
            List<SheetSentences.Sentence> sentences = SheetSentences.of(view, line);
            Set<BattleName.Troops> named = sentences.stream()
                    .flatMap(it -> it.subjects().stream())
                    .filter(Term::isName)
                    .flatMap(it -> it.best(BattleName.Troops.class, view::friendly).stream())
                    .collect(Collectors.toSet());
            Antecedents earlier = Antecedents.NONE;
            for (SheetSentences.Sentence sentence : sentences) {
                new SentenceReading(view, line, sentence).read(named, earlier, orders, alsoMeant);
                earlier = earlier.and(view, sentence);
            }
        }
        if (ready || notReady) {
            orders.add(new BattleOrder.Ready(view.mine, ready));
        }
        return new SheetLine(SheetLine.withLastMoves(orders), auto, "", alsoMeant);
    }
}
