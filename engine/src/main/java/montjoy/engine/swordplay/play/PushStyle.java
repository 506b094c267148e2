package montjoy.engine.swordplay.play;

import java.util.Map;
import java.util.stream.Stream;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordSituation;
import montjoy.engine.swordplay.phases.LegalActions;
import montjoy.engine.swordplay.phases.PushBack;

/** A standing order for which way to push a beaten enemy. */
public enum PushStyle {
    BACK,
    CORNER,
    FRIENDS,
    OBSTACLE,
    ASK;

    /** The direction that suits best. Of those that suit as well, it is the straightest. */
    public Bearing aim(Fight fight, SwordDecision.Push push) {
        SwordSituation situation = fight.situation();
        if (this == BACK || this == ASK) {
            return PushBack.clearest(situation, push);
        }
        return PushBack.directions(situation, push.figure(), push.loser()).stream()
                .map(bearing ->
                        Map.entry(bearing, worth(fight, push, situation.push(push.loser(), bearing, push.push()))))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    /** Whether a way on offer would corner the loser, or drive them over something, when the usual way would not. */
    static boolean matters(Fight fight, SwordDecision.Push push) {
        Bearing usual = BACK.aim(fight, push);
        return fight.fighter(push.loser()).inAction()
                && Stream.of(CORNER, OBSTACLE)
                        .anyMatch(style -> !style.servedBy(fight, push, usual)
                                && new LegalActions(fight)
                                        .push(push).stream()
                                                .anyMatch(it -> style.servedBy(
                                                        fight, push, ((SwordAction.Push) it).bearing())));
    }

    public boolean servedBy(Fight fight, SwordDecision.Push push, Bearing way) {
        return worth(fight, push, fight.situation().push(push.loser(), way, push.push())) > 0;
    }

    /** How well the best push would serve this order. */
    double bestWorth(Fight fight, SwordDecision.Push push) {
        return worth(fight, push, fight.situation().push(push.loser(), aim(fight, push), push.push()));
    }

    private double worth(Fight fight, SwordDecision.Push push, Route route) {
        SwordSituation after =
                fight.with(fight.ground().moved(push.loser(), route)).situation();
        return switch (this) {
            case BACK, ASK -> route.length().value();
            case CORNER -> after.restricted(push.loser(), push.figure()) ? 1 : 0;
            case FRIENDS ->
                after.enemiesByDistance(push.loser())
                        .filter(friend -> friend.standing() && !friend.id().equals(push.figure()))
                        .mapToDouble(
                                friend -> -after.gap(push.loser(), friend.id()).value())
                        .findFirst()
                        .orElse(0);
            case OBSTACLE -> route.crossings().size();
        };
    }
}
