package montjoy.engine.swordplay.play;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.stated.StatedArena;

/** Checks that a game's parts agree on who is in it, so that a damaged save fails on loading and not in mid-move. */
final class SwordSaveCheck {
    private SwordSaveCheck() {}

    static void check(Fight fight, Set<FigureId> briefed) {
        List<Fighter> fighters = fight.roster().all();
        Set<FigureId> ids = fighters.stream().map(Fighter::id).collect(toSet());
        Set<SideId> sides = fight.sides().stream().map(Side::id).collect(toSet());
        SwordDecision pending = fight.turn().pending();
        require(
                ids.size() == fighters.size() && ids.equals(briefed),
                "the roster and the orders list different figures");
        require(
                fight.terms().entrances().stream().allMatch(it -> ids.contains(it.figure())),
                "a figure that is to arrive is on no side");
        require(fighters.stream().allMatch(it -> sides.contains(it.side())), "a figure is on no side");
        require(
                fight.turn().toGo().stream().allMatch(ids::containsAll)
                        && (pending == null || ids.containsAll(pending.figures())),
                "the turn waits for a figure that is not there");
        require(
                pending != null || fight.turn().number() == 0 || fight.verdict() != null,
                "the fight is neither over nor waiting for anyone");
        if (fight.ground() instanceof StatedArena table) {
            StatedArena.Shift shift = table.shift();
            require(
                    table.contacts().stream().allMatch(pair -> pair.size() == 2 && ids.containsAll(pair))
                            && (shift == null || ids.containsAll(List.of(shift.figure(), shift.from()))),
                    "the roster and the table list different figures");
        }
        if (fight.ground() instanceof MeasuredArena board) {
            Set<FigureId> present =
                    fighters.stream().filter(Fighter::onTable).map(Fighter::id).collect(toSet());
            require(present.equals(board.positions().keySet()), "the roster and the table list different figures");
        }
    }

    private static void require(boolean sound, String otherwise) {
        if (!sound) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
