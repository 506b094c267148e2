package montjoy.bot.reader;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;

/**
 * The faces that a player says that they threw.
 *
 * @param opposed whether they were given as one man's die and then his opponent's
 */
public record RealDice(List<Integer> faces, boolean opposed) {
    public static final RealDice NONE = new RealDice(List.of(), false);
    private static final String NOT_FACES = "`rolled` lists the faces of your dice, each 1 to 6, such as `6 2 5`.";

    /** From an option that holds nothing else. */
    public static List<Integer> faces(String typed) {
        return TypedLine.plain("rolled " + typed)
                .read(phrase -> take(phrase, it -> false))
                .sure()
                .orElseThrow(() -> new BadInput(NOT_FACES))
                .faces();
    }

    /** Takes the numbers after each "rolled", up to one that {@code counts} something else. */
    public static <T> RealDice take(Phrase<T> phrase, Predicate<Term<T>> counts) {
        List<Integer> faces = new ArrayList<>();
        Set<Integer> throwers = new HashSet<>();
        boolean listing = false;
        boolean hisFirst = false;
        boolean both = false;
        int thrower = 0;
        for (Term<T> term : phrase.terms()) {
            if (term.is(Common.ROLLED) || gets(phrase, term, counts)) {
                hisFirst |= faces.isEmpty() && phrase.follows(term, Common.THEM, Common.ENEMY);
                listing = true;
                thrower++;
                phrase.take(term);
                both |= phrase.follows(term, Common.BOTH);
            } else if (listing
                    && term.isNumber()
                    && !term.number().inches()
                    && (!counts.test(term) || (faces.isEmpty() && phrase.precedes(term, Common.TO)))) {
                String digits = phrase.take(term).number().digits();
                if (!digits.matches("[1-6]+") || term.number().value() < 0) {
                    throw new BadInput(NOT_FACES);
                }
                digits.chars().forEach(digit -> faces.add(digit - '0'));
                throwers.add(thrower);
            } else if (listing
                    && !faces.isEmpty()
                    && (term.is(Common.VERSUS, Common.THEM, Common.THEIRS, Common.ME)
                            || (term.isName()
                                    && (phrase.precedes(term, Common.ROLLED) || beginsFaces(phrase, term))))) {
                thrower++;
                phrase.take(term);
            } else {
                listing &= term.is(Common.FILLER);
            }
        }
        if (both && faces.size() == 1) {
            return new RealDice(List.of(faces.get(0), faces.get(0)), true);
        }
        boolean opposed = faces.size() == 2 && throwers.size() == 2;
        if (opposed && hisFirst) {
            Collections.reverse(faces);
        }
        return new RealDice(List.copyOf(faces), opposed);
    }

    /** Takes a bare "6 v 2", "6 and 2" or "2 for him, 6 for me". */
    public static <T> RealDice takeOpposed(Phrase<T> phrase) {
        List<Term<T>> numbers = phrase.numbers();
        if (numbers.size() != 2
                || !numbers.stream()
                        .allMatch(it ->
                                !it.number().inches() && it.number().digits().matches("[1-6]"))) {
            return NONE;
        }
        boolean hisFirst = phrase.next(numbers.get(0), it -> it.is(Common.TO))
                        .filter(it -> phrase.precedes(it, Common.THEM))
                        .isPresent()
                || phrase.follows(numbers.get(0), Common.THEM);
        if (!phrase.takeBefore(numbers.get(1), Common.VERSUS)
                && !phrase.after(numbers.get(0)).before(numbers.get(1)).has(Common.ME, Common.THEM)) {
            phrase.doubt("Are those the two men's dice?");
        }
        List<Integer> faces = numbers.stream().map(phrase::takeWhole).toList();
        return new RealDice(hisFirst ? List.of(faces.get(1), faces.get(0)) : faces, true);
    }

    public RealDice and(List<Integer> more) {
        return more.isEmpty()
                ? this
                : new RealDice(Stream.concat(faces.stream(), more.stream()).toList(), false);
    }

    /** Run together, as an option takes them. */
    public String digits() {
        return faces.stream().map(String::valueOf).collect(Collectors.joining());
    }

    /** As it can be typed, at the end of an order. */
    public String typed() {
        return faces.isEmpty()
                ? ""
                : faces.stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(opposed ? " v " : faces.size() > 8 ? "" : " ", " rolled ", ""));
    }

    /** "I got 4" is a die, but "I got 4 hits" is not. */
    private static <T> boolean gets(Phrase<T> phrase, Term<T> term, Predicate<Term<T>> counts) {
        return term.is(Common.GOT)
                && phrase.adjacent(term)
                        .filter(it -> it.isNumber()
                                && !it.number().inches()
                                && it.number().digits().matches("[1-6]+")
                                && !counts.test(it))
                        .isPresent();
    }

    /** In "spears rolled 6 4 and archers 5 1", the second name stands for a second "rolled". */
    private static <T> boolean beginsFaces(Phrase<T> phrase, Term<T> name) {
        return phrase.follows(name, Common.BREAK)
                && phrase.adjacent(name)
                        .filter(it -> it.isNumber()
                                && !it.number().inches()
                                && it.number().digits().matches("[1-6]+"))
                        .isPresent();
    }
}
