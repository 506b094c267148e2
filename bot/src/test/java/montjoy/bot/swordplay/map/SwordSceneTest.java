package montjoy.bot.swordplay.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Window;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.model.SwordEvent;
import org.junit.jupiter.api.Test;

class SwordSceneTest {
    private static final FigureId M1 = new FigureId("M1");
    private static final FigureId G1 = new FigureId("G1");

    private final Fight duel = Moments.setUp("duel");

    @Test
    void aCloseUpIsTwelveInchesAndStaysOnTheTable() {
        assertThat(window(duel, Focus.on(new Point(10, 11)))).isEqualTo(new Window(4, 5, 16, 17));
        assertThat(window(duel, Focus.on(new Point(1, 99)))).isEqualTo(new Window(0, 12, 12, 24));
    }

    @Test
    void aSmallTableIsShownWholeAndTheActionOnALargeOneIsAtLeastFourteenInches() {
        assertThat(window(duel, Focus.ACTION)).isEqualTo(new Window(0, 0, 24, 24));
        assertThat(Window.of(
                        new Layout(new Inches(48), new Inches(48), List.of(), "grass", List.of()),
                        Focus.ACTION,
                        List.of(new Point(12, 12))))
                .isEqualTo(new Window(5, 5, 19, 19));
    }

    @Test
    void theActionTakesInMovesAndObjectives() {
        Event walk = moved(M1, SwordEvent.Manner.WALK, 1, 9.5);
        assertThat(SwordScene.of(duel, List.of(walk), Focus.ACTION).window().shows(new Point(1, 11)))
                .isTrue();
        Fight toTheConvent = duel.with(new Side(duel.sides().get(0).id(), new Objective.Reach("convent", null), 0));
        assertThat(window(toTheConvent, Focus.ACTION).north()).isEqualTo(24);
    }

    @Test
    void onlyTheLastTwoMovesOfAFiguresLastTurnAreShown() {
        List<Event> events = List.of(
                moved(G1, SwordEvent.Manner.WALK, 20, 18),
                new SwordEvent.TurnBegan(2, List.of()),
                moved(G1, SwordEvent.Manner.WALK, 18, 15),
                moved(M1, SwordEvent.Manner.WALK, 1, 2),
                moved(M1, SwordEvent.Manner.ATTACK, 2, 5),
                moved(M1, SwordEvent.Manner.PUSHED, 5, 3),
                moved(M1, SwordEvent.Manner.PUSHED, 3, 3));
        assertThat(SwordTrail.latest(events, 2))
                .containsExactly(
                        new SwordTrail(G1, path(18, 15), false, 2),
                        new SwordTrail(M1, path(2, 5), false, 2),
                        new SwordTrail(M1, path(5, 3), true, 2));
    }

    @Test
    void aSwapMovesBothFigures() {
        assertThat(SwordTrail.latest(List.of(new SwordEvent.Swapped(M1, G1, path(4, 5))), 1))
                .containsExactly(new SwordTrail(M1, path(4, 5), false, 1), new SwordTrail(G1, path(5, 4), true, 1));
    }

    private static Window window(Fight fight, Focus focus) {
        return SwordScene.of(fight, List.of(), focus).window();
    }

    private static Event moved(FigureId figure, SwordEvent.Manner manner, double from, double to) {
        return new SwordEvent.Moved(figure, manner, path(from, to), new Inches(Math.abs(to - from)), null, false);
    }

    private static List<Point> path(double from, double to) {
        return List.of(new Point(from, 11), new Point(to, 11));
    }
}
