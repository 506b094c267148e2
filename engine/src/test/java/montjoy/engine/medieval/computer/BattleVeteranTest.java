package montjoy.engine.medieval.computer;

import static montjoy.engine.medieval.Tabletop.line;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Level;
import montjoy.engine.game.Pace;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.Battles;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleMapPlay;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.Council;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BattleVeteranTest {
    private final Dice dice = Dice.from(new SplittableRandom(1));

    @Test
    void itsBowsKeepAwayFromFootAndShoot() {
        Tabletop table = Tabletop.table().english("longbow", line(8, 20, 10)).french("spearman", line(8, 20, 18));

        assertThat(orders(table, "longbow"))
                .contains(GroupOrder.Fire.BEST_ODDS)
                .anyMatch(it -> it instanceof GroupOrder.Move move && move.kind() == GroupOrder.Move.Kind.KEEP);
    }

    @Test
    void itsPikesGoForTheHorseRatherThanForNearerKnightsOnFoot() {
        Tabletop table = Tabletop.table()
                .alone()
                .english("pikeman", line(12, 20, 10))
                .french("knight", line(4, 18, 15))
                .group("Foot")
                .french("knight", 25, 16, 26, 16, 27, 16, 28, 16)
                .mounted()
                .group("Horse");

        assertThat(orders(table, "pikeman"))
                .contains(new GroupOrder.Charge(OrderTarget.group("Horse"), ChargeSide.SURROUND, false));
    }

    @Test
    void itsKnightsGoRoundTheFlanks() {
        Tabletop table = Tabletop.table().english("knight", line(6, 20, 10)).french("spearman", line(4, 20, 16));

        assertThat(orders(table, "knight"))
                .anyMatch(it -> it instanceof GroupOrder.Charge charge && charge.aspect() == ChargeSide.SURROUND);
    }

    @Test
    void itParriesOnlyWhenItsOwnBlowsAreWorthLittle() {
        Tabletop mobbed = Tabletop.table()
                .english("man-at-arms", 20, 10)
                .french("other", 20, 9.4, 19.48, 9.7, 20.52, 9.7)
                .facing(0);
        Tabletop matched = Tabletop.table().english("man-at-arms", 20, 10).french("man-at-arms", 20, 10.6);

        assertThat(orders(mobbed, "man-at-arms")).contains(GroupOrder.Habit.PARRY);
        assertThat(orders(matched, "man-at-arms")).contains(GroupOrder.Habit.ATTACK);
    }

    @Test
    void aLoneGeneralStandsBehindThoseWhoAreUnderFire() {
        Tabletop table = Tabletop.table()
                .alone()
                .english("crossbow", line(16, 18, 10))
                .english("man-at-arms", 30, 4)
                .general()
                .group("General")
                .french("longbow", line(16, 18, 24));

        assertThat(orders(table, "General"))
                .anyMatch(it -> it instanceof GroupOrder.Move move
                        && move.equals(GroupOrder.Move.with(GroupOrder.Move.Kind.BEHIND, "crossbow")));
    }

    @Test
    void itsBowsNeverChargeAndItsFootComeOnFromAfar() {
        Tabletop table = Tabletop.table()
                .alone()
                .english("crossbow", line(8, 20, 20))
                .english("man-at-arms", line(8, 20, 2))
                .french("other", line(3, 20, 23));
        assertThat(orders(table, "crossbow")).contains(GroupOrder.Charge.STAND);
        assertThat(orders(table, "man-at-arms"))
                .contains(GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, OrderTarget.NEAREST));
    }

    @Test
    void itsRidersKeepPaceWithFootWhoAreStillFarOff() {
        Tabletop table = Tabletop.table()
                .alone()
                .english("sergeant", 10, 3, 11, 3, 12, 3)
                .mounted()
                .english("man-at-arms", line(8, 20, 3))
                .french("man-at-arms", line(12, 20, 33));
        assertThat(orders(table, "sergeant")).contains(GroupOrder.Move.with(GroupOrder.Move.Kind.PACE, "man-at-arms"));
    }

    @Test
    void itGoesForItsObjectives() {
        Supplier<Tabletop> table = () -> Tabletop.table()
                .alone()
                .english("spearman", line(3, 19.4, 5))
                .french("pikeman", line(3, 40, 33))
                .loot("gold", 5, 15)
                .landmark("hill", 28, 12, 32, 16);
        assertThat(orders(table.get().aim(Tabletop.ENGLISH, new BattleObjective.Loot(1)), "spearman"))
                .contains(GroupOrder.Move.to(new Point(5, 15)));
        assertThat(orders(table.get().aim(Tabletop.ENGLISH, new BattleObjective.Hold("hill", 2)), "spearman"))
                .contains(GroupOrder.Move.to(new Point(30, 14)));
        assertThat(orders(table.get().aim(Tabletop.ENGLISH, new BattleObjective.Exit(Compass.NORTH, 2)), "spearman"))
                .contains(GroupOrder.Move.to(new Point(20, 36)));
    }

    @Test
    void itShootsAtAGeneralWhoIsToBeKilled() {
        Tabletop table = Tabletop.table()
                .english("longbow", line(8, 20, 10))
                .french("pikeman", line(8, 20, 20))
                .french("man-at-arms", 22, 22)
                .general()
                .aim(Tabletop.ENGLISH, new BattleObjective.KillGeneral());
        assertThat(orders(table, "longbow"))
                .anyMatch(it -> it instanceof GroupOrder.Fire fire
                        && fire.foe().equals(OrderTarget.figure(new FigureId("F9"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"skirmish", "raid", "agincourt", "castillon"})
    void everyOrderThatItWritesIsAccepted(String scenario) {
        BattleGame game = BattleMapPlay.RULES
                .begin(Battles.scenario(scenario, Map.of(), Pace.STANDARD), dice)
                .state();
        while (game.verdict().isEmpty()) {
            for (SideId side : game.sides()) {
                game = writing(game, BattleVeteran.orders(game, side));
            }
            game = ready(game);
        }

        assertThat(game.turn()).isGreaterThan(1);
    }

    @Test
    void theOtherSidesSealedOrdersNeverChangeItsOwn() {
        BattleGame game = ready(begin());
        for (int wait = 0; wait < 6 && game.verdict().isEmpty(); wait++) {
            List<BattleOrder.Give> blind = BattleVeteran.orders(game, Tabletop.ENGLISH);
            game = writing(game, BattleComputer.sheet(game, Tabletop.FRENCH, Level.RANDOM, dice));
            assertThat(BattleVeteran.orders(game, Tabletop.ENGLISH))
                    .isNotEmpty()
                    .isEqualTo(blind);
            game = ready(writing(game, blind));
        }
    }

    private static List<GroupOrder> orders(Tabletop table, String group) {
        return BattleVeteran.orders(Council.of(table).game(), Tabletop.ENGLISH).stream()
                .filter(it -> it.group().equals(group))
                .map(BattleOrder.Give::order)
                .toList();
    }

    private BattleGame begin() {
        return BattleMapPlay.RULES
                .begin(Battles.scenario("agincourt", Map.of(), Pace.STANDARD), dice)
                .state();
    }

    private BattleGame writing(BattleGame start, List<? extends BattleOrder> orders) {
        BattleGame game = start;
        for (BattleOrder order : orders) {
            game = BattleMapPlay.RULES.answer(game, order, dice).orElseThrow().state();
        }
        return game;
    }

    private BattleGame ready(BattleGame game) {
        return writing(game, List.of(new BattleOrder.Ready(Set.copyOf(game.awaited()), true)));
    }
}
