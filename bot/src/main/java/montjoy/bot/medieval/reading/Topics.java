package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import org.jspecify.annotations.Nullable;

/** Sorts the terms of a sentence by the part of a group's orders that they are about, so that each verb keeps its own object. */
final class Topics {
    private final Map<BattleCue.Topic, List<Term<BattleName>>> sorted = new EnumMap<>(BattleCue.Topic.class);

    /** Conditions that wait for a later verb. */
    private final List<Term<BattleName>> waiting = new ArrayList<>();

    private BattleCue.@Nullable Topic last;

    static Map<BattleCue.Topic, Phrase<BattleName>> of(List<Phrase<BattleName>> clauses) {
        Topics topics = new Topics();
        clauses.forEach(topics::sort);
        BattleCue.Topic owner = topics.last == null ? BattleCue.Topic.CHARGE : topics.last;
        topics.of(owner).addAll(topics.waiting);
        return Stream.of(BattleCue.Topic.values())
                .collect(Collectors.toMap(it -> it, it -> clauses.get(0).part(topics.of(it))));
    }

    private void sort(Phrase<BattleName> clause) {
        List<Term<BattleName>> early = new ArrayList<>();
        BattleCue.Topic topic = null;
        boolean holding = false;
        List<Term<BattleName>> condition = null;
        for (Term<BattleName> term : clause.terms()) {
            Optional<BattleCue.Topic> verb = BattleCue.topic(term).filter(it -> !term.is(Common.FILLER));
            if (condition != null && (term.is(Common.ELSE) || (verb.isPresent() && complete(condition)))) {
                condition = null;
            }
            if (term.is(Common.IF, Common.UNTIL)
                    || (term.is(BattleCue.WITHIN)
                            && topic == null
                            && early.stream().allMatch(Term::slight))) {
                condition = topic == null || holding ? waiting : of(topic);
            }
            if (condition != null) {
                condition.add(term);
            } else if (term.is(BattleCue.VIA) && topic == BattleCue.Topic.CHARGE) {
                topic = BattleCue.Topic.MOVE;
                of(topic).add(term);
            } else if (verb.isPresent()) {
                topic = verb.get();
                holding = term.is(BattleCue.HOLD);
                begin(topic, early, term);
            } else if (term.is(Common.NOT) || topic == null) {
                early.add(term);
            } else {
                of(topic).add(term);
            }
        }
        // With no verb, it goes on from the clause before if it adds a target or a side to that.
        boolean goesOn = last != null
                && early.stream()
                        .allMatch(it -> it.slight()
                                || (it.isName() && !clause.follows(it, Common.TO))
                                || it.is(
                                        Common.BREAK,
                                        Common.ELSE,
                                        Common.NEAREST,
                                        BattleCue.FLANK,
                                        BattleCue.REAR,
                                        BattleCue.ANYWAY));
        of(goesOn ? requireNonNull(last) : BattleCue.Topic.MOVE).addAll(early);
    }

    /** What came before the verb is about it, unless it says where to go. */
    private void begin(BattleCue.Topic topic, List<Term<BattleName>> early, Term<BattleName> verb) {
        boolean whither = early.stream()
                .anyMatch(it -> it.isNumber()
                        || it.is(
                                Common.LEFT,
                                Common.RIGHT,
                                BattleCue.BEHIND,
                                BattleCue.BESIDE,
                                BattleCue.CENTRE,
                                BattleCue.UP)
                        || !it.all(BattleName.Place.class, place -> true).isEmpty());
        early.forEach(it -> of(it.is(Common.ELSE) && last != null
                        ? last
                        : whither && !it.is(Common.NOT) ? BattleCue.Topic.MOVE : topic)
                .add(it));
        early.clear();
        if (topic == BattleCue.Topic.FIRE || topic == BattleCue.Topic.CHARGE) {
            of(topic).addAll(waiting);
            waiting.clear();
        }
        of(topic).add(verb);
        last = topic;
    }

    private static boolean complete(List<Term<BattleName>> condition) {
        return condition.stream()
                .anyMatch(it -> it.isNumber()
                        || it.is(
                                BattleCue.RANGE,
                                BattleCue.REACH,
                                BattleCue.CAN,
                                BattleCue.SHORT_RANGE,
                                BattleCue.MEDIUM_RANGE,
                                BattleCue.LONG_RANGE));
    }

    private List<Term<BattleName>> of(BattleCue.Topic topic) {
        return sorted.computeIfAbsent(topic, it -> new ArrayList<>());
    }
}
