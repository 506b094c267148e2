package montjoy.engine.dice.notation;

import montjoy.engine.outcome.Refusal;

/** Why a line cannot be read, rolled or reckoned. {@code at} is the place in it, or -1 if the fault is in no one place. */
public record NotationError(Fault fault, int at) implements Refusal {

    public enum Fault {
        NO_DICE,
        UNEXPECTED,
        UNFINISHED,
        UNCLOSED,
        TOO_LONG,
        TOO_DEEP,
        TOO_MANY_DICE,
        TOO_MANY_SIDES,
        BAD_REPEATS,
        TOO_BIG,
        NO_SIDES,
        BAD_FACES,
        ENDLESS,
        DIVIDES_BY_ZERO,
        KEEPS_TOO_MANY,
        NO_SUCH_FACE,
        SAID_TWICE,
        STRAY_DICE_WORD,
        AMBIGUOUS_TARGET,
        TOO_MUCH_WORK
    }

    /** Unwinds a descent through an expression. It never leaves the engine. */
    public static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final Fault fault;
        private final int at;

        public Stop(Fault fault, int at) {
            super(fault.name(), null, false, false);
            this.fault = fault;
            this.at = at;
        }

        public NotationError why() {
            return new NotationError(fault, at);
        }
    }
}
