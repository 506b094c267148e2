package montjoy.bot.medieval.map;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import montjoy.engine.game.Event;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.model.WorkingRoster;

/** Reads the arrows of this turn and the last from a battle's events. */
final class BattleTrails {
    private final WorkingRoster roster;
    private final Map<List<Object>, List<BattleTrail>> latest = new LinkedHashMap<>();
    private final Set<List<Object>> doneThisTurn = new HashSet<>();

    private BattleTrails(Battle battle) {
        roster = new WorkingRoster(battle.soldiers());
    }

    static List<BattleTrail> trails(Battle battle, List<Event> recent) {
        BattleTrails hindsight = new BattleTrails(battle);
        recent.forEach(hindsight::read);
        return BattleTrail.oneAGroup(
                hindsight.latest.values().stream().flatMap(List::stream).toList());
    }

    private void read(Event event) {
        if (event instanceof BattleEvent.TurnBegan) {
            latest.keySet().retainAll(doneThisTurn);
            doneThisTurn.clear();
        } else if (event instanceof BattleEvent.Moved moved) {
            kind(moved.manner())
                    .ifPresent(kind -> moved.tracks().forEach(track -> add(kind, track.who(), track.path())));
        } else if (event instanceof BattleEvent.Volleyed volley) {
            volley.shots().forEach(shot -> add(BattleTrail.Kind.VOLLEY, shot.by(), shot.line()));
        }
    }

    private void add(BattleTrail.Kind kind, FigureRef who, List<Point> path) {
        BattleTrail trail = new BattleTrail(kind, roster.get(who.id()).side(), who.group(), path);
        if (doneThisTurn.add(trail.deed())) {
            latest.remove(trail.deed());
        }
        latest.computeIfAbsent(trail.deed(), key -> new ArrayList<>()).add(trail);
    }

    /** The shuffling of single figures in a press would only hide them. */
    private static Optional<BattleTrail.Kind> kind(BattleEvent.Manner manner) {
        return switch (manner) {
            case MARCH, LOOT, CARRY -> Optional.of(BattleTrail.Kind.MOVE);
            case CHARGE -> Optional.of(BattleTrail.Kind.CHARGE);
            case ROUT -> Optional.of(BattleTrail.Kind.FLIGHT);
            case BACK_OFF -> Optional.of(BattleTrail.Kind.RECOIL);
            case LAP, STAGGER, SHOVED -> Optional.empty();
        };
    }
}
