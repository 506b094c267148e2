package montjoy.engine.dice.notation;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place in a line of notation. Letter case, and the kind of dash, space or digit, make no difference to it. */
final class Cursor {
    private static final int MOST_DIGITS = 15;

    private final char[] text;
    int at;

    Cursor(String typed) {
        text = typed.toCharArray();
        for (int i = 0; i < text.length; i++) {
            // Something invisible inside a number must not split it in two, so it stays, and is refused.
            text[i] = invisible(text[i]) && digit(charAt(i - 1)) && digit(nextVisible(i)) ? text[i] : plain(text[i]);
        }
    }

    private char nextVisible(int from) {
        int place = from;
        while (invisible(charAt(place))) {
            place++;
        }
        return plain(charAt(place));
    }

    /** Joiners, direction marks, and the selector that a phone puts after an emoji. */
    private static boolean invisible(char c) {
        return c >= 128 && (Character.getType(c) == Character.FORMAT || c == 0xFE0F);
    }

    private static char plain(char c) {
        if (c < 128) {
            return c <= ' ' ? ' ' : Character.toLowerCase(c);
        }
        if (c >= '！' && c <= '～') {
            return plain((char) (c - '！' + '!'));
        }
        if (Character.isSpaceChar(c) || invisible(c)) {
            return ' ';
        }
        if (Character.getType(c) == Character.DASH_PUNCTUATION || c == '−' || c == '➖') {
            return '-';
        }
        return c == '×' || c == '✕' || c == '✖' || c == '·' ? '*' : c == '÷' || c == '➗' ? '/' : c == '➕' ? '+' : c;
    }

    /** The next character that is not a space, or 0 at the end. */
    char peek() {
        while (at < text.length && text[at] == ' ') {
            at++;
        }
        return charAt(at);
    }

    char charAt(int place) {
        return place >= 0 && place < text.length ? text[place] : 0;
    }

    boolean afterSpace() {
        peek();
        return charAt(at - 1) == ' ';
    }

    boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    boolean atDigit() {
        return digit(peek());
    }

    static boolean digit(char c) {
        return c >= '0' && c <= '9';
    }

    /** The letters that come next, without taking them. */
    String word() {
        peek();
        int end = at;
        // An apostrophe does not end it, so that "D'Artagnan" is no die.
        while (Character.isLetter(charAt(end))
                || (end > at && "'’".indexOf(charAt(end)) >= 0 && Character.isLetter(charAt(end + 1)))) {
            end++;
        }
        return end == at ? "" : new String(text, at, end - at);
    }

    /** Takes the next word if it is one of these. */
    boolean takeWord(String... wanted) {
        String word = word();
        for (String one : wanted) {
            if (one.equals(word)) {
                at += word.length();
                return true;
            }
        }
        return false;
    }

    /** Takes the first of those phrases whose words come next. A dash between two words makes no difference. */
    boolean takePhrase(String... phrases) {
        int start = at;
        for (String phrase : phrases) {
            if (phrase.charAt(0) == peek()
                    && Stream.of(phrase.split(" ", -1))
                            .allMatch(word -> (at > start && charAt(at) == '-' && take('-') && takeWord(word))
                                    || takeWord(word))) {
                return true;
            }
            at = start;
        }
        return false;
    }

    /** Whether a target such as "4+" or ">=4" comes next. */
    boolean atTarget() {
        int start = at;
        try {
            return target() != null;
        } catch (NotationError.Stop none) {
            return false;
        } finally {
            at = start;
        }
    }

    /** "Under 8", "at least 7" and their kin; null if none comes next. */
    @Nullable
    Faces spokenComparison() {
        int start = at;
        int shift = takePhrase("under", "below", "less than")
                ? -1
                : takePhrase("over", "above", "more than", "beat") ? 1 : 0;
        boolean upwards = shift > 0 || (shift == 0 && takePhrase("at least"));
        if ((upwards || shift < 0 || takePhrase("at most", "up to")) && atDigit()) {
            return new Faces(upwards ? Faces.Relation.AT_LEAST : Faces.Relation.AT_MOST, number() + shift);
        }
        at = start;
        return null;
    }

    long number() {
        if (!atDigit()) {
            throw stuck();
        }
        int start = at;
        long value = 0;
        for (; digit(charAt(at)); at++) {
            if (at - start == MOST_DIGITS) {
                throw new NotationError.Stop(NotationError.Fault.TOO_BIG, start);
            }
            value = value * 10 + (text[at] - '0');
        }
        return value;
    }

    /** {@code >=4}, {@code <3}, {@code =6} and their kin; null if none comes next. */
    @Nullable
    Faces comparison() {
        char sign = peek();
        if ("<>=≤≥".indexOf(sign) < 0) {
            return null;
        }
        int start = at++;
        boolean strict = (sign == '<' || sign == '>') && !take('=') && !take(sign);
        if (sign == '=' && !take('=')) {
            sign = take('>') ? '>' : take('<') ? '<' : sign;
        }
        long number = take('-') ? -number() : number();
        if (sign == '=') {
            return new Faces(Faces.Relation.EXACTLY, number);
        }
        boolean upwards = sign == '>' || sign == '≥';
        long bound = number + (!strict ? 0 : upwards ? 1 : -1);
        if (Math.abs(bound) >= Math.pow(10, MOST_DIGITS)) {
            throw new NotationError.Stop(NotationError.Fault.TOO_BIG, start);
        }
        return new Faces(upwards ? Faces.Relation.AT_LEAST : Faces.Relation.AT_MOST, bound);
    }

    /** A comparison, or a wargamer's {@code 4+} or {@code 2-}; null if neither comes next. */
    @Nullable
    Faces target() {
        if (!atDigit()) {
            return comparison();
        }
        int start = at;
        long number = number();
        boolean more = takePhrase("or more", "or higher", "or better", "or over", "or above");
        if (more || takePhrase("or less", "or lower", "or under", "or below")) {
            return new Faces(more ? Faces.Relation.AT_LEAST : Faces.Relation.AT_MOST, number);
        }
        char sign = charAt(at++);
        if ((sign != '+' && sign != '-') || digit(charAt(at))) {
            throw new NotationError.Stop(NotationError.Fault.UNEXPECTED, start);
        }
        return new Faces(sign == '+' ? Faces.Relation.AT_LEAST : Faces.Relation.AT_MOST, number);
    }

    NotationError.Stop stuck() {
        return new NotationError.Stop(
                peek() == 0 ? NotationError.Fault.UNFINISHED : NotationError.Fault.UNEXPECTED, at);
    }
}
