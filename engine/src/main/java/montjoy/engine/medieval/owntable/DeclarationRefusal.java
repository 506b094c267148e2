package montjoy.engine.medieval.owntable;

import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.stated.FigureSelection;
import montjoy.engine.outcome.Refusal;

/**
 * Why the roster rules a declaration out.
 *
 * @param party the figures that it is about
 * @param most how many would have been allowed
 */
public record DeclarationRefusal(Fault fault, DeclarationKind call, FigureSelection party, int most)
        implements Refusal {
    public enum Fault {
        WRONG_PHASE,
        TOO_FEW,
        TOO_FEW_TARGETS,
        NO_TARGET,
        NO_RANGE,
        OUT_OF_RANGE,
        INTO_MELEE,
        TOO_MANY_ATTACKERS,
        TOO_MANY_HITS,
        TOO_MANY_SAVES,
        TOO_LATE_TO_PARRY,
        DID_NOT_CHARGE,
        NO_PIKES,
        NO_BURST,
        NO_DEATH,
        NO_GENERAL,
        NOT_TEMPTED,
        LOOTED,
        NO_SUCH_LOOT,
        NAME_TAKEN,
        TOO_MANY_GROUPS,
        WHOLE_GROUP,
        NOT_A_FRIEND
    }

    /** Unwinds to {@link OwnBattlePlay}, which gives it back as a value. It is always thrown before any die. */
    static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1L;
        private final transient DeclarationRefusal why;

        Stop(Fault fault, DeclarationKind call, FigureSelection party, int most) {
            super(null, null, false, false);
            why = new DeclarationRefusal(fault, call, party, most);
        }

        DeclarationRefusal why() {
            return why;
        }
    }

    static void unless(boolean sound, Fault fault, Declaration said) {
        if (!sound) {
            throw new Stop(fault, said.call(), said.who(), 0);
        }
    }
}
