package montjoy.engine.dice.notation;

import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** A kind of die. Its faces are numbered from 1, lowest first. Only a listed die has its {@code faces} given. */
public record Die(Kind kind, int sides, List<Integer> faces) {
    public static final int MOST_LISTED = 36;
    public static final Die AVERAGE = listing(List.of(2, 3, 3, 4, 4, 5));
    public static final Die FATE = new Die(Kind.FATE, 3);
    public static final Die D66 = new Die(Kind.D66, 36);

    public enum Kind {
        NUMBERED,
        FATE,
        D66,
        LISTED
    }

    public Die(Kind kind, int sides) {
        this(kind, sides, List.of());
    }

    public static Die listing(List<Integer> faces) {
        return new Die(Kind.LISTED, faces.size(), faces.stream().sorted().toList());
    }

    /** How many of its faces show that value, which one of them does. */
    public int showing(int value) {
        return kind == Kind.LISTED ? Collections.frequency(faces, value) : 1;
    }

    public static Die of(int sides) {
        return sides == 66 ? D66 : new Die(Kind.NUMBERED, sides);
    }

    /** What that face shows. */
    public int shows(int face) {
        return switch (kind) {
            case NUMBERED -> face;
            case FATE -> face - 2;
            case LISTED -> faces.get(face - 1);
            case D66 -> (face + 5) / 6 * 10 + (face - 1) % 6 + 1;
        };
    }

    public int lowest() {
        return shows(1);
    }

    public int highest() {
        return shows(sides);
    }

    /** Whether any face passes a test whose answer changes only at the ends of those ranges. */
    boolean any(List<Faces> ranges, IntPredicate test) {
        if (sides <= MOST_LISTED) {
            for (int face = 1; face <= sides; face++) {
                if (test.test(shows(face))) {
                    return true;
                }
            }
            return false;
        }
        return ranges.stream()
                .flatMap(range -> Stream.of(1L, range.number() - 1, range.number(), range.number() + 1))
                .anyMatch(value -> value >= 1 && value <= sides && test.test(value.intValue()));
    }

    @Override
    public String toString() {
        return kind == Kind.NUMBERED
                ? "d" + sides
                : kind == Kind.FATE
                        ? "dF"
                        : kind == Kind.D66 ? "d66" : "d" + faces.toString().replace(" ", "");
    }
}
