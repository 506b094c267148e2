package montjoy.engine.swordplay.phases;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import montjoy.engine.game.ArgMax;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordHouseRules;
import montjoy.engine.swordplay.model.SwordSituation;

/** S28-S32: the winner's rights after an exchange. */
public final class PushBack {
    /** SA30. */
    private static final int WIDEST_ANGLE = 90;

    private static final int SPREAD = 15;

    private PushBack() {}

    /** A spread of the legal directions, from straight back outwards. */
    public static List<Bearing> directions(SwordSituation situation, FigureId winner, FigureId loser) {
        return situation.away(loser, winner).fan(SPREAD, WIDEST_ANGLE);
    }

    /** SA52: the straightest line back that is clear, or else the one that goes furthest. */
    public static Bearing clearest(SwordSituation situation, SwordDecision.Push push) {
        Map<Bearing, Inches> lengths = new LinkedHashMap<>();
        for (Bearing bearing : directions(situation, push.figure(), push.loser())) {
            Inches length = situation.push(push.loser(), bearing, push.push()).length();
            if (push.push().within(length)) {
                return bearing;
            }
            lengths.put(bearing, length);
        }
        return ArgMax.of(
                        lengths.entrySet().stream(),
                        it -> it.getValue().toTenth().value())
                .getKey();
    }

    static boolean backwards(SwordSituation situation, FigureId winner, FigureId loser, Bearing bearing) {
        // Positions are rounded, so a right angle may measure a shade over.
        return situation.away(loser, winner).angleTo(bearing) <= WIDEST_ANGLE + 0.1;
    }

    static void begin(WorkingFight play, FigureId winner, FigureId loser, Inches distance) {
        // SA35.
        if (play.fighter(winner).standing() && play.situation().level(winner, loser)) {
            play.ask(new SwordDecision.Swap(winner, loser, distance));
        } else {
            aim(play, winner, loser, distance);
        }
    }

    static void swap(WorkingFight play, SwordDecision.Swap decision, boolean yes) {
        if (yes) {
            Route over = play.situation().swap(decision.figure(), decision.loser());
            play.become(play.fight().with(play.fight().ground().swapped(decision.figure(), decision.loser())));
            play.tell(new SwordEvent.Swapped(decision.figure(), decision.loser(), over.path()));
        }
        aim(play, decision.figure(), decision.loser(), decision.push());
    }

    static void push(WorkingFight play, SwordDecision.Push decision, Bearing bearing) {
        Movement.push(
                play,
                decision.loser(),
                play.situation().push(decision.loser(), bearing, decision.push()),
                decision.push());
        if (play.houseRules().followUp() == SwordHouseRules.FollowUp.ON
                && wayBack(play, decision.figure(), decision.loser()).isPresent()) {
            play.ask(new SwordDecision.FollowUp(decision.figure(), decision.loser()));
        }
    }

    static void followUp(WorkingFight play, SwordDecision.FollowUp decision, boolean yes) {
        if (yes) {
            Route route = wayBack(play, decision.figure(), decision.loser()).orElseThrow();
            Movement.close(play, decision.figure(), decision.loser(), route, SwordEvent.Manner.FOLLOW_UP);
        }
    }

    private static void aim(WorkingFight play, FigureId winner, FigureId loser, Inches distance) {
        SwordSituation situation = play.situation();
        SwordDecision.Push decision = new SwordDecision.Push(winner, loser, distance);
        if (!situation.measured()
                || directions(situation, winner, loser).stream()
                        .allMatch(bearing ->
                                situation.push(loser, bearing, distance).goesNowhere())) {
            push(play, decision, situation.away(loser, winner));
        } else {
            play.ask(decision);
        }
    }

    /** SA21: a free winner may step back into contact, if no obstacle is in the way. */
    static Optional<Route> wayBack(WorkingFight play, FigureId winner, FigureId loser) {
        if (!play.fighter(winner).standing()
                || !play.fighter(loser).inAction()
                || play.situation().touching(winner, loser)
                || play.fight().pinned(winner)) {
            return Optional.empty();
        }
        return play.situation()
                .approach(winner, loser, false)
                .filter(route -> route.crossings().isEmpty());
    }
}
