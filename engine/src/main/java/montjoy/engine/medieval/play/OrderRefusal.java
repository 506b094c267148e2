package montjoy.engine.medieval.play;

import montjoy.engine.geometry.Inches;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.outcome.Refusal;
import org.jspecify.annotations.Nullable;

/** Why an instruction is refused (G3). It depends only on the side's own sheet and on what everyone can see. */
public record OrderRefusal(
        Fault fault, String group, @Nullable Inches distance) implements Refusal {

    public enum Fault {
        NOT_IN_PLAY,
        NO_SUCH_GROUP,
        WIPED_OUT,
        NO_MISSILES,
        /** Its allowance is {@code distance}. */
        TOO_FAR,
        OFF_THE_TABLE,
        /** The zone is {@code distance} deep. */
        OUTSIDE_ZONE,
        NOT_DEPLOYED,
        NO_SUCH_FOE,
        /** It has yet to arrive. */
        IN_RESERVE,
        NO_SUCH_FRIEND,
        NOTHING_TO_LINE,
        /** A waypoint was given for a move that is bound for nowhere. */
        NO_DESTINATION,
        NAME_TAKEN,
        TOO_MANY_GROUPS,
        BAD_DETACHMENT,
        UNLIKE_TROOPS
    }

    static <T> Outcome<T> to(String group, Fault fault) {
        return Outcome.refused(new OrderRefusal(fault, group, null));
    }
}
