package montjoy.bot.swordplay.map;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import montjoy.bot.ruleset.Beat;
import montjoy.engine.game.Event;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.model.SwordEvent;

/** A fight's events, as a replay shows them. */
public final class SwordBeats {
    private SwordBeats() {}

    public static Optional<Beat> of(Event event) {
        if (event instanceof SwordEvent.Moved moved && moved.path().size() > 1) {
            return Optional.of(Beat.moving(Map.of(moved.figure(), moved.path()), false));
        }
        if (event instanceof SwordEvent.Swapped swapped && swapped.path().size() > 1) {
            List<Point> back = List.of(
                    swapped.path().get(swapped.path().size() - 1),
                    swapped.path().get(0));
            return Optional.of(Beat.moving(Map.of(swapped.winner(), swapped.path(), swapped.loser(), back), false));
        }
        if (event instanceof SwordEvent.Exchanged exchanged) {
            return Optional.of(Beat.striking(
                    List.of(new Beat.Blow(exchanged.attacker(), exchanged.defender(), false)), List.of()));
        }
        return event instanceof SwordEvent.Harmed harmed && harmed.out()
                ? Optional.of(Beat.striking(List.of(), List.of(harmed.figure())))
                : Optional.empty();
    }
}
