package montjoy.bot.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import montjoy.bot.Montjoy;
import montjoy.bot.medieval.orders.BattleWording;
import montjoy.bot.ruleset.OrderAdapter;
import montjoy.bot.ruleset.OrderResult;
import montjoy.bot.ruleset.SetUp;
import montjoy.bot.swordplay.orders.SwordWording;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Pace;
import montjoy.engine.swordplay.play.SwordGame;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** In every way of playing, any legal order, once worded, reads back as itself. */
class ReadBackTest {
    private static final int STEPS = 8;
    private static final int TRIED = Integer.getInteger("orders", 12);

    static Stream<Arguments> waysOfPlaying() {
        return Stream.of("quay", "tavern", "raid", "agincourt")
                .flatMap(scenario -> Stream.of(Pace.STANDARD, Pace.STRICT)
                        .flatMap(pace -> Stream.of(false, true).map(own -> Arguments.of(scenario, pace, own))));
    }

    @ParameterizedTest
    @MethodSource("waysOfPlaying")
    void aWordedOrderDoesWhatTheOrderDoes(String scenario, Pace pace, boolean ownTable) {
        Random random = new Random(1);
        GameState state = Situation.CATALOG
                .layOut(new SetUp(
                        Situation.CATALOG.scenario(scenario), ownTable, pace, Map.of(), null, null, List.of()))
                .begin(dice())
                .state();
        for (int step = 0; step < STEPS && state.inPlay(); step++) {
            state = checkAndPlay(Montjoy.RULE_SETS.adapt(state).orders(), random);
        }
    }

    private static <S extends GameState, O> S checkAndPlay(OrderAdapter<S, O> adapter, Random random) {
        S game = adapter.game();
        Set<FigureId> figures = game.figuresOf(
                game.sidesOf(Set.copyOf(game.awaited())).iterator().next());
        List<O> legal = new ArrayList<>(adapter.rules().legal(game, figures));
        O first = legal.get(0);
        Collections.shuffle(legal, random);
        for (O order : legal.subList(0, Math.min(TRIED, legal.size()))) {
            GameState wanted = adapter.rules()
                    .apply(game, Actor.of(figures), List.of(order), dice())
                    .orElseThrow()
                    .state();
            for (boolean byId : List.of(false, true)) {
                String line = worded(game, order, figures, byId);
                OrderResult result = adapter.typed(List.of(line), Actor.of(figures), dice());
                assertThat(result.refusalLines()).as(line).isEmpty();
                assertThat(result.step().state().equals(wanted))
                        .as("%s, read as %s", line, result.readings())
                        .isTrue();
            }
        }
        return adapter.rules()
                .apply(game, Actor.of(figures), List.of(first), dice())
                .orElseThrow()
                .state();
    }

    private static String worded(GameState game, Object order, Set<FigureId> figures, boolean byId) {
        return game instanceof SwordGame fight
                ? SwordWording.of(fight, order, figures, byId)
                : BattleWording.of(game, order, figures, byId);
    }

    private static Dice dice() {
        return Dice.from(new SplittableRandom(1));
    }
}
