package montjoy.bot.medieval.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.game.SideId;

/** Splits a line into what is said to each set of groups. */
final class SheetSentences {
    /** The terms that name whom it is for, which may be none, and the clauses of what they are to do. */
    record Sentence(List<Term<BattleName>> subjects, List<Phrase<BattleName>> clauses) {
        boolean hasOrders() {
            return clauses.stream().anyMatch(SheetSentences::givesOrders);
        }
    }

    private final SheetView view;
    private final Phrase<BattleName> line;

    private SheetSentences(SheetView view, Phrase<BattleName> line) {
        this.view = view;
        this.line = line;
    }

    static List<Sentence> of(SheetView view, Phrase<BattleName> line) {
        return new SheetSentences(view, line).split();
    }

    private List<Sentence> split() {
        List<Term<BattleName>> named =
                line.find(Common.AS).map(line::before).orElse(line).names();
        if (line.has(BattleCue.DETACH)
                && named.size() > 1
                && named.stream()
                        .allMatch(it -> it.best(BattleName.Troops.class, view::friendly).stream()
                                .anyMatch(troops -> troops.figure() != null))) {
            named.forEach(line::take);
            return List.of(new Sentence(named, List.of(line)));
        }
        List<Sentence> sentences = new ArrayList<>(List.of(new Sentence(new ArrayList<>(), new ArrayList<>())));
        List<Phrase<BattleName>> clauses = line.split((part, term) -> term.is(Common.BREAK) || beginsAnew(part, term));
        for (int at = 0; at < clauses.size(); at++) {
            Phrase<BattleName> clause = clauses.get(at);
            Sentence current = sentences.get(sentences.size() - 1);
            List<Term<BattleName>> subjects = subjects(clause, current);
            Phrase<BattleName> rest = clause.where(it -> !subjects.contains(it));
            if (!subjects.isEmpty() && current.hasOrders()) {
                boolean headsAList =
                        clauses.subList(at + 1, clauses.size()).stream().anyMatch(SheetSentences::givesOrders)
                                && !(clause.has(Common.AND) && subjects.stream().anyMatch(this::mayBeEnemy));
                if (!rest.spent() || (headsAList && !rest.has(Common.TOO))) {
                    current = new Sentence(new ArrayList<>(), new ArrayList<>());
                    sentences.add(current);
                } else if (!rest.has(Common.TOO) && !current.subjects().isEmpty()) {
                    current.clauses().add(clause);
                    continue;
                }
            }
            current.subjects().addAll(subjects);
            subjects.forEach(line::take);
            current.clauses().add(rest);
        }
        return sentences;
    }

    /** "Longbows shoot knights pikes hold", with no comma. */
    private boolean beginsAnew(List<Term<BattleName>> part, Term<BattleName> term) {
        if (!mayBeSubject(term)
                || (line.next(term, it -> BattleCue.topic(it).isPresent() && !it.is(BattleCue.BACK, BattleCue.ADVANCE))
                                .isEmpty()
                        && (mayBeEnemy(term)
                                || line.next(term, SheetSentences::isVerb).isEmpty()))) {
            return false;
        }
        Term<BattleName> last = part.get(
                part.size() - (part.size() > 1 && part.get(part.size() - 1).is(Common.MINE) ? 2 : 1));
        return (last.isNumber()
                        && part.stream()
                                .anyMatch(it -> (isVerb(it) && !it.is(BattleCue.GO)) || it.is(BattleCue.WITHIN)))
                || (!mayBeEnemy(term)
                        && (last.isName() || last.is(BattleCue.HOLD))
                        && part.stream().anyMatch(SheetSentences::isVerb));
    }

