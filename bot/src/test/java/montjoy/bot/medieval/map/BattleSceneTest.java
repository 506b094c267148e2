package montjoy.bot.medieval.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import montjoy.bot.draw.Focus;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.FigureRef;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Track;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.Preview;
import org.junit.jupiter.api.Test;

class BattleSceneTest {
    private static final Battle DEPLOYED = Engagements.deployed("agincourt");

    @Test
    void theFrameStaysStillForStragglersAndForMovesWithinIt() {
        Battle strayed = Engagements.moved(DEPLOYED, "E1", new Point(3, 6));
        assertThat(List.of(
                        strayed,
                        Engagements.changed(strayed, "E1", it -> it.in("Scout")),
                        Engagements.moved(DEPLOYED, "E1", new Point(20, 20))))
                .allSatisfy(it ->
                        assertThat(scene(it).window()).isEqualTo(scene(DEPLOYED).window()));
    }

    @Test
    void aScatteredGroupIsNamedOnItsMainBody() {
        GroupOnMap longbows = scene(Engagements.moved(DEPLOYED, "E1", new Point(40, 20)))
                .groups()
                .get(0);
        assertThat(longbows.members()).hasSize(12);
        assertThat(longbows.body()).hasSize(11);
        assertThat(longbows.place().distanceTo(new Point(17, 8))).isLessThan(1.5);
    }

    @Test
    void aGroupHasOneArrowForEachThingThatItDid() {
        List<Event> recent = List.of(
                moved(BattleEvent.Manner.MARCH, 10, 11, 12), new Event() {}, moved(BattleEvent.Manner.CHARGE, 20));
        assertThat(BattleTrails.trails(DEPLOYED, recent))
                .extracting(trail -> trail.kind() + " " + trail.end())
                .containsExactly("MOVE 11,15", "CHARGE 20,15");
    }

    @Test
    void aNewMoveReplacesLastTurnsAndOlderOnesAreForgotten() {
        List<Event> recent = List.of(
                moved(BattleEvent.Manner.CHARGE, 5),
                new BattleEvent.TurnBegan(2),
                moved(BattleEvent.Manner.MARCH, 10, 11),
                moved(BattleEvent.Manner.ROUT, 30),
                new BattleEvent.TurnBegan(3),
                moved(BattleEvent.Manner.MARCH, 20));
        assertThat(BattleTrails.trails(DEPLOYED, recent))
                .extracting(trail -> trail.kind() + " " + trail.end())
                .containsExactly("MOVE 20,15", "FLIGHT 30,15");
    }

    @Test
    void aPreviewShowsDraftNamesGhostsAndShotsFromWhereTheMoveEnds() {
        FigureId archer = new FigureId("E1");
        Pose place = new Pose(new Point(15, 13), Compass.NORTH.bearing());
        Preview preview = new Preview(
                new SideId("English"),
                Map.of(archer, "Scouts"),
                Map.of(archer, place),
                Map.of(archer, new FigureId("F1")),
                Map.of());
        BattleScene scene = OrderPreview.scene(DEPLOYED, preview, Focus.ACTION);
        assertThat(scene.ghosts()).extracting(PlacedSoldier::pose).containsExactly(place);
        assertThat(scene.trails().get(1).path()).startsWith(place.at());
        assertThat(BattleMap.preview(DEPLOYED, preview, Focus.ACTION, List.of()).altText())
                .contains("Private orders: English", "Scouts: 1 at", "to move to 15,13, to shoot at");
    }

    @Test
    void aPreviewOfADeploymentShowsOnlyItsOwnSide() {
        BattleGame game = Engagements.setUp(Engagements.scenario("agincourt"));
        SideId french = new SideId("French");
        BattleScene scene = OrderPreview.scene(game.battle(), Preview.of(game, french), Focus.ACTION);
        assertThat(scene.inView(scene.figures()))
                .hasSize(49)
                .allMatch(it -> it.soldier().side().equals(french));
        assertThat(scene.ghosts()).isEmpty();
    }

    private static BattleScene scene(Battle battle) {
        return BattleScene.of(battle, List.of(), Focus.ACTION);
    }

    /** Longbowmen going north, each at his own easting. */
    private static Event moved(BattleEvent.Manner manner, int... eastings) {
        return new BattleEvent.Moved(
                manner,
                IntStream.range(0, eastings.length)
                        .mapToObj(i -> new Track(
                                new FigureRef(new FigureId("E" + (i + 1)), "Longbows"),
                                List.of(new Point(eastings[i], 10), new Point(eastings[i], 15)),
                                new Inches(5),
                                false))
                        .toList());
    }
}
