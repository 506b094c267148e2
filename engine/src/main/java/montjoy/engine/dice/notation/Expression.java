package montjoy.engine.dice.notation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that rolls to a whole number. It prints as text that reads back the same. */
public sealed interface Expression {

    <R> R accept(Visitor<R> visitor);

    interface Visitor<R> {
        R constant(Constant expression);

        R handful(Handful expression);

        R negated(Negated expression);

        R arithmetic(Arithmetic expression);

        R check(Check expression);

        R volley(Volley expression);

        R opposed(Opposed expression);

        R symbols(Symbols expression);
    }

    /** It and everything inside it, from left to right. */
    default Stream<Expression> parts() {
        return Stream.of(this);
    }

    /** How tightly it holds together in print: what is looser than its surroundings needs brackets. */
    default int binding() {
        return 3;
    }

    private static String within(Expression inner, int binding) {
        return inner.binding() < binding ? "(" + inner + ")" : inner.toString();
    }

    record Constant(long value) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }

        @Override
        public String toString() {
            return String.valueOf(value);
        }
    }

    /** Like dice, which are rerolled, then explode, then are kept or dropped, and then are added up or, with a target, counted. */
    record Handful(
            int count,
            Die die,
            Reroll reroll,
            @Nullable Faces explode,
            @Nullable Keep keep,
            @Nullable Faces target,
            List<Stage> chain)
            implements Expression {

        public boolean plain() {
            return reroll.faces().isEmpty() && explode == null && keep == null && target == null;
        }

        public boolean explodes(int value) {
            return explode != null && explode.has(value);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.handful(this);
        }

        @Override
        public int binding() {
            return target == null ? 3 : 0;
        }

        @Override
        public String toString() {
            return count
                    + die.toString()
                    + reroll
                    + (explode == null ? "" : "!" + explode)
                    + (keep == null ? "" : keep)
                    + (target == null ? "" : " " + target)
                    + chain.stream().map(Stage::toString).collect(joining());
        }
    }

    record Negated(Expression inner) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.negated(this);
        }

        @Override
        public Stream<Expression> parts() {
            return Stream.concat(Stream.of(this), inner.parts());
        }

        @Override
        public String toString() {
            return "-" + within(inner, inner instanceof Negated ? 4 : 3);
        }
    }

    record Arithmetic(Expression left, Operator operator, Expression right) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.arithmetic(this);
        }

        @Override
        public Stream<Expression> parts() {
            return Stream.of(Stream.<Expression>of(this), left.parts(), right.parts())
                    .flatMap(parts -> parts);
        }

        @Override
        public int binding() {
            return operator == Operator.PLUS || operator == Operator.MINUS ? 1 : 2;
        }

        @Override
        public String toString() {
            return within(left, binding()) + operator.symbol() + within(right, binding() + 1);
        }
    }

    /**
     * A handful whose dice are each followed on their own. It neither explodes nor keeps.
     *
     * @param count how many dice there are, if that is rolled; the handful then has one
     * @param damage what each success that lasts is worth, rolled afresh for each
     */
    record Volley(
            @Nullable Expression count,
            Handful handful,
            List<Critical> criticals,
            @Nullable Expression damage) implements Expression {
        public Critical critical(int link) {
            return criticals.stream()
                    .filter(it -> it.link() == link)
                    .findFirst()
                    .orElse(Critical.none(link));
        }

        /** The first throw, and then the chain. */
        public List<Stage> links() {
            return Stream.concat(
                            Stream.ofNullable(handful.target()).map(it -> new Stage(it, false, handful.reroll())),
                            handful.chain().stream())
                    .toList();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.volley(this);
        }

        @Override
        public Stream<Expression> parts() {
            return Stream.concat(
                    Stream.of(this),
                    Stream.of(count, damage).filter(Objects::nonNull).flatMap(Expression::parts));
        }

        @Override
        public int binding() {
            return handful.binding();
        }

        @Override
        public String toString() {
            return (count == null ? String.valueOf(handful.count()) : "(" + count + ")")
                    + handful.die()
                    + (handful.target() == null ? handful.reroll() : "")
                    + IntStream.range(0, links().size())
                            .mapToObj(link -> links().get(link).toString() + critical(link))
                            .collect(joining())
                    + (damage == null ? "" : " damage (" + damage + ")");
        }
    }

    /** One total against another. It comes to the margin of the first. */
    record Opposed(Expression first, Expression second) implements Expression {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.opposed(this);
        }

        @Override
        public Stream<Expression> parts() {
            return Stream.of(Stream.<Expression>of(this), first.parts(), second.parts())
                    .flatMap(parts -> parts);
        }

        public Expression margin() {
            return new Arithmetic(first, Operator.MINUS, second);
        }

        @Override
        public String toString() {
            return first + " vs " + second;
        }
    }

    /** Dice whose faces are words. It comes to how many show the first word. */
    record Symbols(int count, List<String> faces) implements Expression {
        /** One in three is a hit, and the rest are the eight directions. */
        public static final List<String> SCATTER = List.of(
                "hit",
                "hit",
                "hit",
                "hit",
                "north",
                "north-east",
                "east",
                "south-east",
                "south",
                "south-west",
                "west",
                "north-west");

        /** The same dice, numbered. */
        public Handful numbered() {
            return new Handful(
                    count,
                    Die.listing(IntStream.rangeClosed(1, faces.size()).boxed().toList()),
                    Reroll.NONE,
                    null,
                    null,
                    null,
                    List.of());
        }

        /** The same dice, with a 1 for that word and a 0 for any other. */
        public Handful counting(String word) {
            return new Handful(
                    count,
                    Die.listing(
                            faces.stream().map(it -> it.equals(word) ? 1 : 0).toList()),
                    Reroll.NONE,
                    null,
                    null,
                    null,
                    List.of());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.symbols(this);
        }

        @Override
        public String toString() {
            return count + (faces.equals(SCATTER) ? " scatter" : "d[" + String.join(",", faces) + "]");
        }
    }

    /** A test of a total: 1 if it passes, and 0 if not. One that fails may be thrown {@code again}, once. */
    record Check(Expression total, Faces target, boolean again) implements Expression {
        public Check(Expression total, Faces target) {
            this(total, target, false);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.check(this);
        }

        @Override
        public Stream<Expression> parts() {
            return Stream.concat(Stream.of(this), total.parts());
        }

        @Override
        public int binding() {
            return 0;
        }

        @Override
        public String toString() {
            return "(" + total + ")" + target + (again ? " reroll fails" : "");
        }
    }
}
