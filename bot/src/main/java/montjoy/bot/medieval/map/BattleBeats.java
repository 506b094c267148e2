package montjoy.bot.medieval.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import montjoy.bot.ruleset.Beat;
import montjoy.engine.game.Event;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.Track;

/** A battle's events, as a replay shows them. */
public final class BattleBeats {
    private BattleBeats() {}

    public static Optional<Beat> of(Event event) {
        if (event instanceof BattleEvent.Moved moved) {
            return Optional.of(Beat.moving(
                    moved.tracks().stream()
                            .filter(it -> it.path().size() > 1)
                            .collect(Collectors.toMap(it -> it.who().id(), Track::path, (first, last) -> last)),
                    true));
        }
        if (event instanceof BattleEvent.Volleyed volley) {
            return Optional.of(blows(volley.shots(), volley.hurt(), true));
        }
        return event instanceof BattleEvent.Fought fought
                ? Optional.of(blows(fought.blows(), fought.hurt(), false))
                : Optional.empty();
    }

    private static Beat blows(List<BattleEvent.Blow> blows, List<BattleEvent.Hurt> hurt, boolean shot) {
        return Beat.striking(
                blows.stream()
                        .map(it -> new Beat.Blow(it.by().id(), it.at().id(), shot))
                        .toList(),
                hurt.stream()
                        .filter(it -> it.injury().fate().deadly())
                        .map(it -> it.who().id())
                        .toList());
    }
}
