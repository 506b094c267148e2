package montjoy.engine.dice.notation;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what follows one handful of dice: rerolls, explosions, keeps, targets and chains. */
final class Modifiers {
    /** A target above the faces of this many dice or fewer tests their sum. */
    private static final int FEW = 3;

    private static final List<String> NUMBER_WORDS = List.of("ones", "twos", "threes", "fours", "fives", "sixes");

    private static final String[] SAVES = {
        "save",
        "saves",
        "saving",
        "sv",
        "ward",
        "fnp",
        "feel no pain",
        "invuln",
        "armour save",
        "armor save",
        "ward save"
    };

    private final Cursor in;
    private final Die die;
    private final boolean mayCount;
    private final boolean afterDice;
    private final Chain chain;
    private int count;
    private @Nullable Faces explode;
    private @Nullable Keep keep;

    /** Unless {@code mayCount}, a bare target is left for the caller, as a test of its total. */
    Modifiers(Cursor in, int count, Die die, boolean mayCount, boolean afterDice) {
        this.in = in;
        this.count = count;
        this.die = die;
        this.mayCount = mayCount;
        this.afterDice = afterDice;
        chain = new Chain(in, die);
    }

    List<Critical> criticals() {
        return chain.criticals();
    }

    Expression.Handful read() {
        int start = in.at;
        boolean more = true;
        while (more) {
            char next = in.peek();
            more = chain.takeRule()
                    || nextLink()
                    || ((Character.isLetter(next) || next == ',')
                            ? joinedWord()
                            : next == '!' ? bang() : (mayCount || chain.target() != null) && bareTarget());
        }
        chain.checkCriticals(start);
        Faces explodes = explode;
        Reroll rerolls = chain.reroll();
        if ((explodes != null || rerolls.repeatedly())
                && !die.any(
                        Stream.concat(rerolls.faces().stream(), Stream.ofNullable(explodes))
                                .toList(),
                        face -> !(rerolls.repeatedly() && rerolls.applies(face))
                                && !(explodes != null && explodes.has(face)))) {
            throw new NotationError.Stop(NotationError.Fault.ENDLESS, start);
        }
        return new Expression.Handful(count, die, rerolls, explode, keep, chain.target(), chain.later());
    }

    /** "3+/4+" and "3+, 4+". */
    private boolean nextLink() {
        int start = in.at;
        if (chain.target() != null
                && (in.take('/') || in.take(','))
                && in.atDigit()
                && in.atTarget()
                && !diceFollowTarget()) {
            return bareTarget();
        }
        in.at = start;
        return false;
    }

    /** In "10d6 4+/2+d6" the plus is a sum's. */
    private boolean diceFollowTarget() {
        int start = in.at;
        in.target();
        boolean dice = in.charAt(in.at) == 'd' || in.charAt(in.at) == '(';
        in.at = start;
        return dice;
    }

    private boolean few() {
        return chain.target() == null && (keep == null ? count : keep.of(count)) <= FEW;
    }

    /** What follows "hit" or "save": a target, or after "on", "3s" or "threes". */
    private @Nullable Faces wordedTarget() {
        boolean on = in.takeWord("on");
        int start = in.at;
        if (on && !in.atTarget()) {
            Faces face = face();
            return face == null ? null : new Faces(Faces.Relation.AT_LEAST, face.number());
        }
        in.at = start;
        return in.target();
    }

    /** The further pluses of "4++". */
    private boolean takePluses() {
        int start = in.at;
        while (in.charAt(in.at) == '+' && in.charAt(in.at - 1) == '+') {
            in.at++;
        }
        boolean taken =
                in.at > start && !Cursor.digit(in.charAt(in.at)) && in.charAt(in.at) != 'd' && in.charAt(in.at) != '(';
        in.at = taken ? in.at : start;
        return taken;
    }

    /** Advantage or disadvantage: one die becomes the better or worse of two. */
    void twice(boolean better, int at) {
        if (count != 1) {
            throw new NotationError.Stop(NotationError.Fault.STRAY_DICE_WORD, at);
        }
        count = 2;
        keep(new Keep(false, better, 1), at);
    }

