package montjoy.engine.dice.notation;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a line of notation, by recursive descent. */
final class Parser {
    private final String typed;
    private final Cursor in;
    private int depth;
    private long dice;
    private int handfuls;
    private boolean pooled;
    private boolean sorted;

    /** Where the expression at this level of brackets began. */
    private int start;

    /** On a second reading, the advantage that came after the arithmetic. */
    private @Nullable Boolean advantage;

    Parser(String typed) {
        if (typed.length() > Formula.LONGEST) {
            throw new NotationError.Stop(NotationError.Fault.TOO_LONG, -1);
        }
        this.typed = typed;
        in = new Cursor(typed);
    }

    Formula formula() {
        Expression.Symbols symbols = symbols();
        if (symbols != null) {
            return new Formula(1, symbols, typed.substring(0, in.at).strip(), Label.read(in, typed), false);
        }
        if (!in.atDigit() && in.peek() != '(' && in.peek() != '-' && in.peek() != '+' && !atDie()) {
            throw new NotationError.Stop(NotationError.Fault.NO_DICE, -1);
        }
        int repeats = repeats();
        // Elsewhere "+d20" is advantage.
        if (in.peek() == '+' && in.charAt(in.at + 1) == 'd') {
            throw in.stuck();
        }
        Expression expression = whole();
        int word = in.at;
        in.takeWord("with");
        boolean better = in.takeWord("adv", "advantage");
        if (better || in.takeWord("dis", "disadv", "disadvantage")) {
            if (advantage == null) {
                if (dice != 1 || handfuls != 1) {
                    throw new NotationError.Stop(NotationError.Fault.STRAY_DICE_WORD, word);
                }
                Parser again = new Parser(typed);
                again.advantage = better;
                return again.formula();
            }
        } else {
            in.at = word;
        }
        if (dice * repeats > Formula.MOST_DICE) {
            throw new NotationError.Stop(NotationError.Fault.TOO_MANY_DICE, -1);
        }
        sorted |= in.takeWord("sorted", "sort");
        // An inch mark says only what the total is for.
        in.at += "\"″”".indexOf(in.charAt(in.at)) >= 0 ? 1 : 0;
        String read = typed.substring(0, in.at).strip();
        String label = Label.read(in, typed);
        // "20" and "2 dice" are slips for dice, not sums.
        if (handfuls == 0 && (expression instanceof Expression.Constant || !label.isEmpty())) {
            throw new NotationError.Stop(NotationError.Fault.NO_DICE, -1);
        }
        return new Formula(repeats, expression, read, label, sorted);
    }

    /** "3d[foot,horse,flag]" or "scatter"; null if neither comes next. */
    private Expression.@Nullable Symbols symbols() {
        int before = in.at;
        long count = in.atDigit() ? in.number() : 1;
        List<String> faces = in.takePhrase("scatter die", "scatter dice", "scatter")
                ? Expression.Symbols.SCATTER
                : in.take('d') && in.charAt(in.at) == '[' ? ListedFaces.read(in) : List.of();
        if (!ListedFaces.areWords(faces)) {
            in.at = before;
            return null;
        }
        if (count > Formula.MOST_DICE) {
            throw new NotationError.Stop(NotationError.Fault.TOO_MANY_DICE, before);
        }
        return new Expression.Symbols((int) count, faces);
    }

    /** What can only be the whole of a roll: a test that is thrown again, or one total against another. */
    private Expression whole() {
        Expression first = tested();
        int before = in.at;
        in.take(',');
        if (first instanceof Expression.Check check
                && in.takePhrase("reroll", "re roll", "rerolling")
                && in.takePhrase("fails", "failed", "failures", "failure", "fail", "misses", "if failed")) {
            return new Expression.Check(check.total(), check.target(), true);
        }
        in.at = before;
        if (in.takeWord("vs", "v", "versus", "against")
                && (in.take('.') || in.afterSpace())
                && (in.peek() == '(' || startsHandful())) {
            return new Expression.Opposed(first, tested());
        }
        in.at = before;
        return first;
    }

