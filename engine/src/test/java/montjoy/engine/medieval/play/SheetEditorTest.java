package montjoy.engine.medieval.play;

import static montjoy.engine.medieval.Tabletop.table;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.play.GroupOrder.Fire;
import montjoy.engine.medieval.play.GroupOrder.Move;
import montjoy.engine.medieval.play.OrderRefusal.Fault;
import org.junit.jupiter.api.Test;

class SheetEditorTest {
    private final Council game = Council.of(table().english("spearman", Tabletop.line(4, 20, 10))
            .english("knight", 10, 10)
            .english("archer", 5, 5)
            .dead()
            .french("knight", 20, 30)
            .unconscious());

    @Test
    void g3_anOrderThatCannotBeObeyedIsRefusedWithTheReason() {
        assertThat(game.refusal("Nobody", Move.HOLD)).isEqualTo(Fault.NO_SUCH_GROUP);
        assertThat(game.refusal("archer", Move.HOLD)).isEqualTo(Fault.WIPED_OUT);
        assertThat(game.refusal("knight", Fire.NEAREST)).isEqualTo(Fault.NO_MISSILES);
        assertThat(game.refusal("knight", Move.by(Move.Kind.ADVANCE, new Inches(3.1))))
                .isEqualTo(Fault.TOO_FAR);
        assertThat(game.refusal("knight", Move.to(new Point(49, 5)))).isEqualTo(Fault.OFF_THE_TABLE);
        assertThat(game.refusal("knight", Move.on(Move.Kind.CLOSE, OrderTarget.group("spearman"))))
                .isEqualTo(Fault.NO_SUCH_FOE);
    }

    @Test
    void theUnconsciousCanBeStruckButNotChargedOrMarchedOn() {
        OrderTarget fallen = OrderTarget.figure(new FigureId("F1"));
        assertThat(game.refusal("knight", new GroupOrder.Charge(fallen, ChargeSide.FRONT, false)))
                .isEqualTo(Fault.NO_SUCH_FOE);
        assertThat(game.refusal("knight", Move.on(Move.Kind.CLOSE, fallen))).isEqualTo(Fault.NO_SUCH_FOE);
        assertThat(game.english("knight", new GroupOrder.Strike(fallen))
                        .game()
                        .sheet(Tabletop.ENGLISH)
                        .draft())
                .isNotNull();
    }

    @Test
    void nothingIsTakenOnceTheBattleIsOver() {
        assertThat(Council.of(table().turns(1)).turn().refusal("Reserve", Move.HOLD))
                .isEqualTo(Fault.NOT_IN_PLAY);
    }

    @Test
    void aDetachmentKeepsItsOrdersUntilGivenItsOwnAndCanRejoin() {
        game.english("spearman", Move.by(Move.Kind.ADVANCE, null))
                .tell(detach("Guard", "E3", "E4"))
                .turn()
                .english("Guard", Move.HOLD)
                .turn();
        assertThat(Stream.of("E1", "E4").map(id -> game.at(id).y())).containsExactly(22.0, 16.0);
        assertThat(game.soldier("E4").group()).isEqualTo("Guard");
        game.tell(new BattleOrder.Merge(Tabletop.ENGLISH, "spearman", "Guard"))
                .turn()
                .turn();
        assertThat(game.soldier("E1").group()).isEqualTo("Guard");
        assertThat(new WorkingBattle(game.battle()).situation().units().get(0)).hasSize(4);
    }

    @Test
    void aDetachmentIsSomeButNotAllOfTheGroupEachNamedOnce() {
        assertThat(Stream.of(
                                detach("Guard"),
                                detach("Guard", "E5"),
                                detach("Guard", "E1", "E2", "E3", "E4"),
                                detach("Guard", "E1", "E1"),
                                detach(" ", "E1"))
                        .map(game::refusal))
                .containsOnly(Fault.BAD_DETACHMENT);
        assertThat(game.refusal(detach("KNIGHT", "E1"))).isEqualTo(Fault.NAME_TAKEN);
    }

    @Test
    void onlyLikeTroopsMerge() {
        assertThat(game.refusal(new BattleOrder.Merge(Tabletop.ENGLISH, "spearman", "knight")))
                .isEqualTo(Fault.UNLIKE_TROOPS);
        assertThat(game.refusal(new BattleOrder.Merge(Tabletop.ENGLISH, "knight", "knight")))
                .isEqualTo(Fault.UNLIKE_TROOPS);
    }

    @Test
    void aSideHasNoMoreGroupsThanAMenuHolds() {
        Council host = Council.of(table().english("spearman", Tabletop.line(30, 10, 10)));
        IntStream.rangeClosed(1, SheetEditor.MOST_GROUPS - 2).forEach(i -> host.tell(detach("Band " + i, "E" + i)));
        assertThat(host.refusal(detach("One more", "E30"))).isEqualTo(Fault.TOO_MANY_GROUPS);
    }

    @Test
    void readyCanBeTakenBackUntilEveryoneIs() {
        game.ready(Tabletop.ENGLISH)
                .tell(new BattleOrder.Ready(Set.of(new FigureId("E1")), false))
                .ready(Tabletop.FRENCH);
        assertThat(game.game().awaited()).containsExactly(new FigureId("E1"));
    }

    private static BattleOrder detach(String name, String... figures) {
        return new BattleOrder.Detach(
                Tabletop.ENGLISH,
                "spearman",
                Arrays.stream(figures).map(FigureId::new).toList(),
                name);
    }
}
