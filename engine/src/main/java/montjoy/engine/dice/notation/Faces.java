package montjoy.engine.dice.notation;

import java.util.List;
import java.util.stream.Stream;

/** A condition on a face or a total. A strict comparison is kept as the inclusive one that it equals. */
public record Faces(Relation relation, long number) {

    public enum Relation {
        AT_LEAST,
        AT_MOST,
        EXACTLY
    }

    public boolean has(long value) {
        return switch (relation) {
            case AT_LEAST -> value >= number;
            case AT_MOST -> value <= number;
            case EXACTLY -> value == number;
        };
    }

    /** Whatever it does not have. */
    List<Faces> others() {
        return Stream.of(new Faces(Relation.AT_MOST, number - 1), new Faces(Relation.AT_LEAST, number + 1))
                .filter(it -> it.relation != relation)
                .toList();
    }

    static boolean anyHas(List<Faces> conditions, int value) {
        for (Faces condition : conditions) {
            if (condition.has(value)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        return (relation == Relation.AT_LEAST ? ">=" : relation == Relation.AT_MOST ? "<=" : "=") + number;
    }
}
