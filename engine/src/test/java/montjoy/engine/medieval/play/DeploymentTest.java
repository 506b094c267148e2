package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.BattleEvent.Manner;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.play.GroupOrder.Move;
import montjoy.engine.medieval.play.OrderRefusal.Fault;
import org.junit.jupiter.api.Test;

class DeploymentTest {
    private final Council game = Council.deploying("agincourt");

    @Test
    void ma69_oneTapEachDeploysBothArmiesTogetherInTheirZones() {
        assertThat(game.ready(Tabletop.ENGLISH).game().figures()).allMatch(it -> it.at() == null);
        assertThat(game.ready(Tabletop.FRENCH).game().figures())
                .allMatch(it -> it.side().equals(Tabletop.ENGLISH)
                        ? requireNonNull(it.at()).y() <= 8.71
                        : requireNonNull(it.at()).y() >= 27.29);
        assertThat(game.turn().moved(Manner.MARCH)).isEmpty();
    }

    @Test
    void aGroupCanBeGivenAnotherPlaceAndFacing() {
        game.english("Knights", Move.to(new Point(30, 3)), GroupOrder.Face.to(Compass.NORTH_WEST))
                .ready();
        assertThat(game.battle().soldiers())
                .filteredOn(Soldier::general)
                .first()
                .satisfies(king -> {
                    assertThat(game.at(king.id().text()).distanceTo(new Point(30, 3)))
                            .isLessThan(0.7);
                    assertThat(game.facing(king.id().text())).isEqualTo(315);
                });
    }

    @Test
    void groupsSentToOneCornerMakeRoomForEachOtherAndStayWhole() {
        game.game()
                .sheet(Tabletop.ENGLISH)
                .groups()
                .forEach(group -> game.english(group.name(), Move.to(new Point(0, 0))));
        List<List<FigureId>> units =
                new WorkingBattle(game.ready().battle()).situation().units();
        assertThat(game.game().sheet(Tabletop.ENGLISH).groups())
                .allMatch(group -> units.stream().anyMatch(unit -> unit.containsAll(group.figures())));
    }

    @Test
    void ma69_onlyAPlaceInTheZoneWillDo() {
        assertThat(game.refusal("Knights", Move.to(new Point(24, 9.5)))).isEqualTo(Fault.OUTSIDE_ZONE);
        assertThat(game.refusal("Knights", Move.by(Move.Kind.ADVANCE, null))).isEqualTo(Fault.NOT_DEPLOYED);
    }
}
