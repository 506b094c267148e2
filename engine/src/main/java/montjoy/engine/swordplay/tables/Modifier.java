package montjoy.engine.swordplay.tables;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One named addition to a die. Only an umpire's has a reason. */
public record Modifier(Cause cause, int value, @Nullable String reason) {
    public Modifier(Cause cause, int value) {
        this(cause, value, null);
    }

    public enum Cause {
        SKILL,
        WOUNDS,
        PRONE,
        OUTNUMBERED,
        ABOVE,
        IMPETUS,
        RESTRICTED,
        UMPIRE
    }

    static List<Modifier> thatCount(Modifier... modifiers) {
        return Arrays.stream(modifiers).filter(modifier -> modifier.value != 0).toList();
    }
}
