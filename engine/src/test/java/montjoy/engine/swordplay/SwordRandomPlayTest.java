package montjoy.engine.swordplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Pace;
import montjoy.engine.game.RandomPlayContract;
import montjoy.engine.game.RuleSet;
import montjoy.engine.geometry.MovementSpace;
import montjoy.engine.geometry.Outline;
import montjoy.engine.json.PackedConfig;
import montjoy.engine.swordplay.computer.SwordComputer;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;
import montjoy.engine.swordplay.scenario.SwordScenario;

class SwordRandomPlayTest extends RandomPlayContract<SwordGame, SwordOrder> {
    private static final int POSTAL_TURNS = Integer.getInteger("postalTurns", 6);

    @Override
    protected RuleSet<SwordGame, SwordOrder> rules() {
        return SwordComputer.RULES;
    }

    @Override
    protected SwordGame setUp(int seed) {
        SwordScenario scenario = PackedConfig.read(
                "scenarios/" + Fights.SCENARIOS.get(seed % Fights.SCENARIOS.size()), SwordScenario.class);
        // A postal decision lists every path of every figure, which is slow, so those games are short.
        Integer turns = pace(seed) == Pace.POSTAL ? Integer.valueOf(POSTAL_TURNS) : scenario.turns();
        return SwordGame.of(
                scenario.setUp(
                        Fights.TABLES,
                        Fights.DEFAULTS.with(scenario.houseRules()).with(anySettings(Fights.DEFAULTS.switches(), seed)),
                        turns),
                pace(seed));
    }

    /** Favours the first choice, which is an attack or Ready, so that figures do come to blows. */
    @Override
    protected SwordOrder pick(SwordGame game, List<SwordOrder> choices, Random random) {
        return random.nextInt(game.sealsOrders() ? 5 : 2) == 0 ? choices.get(0) : super.pick(game, choices, random);
    }

    @Override
    protected Map<FigureId, Outline> bases(SwordGame game) {
        Map<FigureId, Outline> bases = new HashMap<>();
        ((MeasuredArena) game.fight().ground()).positions().forEach((id, at) -> bases.put(id, Outline.disc(at, 0.5)));
        return bases;
    }

    @Override
    protected void check(SwordGame game) {
        MeasuredArena board = (MeasuredArena) game.fight().ground();
        MovementSpace terrain = new MovementSpace(board.table(), 0.5, List.of(), List.of());
        assertThat(board.positions().values()).as("bases clear of terrain").allMatch(terrain::canStand);
    }

    @Override
    protected void checkTurns(SwordGame setUp, List<Event> wholeGame) {
        checkActivations(setUp.fight(), wholeGame);
    }

    static void checkActivations(Fight setUp, List<Event> wholeGame) {
        Set<FigureId> able = new HashSet<>(
                setUp.roster().inAction().stream().map(Fighter::id).toList());
        Set<FigureId> due = new HashSet<>();
        for (Event event : wholeGame) {
            if (event instanceof SwordEvent.TurnBegan) {
                assertThat(due).as("figures that missed their activation").doesNotContainAnyElementsOf(able);
                due = new HashSet<>(able);
            } else if (event instanceof SwordEvent.Activated activated) {
                assertThat(able).contains(activated.figure());
                assertThat(due.remove(activated.figure()))
                        .as("first activation this turn")
                        .isTrue();
            } else if (event instanceof SwordEvent.Harmed harmed && harmed.out()) {
                able.remove(harmed.figure());
            } else if (event instanceof SwordEvent.Arrived arrived) {
                able.add(arrived.figure());
                due.add(arrived.figure());
            } else if (event instanceof SwordEvent.LeftTable left) {
                able.remove(left.figure());
            } else if (event instanceof SwordEvent.Moved moved) {
                assertThat(moved.distance().within(Fights.TABLES.move()))
                        .as("%s is within one move", moved)
                        .isTrue();
            }
        }
    }
}