    /** "6#", "6x" or "6 " before dice. */
    private int repeats() {
        int before = in.at;
        if (!in.atDigit()) {
            return 1;
        }
        long count = in.number();
        boolean marked = in.take('#');
        if (!marked && in.peek() == 'x') {
            in.at++;
            marked = in.peek() == '(' || startsHandful();
        } else if (!marked) {
            marked = in.atDigit() && startsHandful();
            // "1 500d6" and "10 000d6" are one number, with a space between its thousands.
            if (marked && (count == 1 || in.peek() == '0')) {
                throw in.stuck();
            }
        }
        if (!marked) {
            in.at = before;
            return 1;
        }
        if (count < 1 || count > Formula.MOST_REPEATS) {
            throw new NotationError.Stop(NotationError.Fault.BAD_REPEATS, before);
        }
        return (int) count;
    }

    private boolean startsHandful() {
        int before = in.at;
        if (in.atDigit()) {
            in.number();
        }
        boolean found = atDie() || in.word().equals("wh");
        in.at = before;
        return found;
    }

    private Expression tested() {
        in.peek();
        int outerStart = start;
        boolean outerPooled = pooled;
        start = in.at;
        pooled = false;
        Expression total = sum();
        int end = in.at;
        Faces target = in.takeWord("t") && in.atDigit() ? new Faces(Faces.Relation.AT_LEAST, in.number()) : null;
        in.at = target == null ? end : in.at;
        target = target != null ? target : in.spokenComparison();
        if (target == null) {
            in.takeWord("need", "needs", "needing");
            target = in.target();
            in.at = target == null ? end : in.at;
        }
        start = outerStart;
        pooled = outerPooled;
        return target == null ? total : new Expression.Check(total, target);
    }

    private Expression sum() {
        Expression left = product();
        for (char sign = in.peek(); sign == '+' || sign == '-'; sign = in.peek()) {
            in.at++;
            left = new Expression.Arithmetic(left, sign == '+' ? Operator.PLUS : Operator.MINUS, product());
        }
        return left;
    }

    private Expression product() {
        Expression left = signed();
        for (char sign = in.peek(); sign == '*' || sign == '/' || timesX(); sign = in.peek()) {
            int at = in.at++;
            Expression right = signed();
            if (sign == '/' && right.equals(new Expression.Constant(0))) {
                throw new NotationError.Stop(NotationError.Fault.DIVIDES_BY_ZERO, at);
            }
            if (sign == '/' && right instanceof Expression.Constant divisor && takeRounding()) {
                left = new Expression.Arithmetic(left, Operator.PLUS, new Expression.Constant(divisor.value() - 1));
            }
            left = new Expression.Arithmetic(left, sign == '/' ? Operator.DIVIDED : Operator.TIMES, right);
        }
        return left;
    }

    /** Whether "rounded up" comes next. "Rounded down" is taken too, as that is what division does. */
    private boolean takeRounding() {
        int before = in.at;
        in.take(',');
        boolean up = in.takePhrase("rounded up", "rounding up", "round up");
        in.at = up || in.takePhrase("rounded down", "rounding down", "round down") ? in.at : before;
        return up;
    }

    private boolean timesX() {
        return in.peek() == 'x' && (in.word().equals("x") || in.word().equals("xd"));
    }

    private Expression signed() {
        boolean negative = false;
        while (in.peek() == '-' || in.peek() == '+') {
            negative ^= in.charAt(in.at++) == '-';
        }
        return negative ? new Expression.Negated(atom()) : atom();
    }

