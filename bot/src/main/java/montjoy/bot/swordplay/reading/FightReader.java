package montjoy.bot.swordplay.reading;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Readings;
import montjoy.bot.reader.Term;
import montjoy.bot.reader.TypedLine;
import montjoy.bot.reader.Vocabulary;
import montjoy.bot.swordplay.narrate.SwordRefusalText;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Level;
import montjoy.engine.game.NotYours;
import montjoy.engine.outcome.Refusal;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordRefusal;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;

/** Reads one player's typed lines in a fight on a map. A line is read from where its figures stand when its turn comes. */
public final class FightReader {
    private static final Vocabulary WORDS = new Vocabulary(Map.of("", SwordCue.class), "swordplay", "swordplay-orders");

    /** What is known of a line before its turn comes. */
    public record Outlook(boolean standing, Set<FigureId> named) {}

    private final NameIndex<Object> names;
    private final Set<FigureId> mine;

    public FightReader(SwordGame game, Set<FigureId> mine) {
        this.mine = mine;
        names = SwordNames.index(game.fight(), WORDS);
    }

    public TypedLine<Object> line(String text) {
        return new TypedLine<>(text, names);
    }

    public Readings<List<SwordOrder>> read(TypedLine<Object> line, SwordGame game) {
        return line.read(phrase -> sentences(phrase).stream()
                .flatMap(it -> orders(it, game).stream())
                .toList());
    }

    public Outlook outlook(TypedLine<Object> line) {
        return line
                .read(phrase -> {
                    Outlook outlook = new Outlook(
                            phrase.has(Common.ALWAYS),
                            sentences(phrase).stream()
                                    .flatMap(it -> subjects(it).stream())
                                    .flatMap(it -> it.all(FigureId.class, mine::contains).stream())
                                    .collect(Collectors.toSet()));
                    phrase.takeAll();
                    return outlook;
                })
                .all()
                .stream()
                .findFirst()
                .orElse(new Outlook(false, Set.of()));
    }

    /** A new sentence begins at a break that has one of the player's own figures after it, and something for him to do. */
    private List<Phrase<Object>> sentences(Phrase<Object> line) {
        line.takeIgnored(SwordNames::isFigure);
        return line.split((part, term) -> term.is(Common.BREAK)
                && !line.part(part).where(it -> !isOwn(it)).spent()
                && line.next(term, this::isOwn)
                        .filter(it -> !line.after(it).spent())
                        .isPresent());
    }

    private boolean isOwn(Term<Object> term) {
        return SwordNames.isFigure(term)
                && SwordNames.figures(term, mine::contains).stream().anyMatch(mine::contains);
    }

    /** The figures that are named before anything else is said, or one who is addressed at the end. */
    private List<Term<Object>> subjects(Phrase<Object> sentence) {
        List<Term<Object>> leading = sentence.terms().stream()
                .takeWhile(it -> (it.slight() && !it.is(Common.AT, Common.TO, Common.WITH))
                        || it.is(Common.BREAK, Common.ALL, Common.REST, Common.ALWAYS)
                        || SwordNames.isFigure(it))
                .filter(Term::isName)
                .toList();
        List<Term<Object>> own = leading.stream()
                .takeWhile(it -> it.equals(leading.get(0)) || isOwn(it))
                .toList();
        if (!own.isEmpty()) {
            return own;
        }
        return sentence.names().stream()
                .filter(it -> isOwn(it)
                        && ((sentence.follows(it, Common.BREAK)
                                        && sentence.after(it).spent())
                                || (sentence.follows(it, SwordCue.MOVE, SwordCue.SEND)
                                        && !sentence.follows(it, Common.TO, Common.AT, Common.WITH)
                                        && !sentence.after(it).spent())))
                .limit(1)
                .toList();
    }