    /** Prose joins its clauses: "4d6, drop lowest", "10d6 4+ and then save 3+". */
    private boolean joinedWord() {
        int start = in.at;
        if (word()) {
            return true;
        }
        in.take(',');
        in.takeWord("and", "with");
        if (chain.takeRule() || word() || (in.takeWord("then") && word())) {
            return true;
        }
        in.at = start;
        return false;
    }

    private boolean word() {
        String word = in.word();
        int start = in.at;
        Keep spoken = KeepWords.spoken(in);
        if (spoken != null) {
            keep(spoken, start);
            return true;
        }
        // Words for a comparison test the total of a few dice, and count more.
        Faces compared = few() || !mayCount ? null : in.spokenComparison();
        if (compared != null) {
            chain.add(compared, false, start);
            return true;
        }
        boolean save = in.takePhrase("ward save") || in.takePhrase(SAVES);
        if (save
                || in.takePhrase(
                        "to hit",
                        "to wound",
                        "hit",
                        "hits",
                        "hitting",
                        "wound",
                        "wounds",
                        "wounding",
                        "then",
                        "need",
                        "needs",
                        "needing")) {
            Faces faces = wordedTarget();
            if (faces == null || (word.startsWith("need") && few() && faces.number() > die.highest())) {
                in.at = start;
                return false;
            }
            chain.add(faces, save, start);
            takePluses();
            unmodified(start);
            return true;
        }
        in.at += word.length();
        if (word.equals("re") && in.take('-') && in.takeWord("roll", "rolls", "rolling")) {
            word = "reroll";
        }
        switch (word) {
            case "k", "kh", "kl", "dh", "dl", "d", "keep", "drop" -> {
                keep(KeepWords.read(in, word, start), start);
                // Elsewhere the "d6" of "t4d6" makes sixes count double.
                if (word.equals("d")
                        && chain.target() != null
                        && requireNonNull(keep).of(count) == 0) {
                    throw new NotationError.Stop(NotationError.Fault.KEEPS_TOO_MANY, start);
                }
            }
            case "adv", "advantage", "dis", "disadv", "disadvantage" -> {
                // In "1d20+1d4 adv" it is not the d4 that is meant.
                if (afterDice && !die.equals(Die.of(20))) {
                    throw new NotationError.Stop(NotationError.Fault.STRAY_DICE_WORD, start);
                }
                twice(word.startsWith("a"), start);
            }
            case "r", "ro", "rr", "reroll", "rerolling", "rerolls" -> reroll(word.equals("rr"), start);
            case "e", "explode", "explodes", "exploding" -> {
                boolean on = in.takeWord("on");
                Faces faces = face();
                if (on && faces == null) {
                    throw in.stuck();
                }
                explode(faces, start);
            }
            case "t" -> {
                long number = in.number();
                if (few() && number > die.highest()) {
                    in.at = start;
                    return false;
                }
                chain.add(new Faces(Faces.Relation.AT_LEAST, number), false, start);
            }
            case "count", "counting" -> {
                Faces faces = in.atTarget() ? in.target() : face();
                if (faces == null) {
                    in.at = start;
                    return false;
                }
                chain.add(faces, false, start);
            }
            default -> {
                in.at = start;
                return false;
            }
        }
        return true;
    }

    /** A condition belongs to the {@code !} only if no space comes between them. */
    private boolean bang() {
        int start = in.at;
        if (in.afterSpace()) {
            throw in.stuck();
        }
        in.at++;
        explode(in.afterSpace() ? null : face(), start);
        return true;
    }

