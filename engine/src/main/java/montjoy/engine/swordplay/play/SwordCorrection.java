package montjoy.engine.swordplay.play;

import java.util.List;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.measured.OccupiedArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordRefusal;
import montjoy.engine.swordplay.phases.OutOfTurnChanges;

/** An umpire's changes to a fight. Play goes on from the corrected state, which may end it. */
public final class SwordCorrection {
    private SwordCorrection() {}

    /** On a map, one who is back in action needs room where he lies; one who had fled must be moved back on. */
    public static Outcome<Transition<SwordGame>> set(SwordGame game, Fighter changed, Dice dice) {
        Fight fight = game.fight().with(changed);
        FigureId id = changed.id();
        if (!changed.onTable() || (game.ownTable() && !changed.inAction())) {
            return playOn(game, fight.with(fight.ground().without(id)), dice);
        }
        if (fight.ground() instanceof MeasuredArena board) {
            Point at = board.positions().get(id);
            boolean risen = changed.inAction() && !game.fight().fighter(id).inAction();
            if (at == null || (risen && !hasRoom(fight, id, at))) {
                return SwordRefusal.to(id, SwordRefusal.Fault.NO_ROOM);
            }
        }
        return playOn(game, fight, dice);
    }

    /** Only on a map. */
    public static Outcome<Transition<SwordGame>> move(SwordGame game, FigureId id, Point to, Dice dice) {
        Fighter fighter = game.fight().fighter(id);
        Fight fight = game.fight()
                .with(fighter.onTable() ? fighter : fighter.with(Fighter.Posture.STANDING))
                .with(game.fight().ground().moved(id, Route.staying(to.rounded())));
        return hasRoom(fight, id, to) ? playOn(game, fight, dice) : SwordRefusal.to(id, SwordRefusal.Fault.NO_ROOM);
    }

    public static boolean hasRoom(Fight fight, FigureId id, Point at) {
        return new OccupiedArena((MeasuredArena) fight.ground(), fight.roster(), fight.tables())
                .field(id)
                .canStand(at);
    }

    /** Orders given before the change may not fit it, so lodged ones lapse and "fight on" stops. */
    private static Outcome<Transition<SwordGame>> playOn(SwordGame game, Fight corrected, Dice dice) {
        // Sealed plans are kept, as they have fallbacks; but their players may want to think again.
        SwordGame calm = game.sealsOrders()
                ? game.marking(List.of())
                : game.briefing(
                        game.briefs().keySet(),
                        brief -> brief.lodging(List.of()).fightingOn(false));
        return Outcome.of(OutOfTurnChanges.corrected(corrected, dice).map(calm::with));
    }
}
