package montjoy.engine.swordplay.phases;

import java.util.List;
import java.util.Optional;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordTerms;
import montjoy.engine.swordplay.model.SwordTurnState;
import montjoy.engine.swordplay.tables.InitiativeRoll;

/** S2, S6, SA2: a fresh order for every turn. */
final class Initiative {
    private Initiative() {}

    static void begin(WorkingFight play) {
        List<SwordEvent> arrivals = play.fight().terms().entrances().stream()
                .flatMap(it -> arrive(play, it).stream())
                .toList();
        List<List<FigureId>> singly = play.fight().roster().inAction().stream()
                .map(fighter -> List.of(fighter.id()))
                .toList();
        List<InitiativeRoll<List<FigureId>>> order = switch (play.houseRules().initiative()) {
            case DICE ->
                InitiativeRoll.byDice(
                        singly,
                        one -> play.fighter(one.get(0)).skill(),
                        one -> play.dice(one.get(0), Throw.Purpose.INITIATIVE, 0),
                        play.dice());
            case CARDS -> InitiativeRoll.byCards(singly, play.dice());
            case PLAYER_CARDS -> InitiativeRoll.byCards(hands(play), play.dice());
        };
        SwordTurnState turn = play.fight()
                .turn()
                .next(order.stream().map(InitiativeRoll::who).toList())
                .scored(play.situation().measured() ? List.of() : order);
        play.become(play.fight().with(turn));
        play.tell(new SwordEvent.TurnBegan(turn.number(), order));
        arrivals.forEach(play::tell);
    }

    /** SA51: one who finds no room tries again next turn. */
    private static Optional<SwordEvent> arrive(WorkingFight play, SwordTerms.Entrance entrance) {
        FigureId id = entrance.figure();
        if (play.fighter(id).posture() != Fighter.Posture.RESERVE
                || entrance.turn() > play.fight().turn().number() + 1) {
            return Optional.empty();
        }
        return play.situation().roomNear(id, entrance.at()).map(spot -> {
            boolean measured = play.situation().measured();
            play.change(id, it -> it.with(Fighter.Posture.STANDING));
            if (measured) {
                play.become(play.fight().with(play.fight().ground().moved(id, Route.staying(spot))));
            }
            return new SwordEvent.Arrived(id, measured ? spot : null);
        });
    }

    private static List<List<FigureId>> hands(WorkingFight play) {
        return play.fight().hands().stream()
                .map(hand ->
                        hand.stream().filter(id -> play.fighter(id).inAction()).toList())
                .filter(hand -> !hand.isEmpty())
                .toList();
    }
}