    private boolean bareTarget() {
        int start = in.at;
        boolean compared = !in.atDigit();
        Faces faces = in.target();
        if (faces == null) {
            return false;
        }
        boolean few = few();
        boolean pluses = !compared && takePluses();
        boolean save = (!compared && saveFollows()) || pluses;
        // "<7" is kept as "<=6", but names a number that a d6 does not have.
        boolean above = faces.number() > die.highest()
                || (faces.relation() == Faces.Relation.AT_MOST && faces.number() == die.highest() && strict(start));
        if (few && above) {
            in.at = start;
            return false;
        }
        if (above && !save) {
            throw new NotationError.Stop(NotationError.Fault.NO_SUCH_FACE, start);
        }
        if (few && compared && "+-*/".indexOf(in.peek()) >= 0) {
            throw new NotationError.Stop(NotationError.Fault.AMBIGUOUS_TARGET, start);
        }
        if (!compared) {
            unmodified(start);
        }
        chain.add(faces, save, start);
        int end = in.at;
        // "3+ to hit", unless it is "3+, to wound 4+".
        in.at = in.takePhrase("to hit", "to wound") && !in.word().equals("on") ? in.at : end;
        return true;
    }

    /** "5+ save", where no target of its own comes after the word. */
    private boolean saveFollows() {
        int start = in.at;
        boolean follows = (in.takePhrase("to save", "ward save") || in.takePhrase(SAVES))
                && !in.atTarget()
                && !in.word().equals("on");
        in.at = follows ? in.at : start;
        return follows;
    }

    /** To a wargamer "4+ -1" is a harder target, and not one hit fewer. More dice may still be added. */
    private void unmodified(int start) {
        int before = in.at;
        if ((in.take('+') || in.take('-')) && in.atDigit()) {
            in.number();
            if (!in.takeWord("d", "df", "wh")) {
                throw new NotationError.Stop(NotationError.Fault.AMBIGUOUS_TARGET, start);
            }
        }
        in.at = before;
    }

    private boolean strict(int start) {
        int next = start + 1;
        while (in.charAt(next) == ' ') {
            next++;
        }
        return in.charAt(start) == '<' && in.charAt(next) != '=' && in.charAt(next) != '<';
    }

    private void keep(Keep wanted, int at) {
        once(keep, at);
        if (wanted.count() > count) {
            throw new NotationError.Stop(NotationError.Fault.KEEPS_TOO_MANY, at);
        }
        keep = wanted;
    }

    private void explode(@Nullable Faces faces, int at) {
        once(explode, at);
        explode = faces == null ? new Faces(Faces.Relation.EXACTLY, die.highest()) : chain.showable(faces, at);
    }

    /** It applies to the latest link of a chain. */
    private void reroll(boolean repeatedly, int at) {
        if (!repeatedly && chain.takeFailures(at)) {
            return;
        }
        Faces faces = face();
        if (faces == null) {
            throw new NotationError.Stop(NotationError.Fault.STRAY_DICE_WORD, at);
        }
        if (in.takeWord("once") && repeatedly) {
            throw new NotationError.Stop(NotationError.Fault.SAID_TWICE, at);
        }
        chain.reroll(chain.last(), List.of(chain.showable(faces, at)), repeatedly, at);
    }

    /** "1", "1s", "ones" or a comparison; null if none comes next. */
    private @Nullable Faces face() {
        if (in.atDigit()) {
            int start = in.at;
            boolean apart = in.afterSpace();
            long number = in.number();
            if (apart && (in.charAt(in.at) == '+' || in.charAt(in.at) == '-') && !Cursor.digit(in.charAt(in.at + 1))) {
                in.at = start;
                return in.target();
            }
            in.at += in.charAt(in.at) == 's' && !Character.isLetter(in.charAt(in.at + 1)) ? 1 : 0;
            return new Faces(Faces.Relation.EXACTLY, number);
        }
        int named = NUMBER_WORDS.indexOf(in.word());
        return named >= 0 && in.takeWord(NUMBER_WORDS.get(named))
                ? new Faces(Faces.Relation.EXACTLY, named + 1L)
                : in.comparison();
    }

    /** Keeps and explosions belong to the first throw, and each is given once. */
    private void once(@Nullable Object earlier, int at) {
        if (earlier != null || chain.last() > 0) {
            throw new NotationError.Stop(
                    earlier != null ? NotationError.Fault.SAID_TWICE : NotationError.Fault.STRAY_DICE_WORD, at);
        }
    }
}