    private Expression atom() {
        in.peek();
        int at = in.at;
        if (in.take('(')) {
            if (++depth > Formula.DEEPEST) {
                throw new NotationError.Stop(NotationError.Fault.TOO_DEEP, at);
            }
            Expression inner = tested();
            if (!in.take(')')) {
                throw in.peek() == 0 ? new NotationError.Stop(NotationError.Fault.UNCLOSED, at) : in.stuck();
            }
            depth--;
            return in.charAt(in.at) == 'd' && atDie() ? handful(inner, 1, die(), at) : inner;
        }
        long count = atDie() ? 1 : in.number();
        if (atDie()) {
            return handful(null, count, die(), at);
        }
        return in.takeWord("wh") ? handful(null, count, Die.of(6), at) : new Expression.Constant(count);
    }

    /** Whether a "d" comes next that begins a die, and not a word such as "damage". */
    private boolean atDie() {
        if (in.peek() != 'd') {
            return false;
        }
        int before = in.at++;
        boolean die = in.atDigit()
                || in.peek() == '%'
                || in.charAt(before + 1) == 'f'
                || in.word().equals("f")
                || in.charAt(before + 1) == '['
                || (in.at == before + 1 && List.of("av", "avg", "ave").contains(in.word()));
        in.at = before;
        return die;
    }

    private Die die() {
        int at = in.at++;
        if (in.take('%')) {
            return Die.of(100);
        }
        if (in.charAt(in.at) == '[') {
            return ListedFaces.die(ListedFaces.read(in), at);
        }
        if (in.takeWord("av", "avg", "ave")) {
            return Die.AVERAGE;
        }
        if (in.take('f')) {
            return Die.FATE;
        }
        long sides = in.number();
        if (sides < 1 || sides > Formula.MOST_SIDES) {
            throw new NotationError.Stop(
                    sides < 1 ? NotationError.Fault.NO_SIDES : NotationError.Fault.TOO_MANY_SIDES, at);
        }
        // It is the plural of "roll 2 D6s", or another roller's sign for sorting. Sorting serves both.
        if (in.charAt(in.at) == 's' && !Character.isLetterOrDigit(in.charAt(in.at + 1))) {
            in.at++;
            sorted = true;
        }
        return Die.of((int) sides);
    }

    /** A target counts dice only if they stand first, or another pool came before; after other arithmetic it tests the total. */
    private Expression handful(@Nullable Expression rolledCount, long count, Die die, int at) {
        if (dice + count > Formula.MOST_DICE) {
            throw new NotationError.Stop(NotationError.Fault.TOO_MANY_DICE, at);
        }
        Modifiers modifiers = new Modifiers(in, (int) count, die, at == start || pooled, handfuls > 0);
        if (advantage != null) {
            modifiers.twice(advantage, at);
        }
        Expression.Handful handful = modifiers.read();
        dice += handful.count();
        handfuls++;
        pooled |= handful.target() != null;
        Expression damage = handful.target() == null ? null : damage();
        if (rolledCount == null && damage == null && modifiers.criticals().isEmpty()) {
            return handful;
        }
        if (handful.keep() != null
                || handful.explode() != null
                || Stream.of(rolledCount, damage)
                        .filter(Objects::nonNull)
                        .flatMap(Expression::parts)
                        .anyMatch(it -> it instanceof Expression.Handful inner && inner.explode() != null)) {
            throw new NotationError.Stop(NotationError.Fault.SAID_TWICE, at);
        }
        return new Expression.Volley(rolledCount, handful, modifiers.criticals(), damage);
    }

    /** "Damage 2", "dmg d3+1" or "damage (2d6)"; null if none comes next. */
    private @Nullable Expression damage() {
        int before = in.at;
        in.take(',');
        if (!in.takeWord("damage", "dmg", "dam") || !(in.atDigit() || in.peek() == '(' || atDie())) {
            in.at = before;
            return null;
        }
        boolean outerPooled = pooled;
        pooled = false;
        if (++depth > Formula.DEEPEST) {
            throw new NotationError.Stop(NotationError.Fault.TOO_DEEP, before);
        }
        Expression each = in.peek() == '(' ? atom() : sum();
        depth--;
        pooled = outerPooled;
        return each;
    }
}
