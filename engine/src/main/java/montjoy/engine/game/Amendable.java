package montjoy.engine.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game whose terms an umpire can change in play (G9). */
public interface Amendable extends GameState {
    @Nullable
    Integer turnLimit();

    List<UmpireModifier> modifiers();

    /** With those in place of its own. */
    Amendable amended(@Nullable Integer turnLimit, List<UmpireModifier> modifiers);
}
