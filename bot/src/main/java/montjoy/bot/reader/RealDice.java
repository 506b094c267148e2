package montjoy.bot.reader;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
        int thrower = 0;
        for (Term<T> term : phrase.terms()) {
            if (term.is(Common.ROLLED)) {
                hisFirst |= faces.isEmpty() && phrase.follows(term, Common.THEM, Common.ENEMY);
                listing = true;
                thrower++;
                phrase.take(term);
            } else if (listing && term.isNumber() && !term.number().inches() && !counts.test(term)) {
                String digits = phrase.take(term).number().digits();
                if (!digits.matches("[1-6]+") || term.number().value() < 0) {
                    throw new BadInput(NOT_FACES);
                }
                digits.chars().forEach(digit -> faces.add(digit - '0'));
                throwers.add(thrower);
            } else if (listing
                    && !faces.isEmpty()
                    && (term.is(Common.VERSUS, Common.THEM, Common.THEIRS, Common.ME)
                            || (term.isName() && phrase.precedes(term, Common.ROLLED)))) {
                thrower++;
                phrase.take(term);
            } else {
                listing &= term.is(Common.FILLER);
            }
        }
        boolean opposed = faces.size() == 2 && throwers.size() == 2;
        if (opposed && hisFirst) {
            Collections.reverse(faces);
        }
        return new RealDice(List.copyOf(faces), opposed);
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
}