    private List<SwordOrder> orders(Phrase<Object> sentence, SwordGame game) {
        List<Term<Object>> subjects = subjects(sentence);
        boolean all = sentence.find(Common.ALL, Common.REST)
                .filter(it ->
                        sentence.before(it).where(SwordCue::isVerb).terms().isEmpty())
                .map(sentence::take)
                .isPresent();
        List<FigureId> named = subjects.stream()
                .flatMap(term -> own(sentence, sentence.take(term), all, game))
                .distinct()
                .toList();
        Set<FigureId> whom = named.isEmpty() ? mine : new LinkedHashSet<>(named);
        if (sentence.take(Common.AUTO)) {
            return List.of(new SwordOrder.Auto(whom, Level.VETERAN));
        }
        if (sentence.names().isEmpty() && sentence.take(Common.STAND_BY)) {
            return List.of(new SwordOrder.StandBy(whom));
        }
        if (sentence.names().isEmpty() && sentence.has(SwordCue.FIGHT_ON, SwordCue.STOP)) {
            return List.of(
                    new SwordOrder.FightOn(whom, sentence.take(SwordCue.FIGHT_ON) || !sentence.take(SwordCue.STOP)));
        }
        boolean guards =
                (sentence.has(SwordCue.GUARD) && sentence.names().stream().noneMatch(SwordNames::isFigure))
                        || (sentence.has(SwordCue.HOLD)
                                && !sentence.has(SwordCue.GO, SwordCue.MOVE, Common.ELSE, Common.ALWAYS)
                                && sentence.names().stream().anyMatch(it -> !SwordNames.isFigure(it)));
        boolean always = sentence.take(Common.ALWAYS);
        Phrase<Object> rest = sentence.part(sentence.terms());
        if (always || guards) {
            return List.of(SwordOrder.Always.of(
                    game.fight(),
                    (always && !rest.has(Common.ME)) || all || !named.isEmpty() ? whom : Set.of(awaited(game)),
                    figure -> {
                        rest.restore();
                        return new StandingOrderReading(new ActionReading(game, figure, rest)).order();
                    }));
        }
        if (all && named.isEmpty() && rest.where(it -> !it.is(SwordCue.HOLD)).spent() && rest.take(SwordCue.HOLD)) {
            return List.of(new SwordOrder.StandBy(mine));
        }
        boolean several = all || (named.size() > 1 && subjects.size() == 1);
        List<FigureId> figures =
                several ? game.run(mine).stream().filter(whom::contains).toList() : named;
        return (figures.isEmpty() ? List.of(awaited(game)) : figures)
                .stream()
                        .map(figure -> {
                            rest.restore();
                            return act(game, figure, rest, several);
                        })
                        .toList();
    }

    /** One of {@code several} who cannot reach his man closes on him, so that the order fits them all. */
    private SwordOrder act(SwordGame game, FigureId figure, Phrase<Object> rest, boolean several) {
        if (!game.fight().fighter(figure).inAction()) {
            throw refused(game, new SwordRefusal(SwordRefusal.Fault.OUT_OF_ACTION, figure, null, null));
        }
        boolean closes = several || rest.has(SwordCue.CHASE);
        List<SwordAction> choices = new ArrayList<>(rest.split((part, term) -> term.is(Common.ELSE)).stream()
                .map(part -> {
                    part.take(Common.ELSE);
                    return new ActionReading(game, figure, part).action();
                })
                .toList());
        if (closes && choices.size() == 1 && choices.get(0) instanceof SwordAction.Attack attack) {
            choices.add(new SwordAction.Move(figure, new Destination.Figure(attack.target())));
        }
        return new SwordOrder.Act(choices.stream().distinct().toList());
    }

    /** A side's name, or "all" before that of namesakes, is all of them. */
    private Stream<FigureId> own(Phrase<Object> sentence, Term<Object> term, boolean all, SwordGame game) {
        List<FigureId> named =
                all ? term.all(FigureId.class, mine::contains) : SwordNames.figures(term, mine::contains);
        if (named.isEmpty() || !mine.contains(named.get(0))) {
            throw refused(
                    game, new NotYours(SwordNames.figures(term, it -> true).get(0)));
        }
        return all || term.fit(named.get(0)) == NameIndex.Fit.SIDE
                ? named.stream()
                : Stream.of(sentence.pick(term, named, it -> SwordNames.shown(game.fight(), it)));
    }

    private FigureId awaited(SwordGame game) {
        return game.run(mine).stream().findFirst().orElseThrow(() -> new BadInput("It is not your go."));
    }

    private static BadInput refused(SwordGame game, Refusal why) {
        return new BadInput(new SwordRefusalText(game.fight()).reason(why));
    }
}
