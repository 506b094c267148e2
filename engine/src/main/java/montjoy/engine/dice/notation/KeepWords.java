package montjoy.engine.dice.notation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a keep or a drop, short ("kh3") or spelt out ("drop the lowest"). */
final class KeepWords {
    private static final List<String> COUNTS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

    private KeepWords() {}

    /** "Pick highest", "discard the lowest" or "best two"; null if none comes next. */
    static @Nullable Keep spoken(Cursor in) {
        int start = in.at;
        boolean dropping = in.takeWord("discard", "discarding", "ignore", "ignoring", "remove", "dropping");
        boolean led = dropping || in.takeWord("pick", "take", "taking", "choose", "use", "keeping");
        int after = in.at;
        in.takeWord("the");
        count(in);
        boolean ranked = in.takeWord("highest", "best", "lowest", "worst");
        // A bare "best" is as likely to begin a label.
        boolean whole = ranked && (led || in.peek() == 0 || count(in) > 0);
        in.at = whole ? after : start;
        return whole ? read(in, dropping ? "drop" : "keep", start) : null;
    }

    /** It is -1 if none comes next. */
    private static long count(Cursor in) {
        int spelt = COUNTS.indexOf(in.word());
        return in.atDigit() ? in.number() : spelt >= 0 && in.takeWord(COUNTS.get(spelt)) ? spelt + 1 : -1;
    }

    /** {@code word} began at {@code start}, and has been taken. */
    static Keep read(Cursor in, String word, int start) {
        boolean dropping = word.startsWith("d");
        boolean spelt = word.length() > 2;
        long number = -1;
        if (spelt) {
            in.takeWord("the");
            number = count(in);
        }
        boolean high = word.endsWith("h") || (spelt && in.takeWord("highest", "high", "best"));
        boolean low = word.endsWith("l") || (spelt && !high && in.takeWord("lowest", "low", "worst"));
        // In "2d20kh 15+" and "drop lowest 4+" the number is a target.
        number = spelt && number < 0 && !in.atDigit() ? count(in) : number;
        int before = in.at;
        if (number < 0 && in.atDigit()) {
            boolean apart = in.afterSpace();
            number = in.number();
            if (apart
                    && (high || low)
                    && (in.charAt(in.at) == '+' || in.charAt(in.at) == '-')
                    && !Cursor.digit(in.charAt(in.at + 1))) {
                in.at = before;
                number = -1;
            }
        }
        // "2d6 d8" is more likely a missing plus than a drop, and in "8d6 4+d4" the plus may be the die's.
        if ((number < 0 && !high && !low) || (word.equals("d") && " +-,".indexOf(in.charAt(start - 1)) >= 0)) {
            throw new NotationError.Stop(NotationError.Fault.UNEXPECTED, start);
        }
        return new Keep(
                dropping, high || (!low && !dropping), number < 0 ? 1 : (int) Math.min(number, Integer.MAX_VALUE));
    }
}