    private List<Term<BattleName>> subjects(Phrase<BattleName> clause, Sentence current) {
        List<Term<BattleName>> leading = new ArrayList<>();
        for (Term<BattleName> term : clause.terms()) {
            boolean listed = leading.isEmpty()
                    || !mayBeEnemy(term)
                    || line.follows(term, Common.EXCEPT)
                    || (line.previous(term, leading::contains).isPresent()
                            && line.next(term, SheetSentences::isVerb).isPresent());
            if (mayBeSubject(term)
                    && listed
                    && !isObject(term)
                    && (leading.isEmpty() || !line.follows(term, Common.WITH))) {
                leading.add(term);
            } else if (term.is(Common.ALL, Common.REST, Common.EXCEPT)
                    && line.next(term, it -> it.isName() && !term.is(Common.EXCEPT))
                            .isEmpty()) {
                leading.add(term);
            } else if (!term.slight()
                    && !term.is(Common.BREAK, Common.ALL, Common.HALF)
                    && !(leading.isEmpty() && (term.isNumber() || term.is(Common.LEFT, Common.RIGHT)))) {
                break;
            }
        }
        if (leading.stream().anyMatch(it -> it.is(Common.ALL, Common.REST))) {
            // "Everyone hold except the archers".
            clause.find(Common.EXCEPT)
                    .filter(it -> !leading.contains(it))
                    .ifPresent(except -> line.next(except, this::mayBeSubject)
                            .ifPresent(name -> leading.addAll(List.of(except, name))));
        }
        return leading.isEmpty() ? later(clause, current.subjects().isEmpty()) : leading;
    }

    /** "Wheel the pikes left", "line the stakes with the Welsh". One that is not the {@code first} must be plainly a new subject. */
    private List<Term<BattleName>> later(Phrase<BattleName> clause, boolean first) {
        Phrase<BattleName> main =
                clause.find(Common.IF, Common.UNTIL).map(clause::before).orElse(clause);
        List<Term<BattleName>> own = main.terms().stream()
                .filter(it -> mayBeSubject(it)
                        || (it.is(Common.ALL) && line.next(it, Term::isName).isEmpty()))
                .toList();
        Predicate<Term<BattleName>> sends = it -> it.is(
                BattleCue.SEND,
                BattleCue.GO,
                BattleCue.ADVANCE,
                BattleCue.BACK,
                BattleCue.WHEEL,
                BattleCue.REFORM,
                BattleCue.DETACH,
                BattleCue.JOIN,
                BattleCue.HOLD,
                BattleCue.KEEP,
                BattleCue.LINE,
                BattleCue.FACE);
        Optional<Term<BattleName>> sent = own.stream()
                .filter(it -> !isObject(it)
                        && !line.follows(it, Common.WITH)
                        && line.previous(start(it), sends).isPresent())
                .filter(it -> first || (!mayBeEnemy(it) && !clause.after(it).spent()))
                .findFirst();
        return sent
                .or(() -> own.stream()
                        .filter(it -> first && line.follows(it, Common.WITH))
                        .findFirst())
                .or(() -> own.stream()
                        .filter(it -> first
                                && !mayBeEnemy(it)
                                && !isObject(it)
                                && line.previous(
                                                it,
                                                word -> word.is(
                                                        BattleCue.FOLLOW,
                                                        BattleCue.GUARD,
                                                        BattleCue.HELP,
                                                        BattleCue.PACE,
                                                        BattleCue.BEHIND,
                                                        BattleCue.BESIDE,
                                                        BattleCue.BEFORE))
                                        .isEmpty())
                        .findFirst())
                .stream()
                .toList();
    }

    /** The name's first word, counting "4 of" and "half". */
    private Term<BattleName> start(Term<BattleName> name) {
        return line.previous(name, it -> it.isNumber() || it.is(Common.HALF, Common.ALL, Common.LEFT, Common.RIGHT))
                .orElse(name);
    }

    private boolean isObject(Term<BattleName> term) {
        return line.follows(term, Common.AT, Common.TO, Common.FROM, Common.BY) && !line.follows(term, Common.EXCEPT);
    }

    private boolean mayBeSubject(Term<BattleName> term) {
        return !term.all(BattleName.Troops.class, view::friendly).isEmpty()
                && !line.follows(term, Common.ENEMY)
                && !(line.follows(term, Common.THEIRS)
                        && line.previous(term, it -> it.is(Common.AND)).isEmpty());
    }

    private boolean mayBeEnemy(Term<BattleName> term) {
        Set<SideId> sides = term.all(BattleName.Troops.class, it -> true).stream()
                .map(BattleName.Troops::side)
                .collect(Collectors.toSet());
        return sides.size() > 1 && !line.follows(term, Common.MINE);
    }

    private static boolean isVerb(Term<BattleName> term) {
        return BattleCue.topic(term).isPresent();
    }

    /** Whether it says anything, apart from a condition. */
    private static boolean givesOrders(Phrase<BattleName> clause) {
        return !clause.find(Common.IF, Common.UNTIL)
                .map(clause::before)
                .orElse(clause)
                .spent();
    }
}
