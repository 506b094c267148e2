package montjoy.engine.swordplay.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Roster;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordRefusal;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** G9: swordsmen whom the umpire brings on. They roll for initiative from the next turn. */
public final class SwordReinforcement {
    public record Recruit(String name, int skill) {}

    private SwordReinforcement() {}

    /** On a map they gather round {@code at}. It is refused if there is no room there. */
    public static Outcome<Transition<SwordGame>> add(
            SwordGame game, SideId side, List<Recruit> recruits, @Nullable Point at) {
        Fight fight = game.fight();
        List<String> taken =
                new ArrayList<>(fight.roster().all().stream().map(Fighter::name).toList());
        List<FigureId> ids = FigureId.following(game.figuresOf(side), recruits.size());
        Map<FigureId, FigureOrders> briefs = new LinkedHashMap<>(game.briefs());
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < recruits.size(); i++) {
            FigureId id = ids.get(i);
            Recruit recruit = recruits.get(i);
            String name = Names.unused(recruit.name(), Collections.frequency(recruits, recruit) > 1, taken);
            taken.add(name);
            Fighter fighter = new Fighter(id, name, side, recruit.skill(), 0, Fighter.Posture.RESERVE, null);
            fight = fight.with(new Roster(Stream.concat(fight.roster().all().stream(), Stream.of(fighter))
                    .toList()));
            Point spot = at == null ? null : fight.situation().roomNear(id, at).orElse(null);
            if (spot != null) {
                fight = fight.with(fight.ground().moved(id, Route.staying(spot)));
            } else if (at != null) {
                return SwordRefusal.to(id, SwordRefusal.Fault.NO_ROOM);
            }
            fight = fight.with(fighter.with(Fighter.Posture.STANDING));
            briefs.put(id, FigureOrders.blank(game.pace()));
            events.add(new SwordEvent.Arrived(id, spot));
        }
        // A control that was drawn before they came may offer a way that they now block.
        SwordGame next = new SwordGame(fight, game.pace(), briefs, game.ready()).renumbered(game.decisionNumber() + 1);
        return Outcome.of(new Transition<>(next, events));
    }
}
